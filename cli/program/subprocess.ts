import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { oneLine } from "#shared/text.ts";
import { InputError, messageOf } from "../terminal/exit.ts";
import { isFolder } from "../terminal/files.ts";
import { isUnknownToCmd } from "./find-command.ts";
import { type Child, killTree, spawnTree } from "./process-tree.ts";
import { isWindows } from "./shell.ts";

/** How long a program has to end by itself, once it has no more to do. */
export const GRACE_MS = 1000;
/** How long its last output is waited for, where something that it started holds the pipe open. */
export const LAST_WORDS_MS = 100;
/** What sh exits with when it cannot run a command, and what Windows' stand-in for Python does. */
const CANNOT_RUN = [126, 127, 9009];

/** A command that never became a program. */
export class CannotRun extends InputError {
  constructor(
    command: string,
    readonly why = "",
  ) {
    super(`The command could not be run${why}: ${oneLine(command)}`);
  }
}

/** A running command, and how it ends. */
export class Subprocess {
  readonly child: Child;
  private readonly ended: Promise<unknown>;
  private startError: unknown;

  constructor(
    private readonly command: string,
    private readonly folder = ".",
    onStderr?: (text: string) => void,
  ) {
    const child = spawnTree(command, folder, onStderr);
    this.child = child;
    this.ended = Promise.race([
      once(child, "close"),
      once(child, "exit").then(() => sleep(LAST_WORDS_MS)),
    ]).catch((error) => {
      this.startError = error;
    });
    // A program that has stopped reading is found out when it stops writing.
    child.stdin.on("error", () => undefined);
  }

  get hasExited(): boolean {
    return (this.child.exitCode ?? this.child.signalCode) !== null;
  }

  /** Waits for its end, but no longer than this. */
  async ending(ms = GRACE_MS): Promise<void> {
    await Promise.race([this.ended, sleep(ms)]);
  }

  /** For one that has written no line. */
  checkCouldRun(): void {
    const { command, folder, startError } = this;
    if (startError) {
      const why = isFolder(folder)
        ? messageOf(startError)
        : `there is no folder ${oneLine(folder)}`;
      throw new CannotRun(command, ` (${why})`);
    }
    const status = this.child.exitCode ?? 0;
    // cmd.exe exits with 1, as a program that crashes may.
    const isMistyped = isWindows && status === 1 && isUnknownToCmd(command, folder);
    if (isMistyped || CANNOT_RUN.includes(status)) throw new CannotRun(command);
  }

  /** Follows "it", for one whose output has ended too soon. */
  wordEnding(): string {
    const { exitCode, signalCode } = this.child;
    if (signalCode) return `crashed with ${signalCode}`;
    if (exitCode === null) return "closed its output before the round was over";
    return exitCode ? `crashed with exit status ${exitCode}` : "ended before the round was over";
  }

  stop(): void {
    const { child } = this;
    killTree(child);
    // Whatever has escaped must not keep the pipes, or a long run would have none left.
    void this.ended.then(() =>
      [child.stdin, child.stdout, child.stderr].map((pipe) => pipe?.destroy()),
    );
  }
}
