import { type ChildProcess, type ChildProcessByStdio, spawn, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import type { Readable, Writable } from "node:stream";
import { exitOnSignals } from "../terminal/exit.ts";
import { isFile } from "../terminal/files.ts";
import { isPinned, relay } from "../terminal/output.ts";
import { isWindows } from "./shell.ts";

export type Child = ChildProcessByStdio<Writable, Readable, Readable | null>;

/** Each child, with its guard if it has one. */
const running = new Map<Child, ChildProcess | undefined>();

process.on("exit", () => {
  for (const child of running.keys()) killTree(child);
});

/** Runs a command in this system's own shell. Neither it nor its process group outlives this process. */
export function spawnTree(command: string, cwd = ".", onStderr?: (text: string) => void): Child {
  exitOnSignals();
  // A command that is just a file's path needs no quotes of its own, whatever spaces it has.
  const line = isFile(resolve(cwd, command)) ? `"${resolve(cwd, command)}"` : command;
  const options = { cwd, shell: true, detached: !isWindows, windowsHide: true };
  const child =
    onStderr || isPinned()
      ? spawn(line, { ...options, stdio: ["pipe", "pipe", "pipe"] })
      : spawn(line, { ...options, stdio: ["pipe", "pipe", "inherit"] });
  if (onStderr) child.stderr?.setEncoding("utf8").on("data", onStderr);
  else if (child.stderr) relay(child.stderr);
  running.set(child, child.pid === undefined ? undefined : guard(-child.pid));
  child.on("exit", () => killTree(child));
  return child;
}

/**
 * SIGKILL runs no handler here, but it closes the guard's input, and the guard then ends its target:
 * a process, or below zero a group.
 */
export function guard(target: number): ChildProcess | undefined {
  if (isWindows) return undefined;
  return spawn(`read _; kill -s KILL -- ${target}`, {
    shell: true,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  }).on("error", () => undefined);
}

export function killTree(child: Child): void {
  running.get(child)?.kill("SIGKILL");
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    if (!isWindows) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null)
      spawnSync("taskkill", ["/pid", String(child.pid), "/T", "/F"]);
  } catch {
    // They have all ended already.
  }
}
