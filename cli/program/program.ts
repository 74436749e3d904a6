import { setTimeout as sleep } from "node:timers/promises";
import { lastLine } from "#shared/game/view.ts";
import { clip, counted, oneLine, quote } from "#shared/text.ts";
import { InputError } from "../terminal/exit.ts";
import { LineReader } from "../terminal/line-reader.ts";
import { LineWriter, tell } from "../terminal/output.ts";
import { Advice } from "./advice.ts";
import { type Channel, MOST_UNREAD_BYTES } from "./channel.ts";
import type { PlayerFlags } from "./limits.ts";
import { type Child, killTree, spawnTree } from "./process-tree.ts";

/** How long a program has to end by itself, once it has no more to do. */
const GRACE_MS = 1000;
/** How long a shell is given to say that it cannot find a command. */
const LAUNCH_MS = 500;
/** What sh and cmd.exe exit with when they cannot run a command. */
const CANNOT_RUN = [126, 127, 9009];

/** Where a program runs, when that is not here and in view. */
export interface OutOfView {
  folder: string;
  /** Gets its stderr, and all that would have been said of it. */
  log(text: string): void;
}

/** Somebody's program, playing one round over its stdin and stdout, and held to its limits. */
export class Program implements Channel {
  /** What it did that lost it the round, if it did. */
  fault: { failure: "crashed" | "timed_out"; note: string } | undefined;
  /** The time spent waiting for its lines, but for the first, which includes its start. */
  thinkingMs = 0;

  private readonly tell: (text: string) => void;
  private readonly child: Child;
  private readonly exited: Promise<unknown>;
  private readonly lines: LineReader;
  private readonly replies: LineWriter;
  private readonly advice: Advice;
  private linesRead = 0;
  private latestLine = "";
  private lastRefusal = "";
  /** The number of the first line since the last one that was understood. */
  private straysFrom = 0;
  private isInterrupted = false;
  private isExpected = true;
  /** The seconds that it has for the line that is being read, and their timer once they run. */
  private patience: { seconds: number; timer?: NodeJS.Timeout } | undefined;

  constructor(
    private readonly command: string,
    private readonly flags: PlayerFlags,
    outOfView?: OutOfView,
  ) {
    this.tell = outOfView ? (text): void => outOfView.log(`${text}\n`) : tell;
    this.advice = new Advice(this.tell);
    this.child = spawnTree(command, outOfView?.folder, outOfView?.log);
    this.exited = new Promise((resolve) => this.child.on("close", resolve).on("error", resolve));
    // A program that has stopped reading is found out when it stops writing.
    this.child.stdin.on("error", () => undefined);
    this.lines = new LineReader(this.child.stdout, flags.maxLine);
    this.replies = new LineWriter(this.child.stdin);
  }

  async checkStarted(): Promise<void> {
    await this.ending(LAUNCH_MS);
    this.checkCouldRun();
  }

  async read(): Promise<string | undefined> {
    for (;;) {
      const line = this.checkConduct() ? await this.nextLine() : undefined;
      if (line === undefined) return undefined;
      this.linesRead++;
      this.latestLine = line;
      if (this.flags.trace) this.tell(`< ${clip(oneLine(line), 200)}`);
      if (line.length > this.flags.maxLine) {
        return this.lose(
          `wrote a line of over ${counted(this.flags.maxLine, "character")} (--max-line)`,
        );
      }
      if (line.trim() !== "") return line;
    }
  }

  write(reply: string, why?: string): void {
    if (why) this.advice.onFailure(this.latestLine, why);
    this.straysFrom = this.linesRead;
    this.lastRefusal = "";
    this.notify(reply);
  }

  reject(why: string): void {
    this.advice.onStray(this.latestLine, why);
    this.refuse(why);
  }

  /** Answers a line that got nowhere, though it may have been well formed. */
  refuse(why: string): void {
    this.lastRefusal = why;
    this.notify(`FAIL ${why}`);
  }

  /** A line that says nothing of whether the last one was understood. */
  notify(text: string): void {
    if (this.flags.trace) this.tell(text.replace(/^/gm, "> "));
    this.replies.write(text);
  }

