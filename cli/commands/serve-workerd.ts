import { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import type { MiniflareOptions } from "miniflare";
import * as z from "zod";
import { guard } from "../program/process-tree.ts";
import { InputError, messageOf } from "../terminal/exit.ts";

const NEEDS = "Linux with glibc 2.35, macOS 13.5, or Windows on x64";

interface Workerd {
  port: string;
  /** Settles if it ends before this process does, with the signal or the exit status. */
  ended: Promise<string>;
}

/** Runs workerd for as long as this process lives, and no longer. */
export async function startWorkerd(options: MiniflareOptions): Promise<Workerd> {
  // npm leaves an optional package out where it cannot be installed.
  const { Miniflare } = await import("miniflare").catch((error) => {
    throw new InputError(
      `"parlour serve" needs the optional package miniflare, which did not load. Install Parlour again with --include=optional, on ${NEEDS}. The other commands work without it. ${messageOf(error)}`,
    );
  });
  const ended = nextChild().then(async (workerd) => {
    await once(workerd, "spawn");
    // One that dies before it has read its settings breaks this pipe.
    workerd.stdin?.on("error", () => undefined);
    // Windows needs none, since it ends a process's children itself.
    const watch = workerd.pid === undefined ? undefined : guard(workerd.pid);
    const [status, signal] = await once(workerd, "exit");
    watch?.kill("SIGKILL");
    return String(signal ?? `exit status ${status}`);
  });
  try {
    const started = await Promise.race([new Miniflare(options).ready, ended]);
    if (typeof started === "string") throw new Error(started);
    return { port: started.port, ended };
  } catch (error) {
    throw new InputError(
      `The server, workerd, did not start (${messageOf(error)}). It needs ${NEEDS}.`,
    );
  }
}

/** Miniflare keeps its child to itself, but Node announces each one. */
function nextChild(): Promise<ChildProcess> {
  const announcement = z.object({ process: z.instanceof(ChildProcess) });
  return new Promise((resolve) => {
    subscribe("child_process", function hear(message): void {
      unsubscribe("child_process", hear);
      resolve(announcement.parse(message).process);
    });
  });
}
