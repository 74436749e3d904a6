import { quoteLine, spelledOut } from "#shared/bad-line.ts";
import { lastLine } from "#shared/game/view.ts";
import { clip, counted, oneLine } from "#shared/text.ts";
import { LineReader } from "../terminal/line-reader.ts";
import { LineWriter, tell } from "../terminal/output.ts";
import { Advice } from "./advice.ts";
import { type Channel, MOST_UNREAD_BYTES } from "./channel.ts";
import type { PlayerFlags } from "./limits.ts";
import { GRACE_MS, LAST_WORDS_MS, Subprocess } from "./subprocess.ts";

/** How long a shell is given to say that it cannot find a command. */
const LAUNCH_MS = 500;
const START_FLAG = "--start-timeout";
const ROUND_FLAG = "--round-timeout";

/** What a program did that lost it a round. */
export interface Fault {
  failure: "crashed" | "timed_out" | "move_limit";
  /** Follows "it". */
  note: string;
  /** It did not end by itself, but was stopped. */
  brokeLimit?: true;
}

/** Whether this is the fault of a program that timed out before its first line. */
export function wasSilentFromStart({ note }: Pick<Fault, "note">): boolean {
  return note.endsWith(`(${START_FLAG})`);
}

/** Whether this is the fault of a program that used up its time for the whole round. */
export function wasTooSlow({ note }: Pick<Fault, "note">): boolean {
  return note.includes(`(${ROUND_FLAG})`);
}

/** Where a program runs, when that is not here and in view. */
export interface OutOfView {
  folder: string;
  /** Gets its stderr, and all that would have been said of it. */
  log(text: string): void;
}

/** Somebody's program, playing one round over its stdin and stdout, and held to its limits. */
export class Program implements Channel {
  fault: Fault | undefined;
  /** The time spent waiting for its lines, but for the first, which includes its start. */
  thinkingMs = 0;
  /** A further limit, which each line must pass. */
  checkLine: ((line: string) => Fault | undefined) | undefined;
  /** The most seconds that it may think in all. */
  roundTimeout: number | undefined;

  private readonly tell: (text: string) => void;
  private readonly process: Subprocess;
  private readonly lines: LineReader;
  private readonly replies: LineWriter;
  private readonly advice: Advice;
  private linesRead = 0;
  /** The latest that was not blank. */
  private latestLine = "";
  private lastRefusal = "";
  /** The number of the first line since the last one that was understood. */
  private straysFrom = 0;
  private isInterrupted = false;
  private isExpected = true;
  /** The seconds that it has for the line that is being read, and their timer once they run. */
  private patience: { seconds: number; timer?: NodeJS.Timeout } | undefined;

  constructor(
    command: string,
    private readonly flags: PlayerFlags,
    outOfView?: OutOfView,
  ) {
    this.tell = outOfView ? (text): void => outOfView.log(`${text}\n`) : tell;
    this.advice = new Advice(this.tell);
    this.process = new Subprocess(command, outOfView?.folder, outOfView?.log);
    const { child } = this.process;
    this.lines = new LineReader(child.stdout, flags.maxLine);
    this.replies = new LineWriter(child.stdin);
    child.on("exit", () => this.expectLine(this.isExpected));
  }

  async checkStarted(): Promise<void> {
    await this.process.ending(LAUNCH_MS);
    this.process.checkCouldRun();
  }

  async read(): Promise<string | undefined> {
    for (;;) {
      const line = this.checkConduct() ? await this.nextLine() : undefined;
      if (line === undefined) return undefined;
      this.linesRead++;
      if (this.flags.trace) this.tell(`< ${clip(oneLine(spelledOut(line)), 200)}`);
      if (line.length > this.flags.maxLine) {
        return this.breakLimit(
          `wrote a line of over ${counted(this.flags.maxLine, "character")} (--max-line)`,
        );
      }
      if (line.trim() === "") continue;
      this.latestLine = line;
      const fault = this.checkLine?.(line);
      return fault ? this.lose(fault) : line;
    }
  }

  write(reply: string, why?: string): void {
    if (why) this.advice.onFailure(this.latestLine, why);
    this.straysFrom = this.linesRead;
    this.lastRefusal = "";
    this.notify(reply);
  }

  reject(why: string, reply?: string): void {
    this.advice.onStray(this.latestLine, why);
    this.refuse(why, reply);
  }

