import { readdirSync, readFileSync } from "node:fs";

/** Only Linux says cheaply what each thread of a process is doing. */
export const CAN_SEE_THREADS: boolean = process.platform === "linux";

/**
 * Whether a process, or any that it started, is running or waiting for a core. On a crowded
 * computer a game can fall silent in mid-reply, and this tells that from a game that has finished.
 */
export function isBusy(pid: number): boolean {
  return threadsOf(pid).some((thread) => {
    if (/\) [RD] [^)]*$/.test(read(`${thread}/stat`))) return true;
    return (read(`${thread}/children`).match(/\d+/g) ?? []).some((child) => isBusy(Number(child)));
  });
}

function threadsOf(pid: number): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}`);
  } catch {
    return [];
  }
}

function read(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    // The thread has just ended.
    return "";
  }
}
