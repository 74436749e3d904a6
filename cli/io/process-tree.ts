import { type ChildProcessByStdio, spawn, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { constants } from "node:os";
import { resolve } from "node:path";
import type { Readable, Writable } from "node:stream";

export type Child = ChildProcessByStdio<Writable, Readable, null>;

const isWindows = process.platform === "win32";
const running = new Set<Child>();

process.on("exit", () => {
  for (const child of running) killTree(child);
});

/** Dying of a signal would skip the exit handler. */
function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    if (process.listenerCount(signal) === 0)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Runs a command in this system's own shell. Neither it nor what it starts outlives this process. */
export function spawnTree(command: string): Child {
  exitOnSignals();
  // A command that is just a file's path needs no quotes of its own, whatever spaces it has.
  const line = isFile(command) ? `"${resolve(command)}"` : command;
  const child = spawn(line, {
    shell: true,
    detached: !isWindows,
    stdio: ["pipe", "pipe", "inherit"],
    windowsHide: true,
  });
  running.add(child);
  child.on("exit", () => killTree(child));
  return child;
}

export function killTree(child: Child): void {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    if (!isWindows) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null)
      spawnSync("taskkill", ["/pid", String(child.pid), "/T", "/F"]);
  } catch {
    // They have all ended already.
  }
}