  /** Answers a line that got nowhere, though it may have been well formed. */
  refuse(why: string, reply = `FAIL ${why}`): void {
    this.lastRefusal = why;
    this.notify(reply);
  }

  /** Takes the latest line for a print. It still counts towards a flood. */
  passOver(): void {
    this.lastRefusal = "it is no command";
    this.tell(this.latestLine);
  }

  /** A line that says nothing of whether the last one was understood. */
  notify(text: string): void {
    if (this.flags.trace) this.tell(text.replace(/^/gm, "> "));
    this.replies.write(text);
  }

  expectLine(isExpected: boolean): void {
    this.isExpected = isExpected;
    const { patience } = this;
    const { hasExited } = this.process;
    if (!patience || (!hasExited && isExpected === (patience.timer !== undefined))) return;
    clearTimeout(patience.timer);
    const ms = hasExited ? LAST_WORDS_MS : patience.seconds * 1000;
    // If it was this process that was held up, a line that has come meanwhile is read first.
    const giveUp = (): unknown =>
      setImmediate(() => this.patience === patience && this.lines.interrupt());
    patience.timer = isExpected ? setTimeout(giveUp, ms) : undefined;
  }

  interrupt(): void {
    this.isInterrupted = true;
    this.lines.interrupt();
  }

  /** Tells it how the round went, and stops it. True if it was still running after `graceMs`. */
  async finish(hasWon: boolean, graceMs = GRACE_MS): Promise<boolean> {
    this.notify(lastLine(hasWon));
    this.replies.flush();
    this.process.child.stdin.end();
    if (!this.fault) await this.process.ending(graceMs);
    const hasLingered = !this.fault && !this.process.hasExited;
    this.process.stop();
    return hasLingered;
  }

  private checkConduct(): boolean {
    const { maxStrays, maxCommands } = this.flags;
    if (this.linesRead - this.straysFrom >= maxStrays) {
      const last = this.lastRefusal
        ? `the last ${quoteLine(this.latestLine)}: ${this.lastRefusal.replace(/\.$/, "")}`
        : "blank or with no reply";
      this.breakLimit(
        `wrote ${counted(maxStrays, "line")} in a row that got nowhere, ${last} (--max-strays)`,
      );
    } else if (this.linesRead >= maxCommands) {
      this.breakLimit(
        `sent ${counted(maxCommands, "command")} without finishing, the last ${quoteLine(this.latestLine)} (--max-commands)`,
      );
    } else if (this.process.child.stdin.writableLength > MOST_UNREAD_BYTES) {
      this.breakLimit("flooded its output without reading the replies");
    } else if (this.roundTimeout && this.thinkingMs > this.roundTimeout * 1000) {
      const note = `took over ${counted(this.roundTimeout, "second")} for the round (${ROUND_FLAG})`;
      this.lose({ failure: "timed_out", note });
    }
    return !this.fault && !this.isInterrupted;
  }

  private async nextLine(): Promise<string | undefined> {
    if (this.lines.hasLine) return this.lines.read();
    const [seconds, flag] = this.linesRead
      ? [this.flags.commandTimeout, "--command-timeout"]
      : [this.flags.startTimeout, START_FLAG];
    this.patience = { seconds };
    this.expectLine(this.isExpected);
    const began = performance.now();
    const line = await this.lines.read();
    if (this.linesRead > 0 && line !== undefined) this.thinkingMs += performance.now() - began;
    clearTimeout(this.patience.timer);
    this.patience = undefined;
    if (line !== undefined || this.isInterrupted) return line;
    // Something that it started may hold its output open after it has gone.
    if (this.lines.isOver || this.process.hasExited) {
      await this.process.ending();
      if (this.linesRead === 0) this.process.checkCouldRun();
      return this.lose({ failure: "crashed", note: this.process.wordEnding() });
    }
    return this.lose({
      failure: "timed_out",
      note: `was silent for ${counted(seconds, "second")}; end each command with a newline, and flush the output after it (${flag})`,
    });
  }

  private breakLimit(note: string): undefined {
    return this.lose({ failure: "crashed", note, brokeLimit: true });
  }

  /** A banner's FAIL puts every later reply out of step, so it is often the cause of what follows. */
  private lose(fault: Fault): undefined {
    const stray = this.advice.firstStray;
    const cause = stray ? `. It had written ${quoteLine(stray)}, which is no command` : "";
    this.fault = { ...fault, note: fault.note + cause };
    this.tell(`The program loses: it ${this.fault.note}.`);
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