  expectLine(isExpected: boolean): void {
    this.isExpected = isExpected;
    const { patience } = this;
    if (!patience || isExpected === (patience.timer !== undefined)) return;
    clearTimeout(patience.timer);
    patience.timer = isExpected
      ? setTimeout(() => this.lines.interrupt(), patience.seconds * 1000)
      : undefined;
  }

  interrupt(): void {
    this.isInterrupted = true;
    this.lines.interrupt();
  }

  /** Tells it how the round went, and stops it. */
  async finish(hasWon: boolean): Promise<void> {
    this.notify(lastLine(hasWon));
    this.replies.flush();
    this.child.stdin.end();
    if (!this.fault) await this.ending();
    killTree(this.child);
  }

  private checkConduct(): boolean {
    const { maxStrays, maxCommands } = this.flags;
    if (this.linesRead - this.straysFrom >= maxStrays) {
      const lines = counted(maxStrays, "line");
      const why = this.lastRefusal && `: ${this.lastRefusal.replace(/\.$/, "")}`;
      this.lose(
        `wrote ${lines} in a row that got nowhere, the last ${quote(this.latestLine)}${why} (--max-strays)`,
      );
    } else if (this.linesRead >= maxCommands) {
      this.lose(
        `sent ${counted(maxCommands, "command")} without finishing, the last ${quote(this.latestLine)} (--max-commands)`,
      );
    } else if (this.child.stdin.writableLength > MOST_UNREAD_BYTES) {
      this.lose("flooded its output without reading the replies");
    }
    return !this.fault && !this.isInterrupted;
  }

  private async nextLine(): Promise<string | undefined> {
    if (this.lines.hasLine) return this.lines.read();
    const [seconds, flag] = this.linesRead
      ? [this.flags.commandTimeout, "--command-timeout"]
      : [this.flags.startTimeout, "--start-timeout"];
    this.patience = { seconds };
    this.expectLine(this.isExpected);
    const began = performance.now();
    const line = await this.lines.read();
    if (this.linesRead > 0 && line !== undefined) this.thinkingMs += performance.now() - began;
    clearTimeout(this.patience.timer);
    this.patience = undefined;
    if (line !== undefined || this.isInterrupted) return line;
    // Something that it started may hold its output open after it has gone.
    const hasExited = (this.child.exitCode ?? this.child.signalCode) !== null;
    if (this.lines.isOver || hasExited) return this.lose(await this.howItEnded());
    return this.lose(
      `was silent for ${counted(seconds, "second")}; end each command with a newline, and flush the output after it (${flag})`,
      "timed_out",
    );
  }

  private async howItEnded(): Promise<string> {
    await this.ending();
    this.checkCouldRun();
    const { exitCode, signalCode } = this.child;
    if (signalCode) return `crashed with ${signalCode}`;
    if (exitCode === null) return "closed its output before the round was over";
    return exitCode ? `crashed with exit status ${exitCode}` : "ended before the round was over";
  }

  private checkCouldRun(): void {
    if (this.linesRead === 0 && CANNOT_RUN.includes(this.child.exitCode ?? 0)) {
      throw new InputError(`The command could not be run: ${oneLine(this.command)}`);
    }
  }

  private ending(patience = GRACE_MS): Promise<unknown> {
    return Promise.race([this.exited, sleep(patience)]);
  }

  private lose(note: string, failure: "crashed" | "timed_out" = "crashed"): undefined {
    this.fault = { failure, note };
    this.tell(`The program loses: it ${note}.`);
    return undefined;
  }
}

let early: Program | undefined;

/** Starts the first round's program now, to find out whether its command can be run at all. */
export function launchEarly(command: string, flags: PlayerFlags): Promise<void> {
  early = new Program(command, flags);
  return early.checkStarted();
}

/** The program for the next round. */
export function launch(command: string, flags: PlayerFlags): Program {
  const program = early ?? new Program(command, flags);
  early = undefined;
  return program;
}
