// Talks to a student's game one line at a time. Many make a new reader for each line, and would
// lose a second line that was already waiting, and many go on talking after their reply.
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import type { RunningGame } from "#shared/check/opening.ts";
import { isAnswered, isOwed, type Turn } from "#shared/check/read/reply.ts";
import { printable } from "#shared/text.ts";

const TICK_MS = 3;
/** The silence that ends a reply: where the game's threads can be seen, and where they cannot. */
const QUIET_MS = { seen: 2 * TICK_MS, unseen: 10 * TICK_MS };
/** The silence after which a game that owes no reply is taken to have none. */
const HUSH_MS = 500;
const LONGEST_QUIET_MS = 2000;
/** A game that is busy this long after its reply is taken to poll for its input. */
const SPIN_MS = 2000;
/** In one reply. The largest map is a sixteenth of this. */
const MOST_CHARACTERS = 1024 * 1024;
const LONGEST_LINE = 1000;

/** The game's end of the conversation: a process, or a connection. */
export interface Line {
  input: Writable;
  output: Readable;
  /** Absent if there is no way to tell. */
  isBusy?(): boolean;
  /** How it has stopped, once all that it wrote has come. */
  stop(): Turn["stop"];
  stderr(): string[];
  close(): void;
}

/** In seconds. */
export interface Timeouts {
  startTimeout: number;
  commandTimeout: number;
}

/** How one game talks, as learnt over all its starts. */
export class Pace {
  /** The longest that it has rested in the middle of talking. */
  pauseMs = 0;
  /** How long it rests before it answers at all. */
  delayMs: number | undefined;
  isSpinning = false;
  /** Some wait has run its whole time. */
  hasTimedOut = false;
  /** One has done so in the middle of a round, where it may have cost a rule. */
  hasStalled = false;
  /** The kinds of line that have got no proper reply, so that none is waited for again. */
  readonly unanswered = new Set<string>();
  /** The steps of the opening at which it has printed something. */
  readonly spokeAt = new Set<number>();

  constructor(readonly timeouts: Timeouts) {}
}

interface Wait {
  seconds: number;
  isWhole(turn: Turn): boolean;
  /** The silence to sit through while nothing at all has come. */
  muteMs: number;
  /** The same, once something other than the reply has come. */
  hushMs: number;
}

export class Conversation implements RunningGame {
  readonly opening: Turn[] = [];
  private text = "";
  private commands = 0;
  private readonly began = performance.now();
  /** How long the game took over all that it printed before its first command. */
  private openingMs: number | undefined;

  constructor(
    private readonly line: Line,
    private readonly pace: Pace,
  ) {
    line.output.setEncoding("utf8").on("data", (chunk: string) => {
      this.text += chunk;
      if (this.text.length > MOST_CHARACTERS) line.output.pause();
    });
  }

  /** Hears the game's banner, and gives each answer, which may depend on what it has printed. */
  async open(answers: readonly ((printed: string[]) => string)[]): Promise<void> {
    const { pace, opening } = this;
    for (const answer of [undefined, ...answers]) {
      if (opening.at(-1)?.stop) return;
      const step = opening.length;
      const seconds = pace.timeouts.startTimeout;
      const sent = answer?.(opening.flatMap(({ printed }) => printed)) ?? null;
      const isKnown = pace.delayMs !== undefined;
      const unknownMs = this.line.isBusy ? HUSH_MS / 2 : 4 * HUSH_MS;
      const muteMs = !isKnown ? unknownMs : pace.spokeAt.has(step) ? 4 * HUSH_MS : 0;
      const isWhole = ({ printed }: Turn): boolean => printed.length > 0;
      const { turn } = await this.exchange(
        sent,
        { seconds, isWhole, muteMs, hushMs: 0 },
        isKnown ? 0 : HUSH_MS / 5,
      );
      if (turn.printed.length > 0) pace.spokeAt.add(step);
      opening.push(turn);
    }
  }

  async ask(sent: string): Promise<Turn> {
    const { pace } = this;
    const isFirst = this.commands++ === 0;
    const seconds = isFirst ? this.secondsToStart() : pace.timeouts.commandTimeout;
    const kind = sent.replace(/ [NESW]$/i, " to");
    const delayMs = pace.delayMs ?? 0;
    const hushMs = 2 * delayMs + (pace.unanswered.has(kind) ? 0 : HUSH_MS);
    const muteMs = isOwed(sent) && !pace.hasTimedOut ? seconds * 1000 : hushMs;
    // The very first reply is listened past for longer, to learn whether more tends to follow.
    const lingerMs = pace.delayMs === undefined ? HUSH_MS / 2 : 0;
    const wait = { seconds, isWhole: isAnswered, muteMs, hushMs };
    const { turn, restMs } = await this.exchange(sent, wait, lingerMs);

    if (turn.stop) return turn;
    if (!isAnswered(turn)) pace.unanswered.add(kind);
    pace.delayMs ??= Math.min(restMs, LONGEST_QUIET_MS);
    // A longer rest than that was the end of the turn before, which had been taken to be over.
    if (!isFirst) this.notePause(restMs - pace.delayMs);
    return turn;
  }

  close(): void {
    this.line.close();
  }

  /**
   * Some games hang at one start in two, as they place the player. Once one has had its full time,
   * a start that lags far behind its own banner is dropped early. That costs no rule, only a start.
   */
  private secondsToStart(): number {
    const { openingMs, pace } = this;
    const { startTimeout, commandTimeout } = pace.timeouts;
    if (openingMs === undefined) return Math.max(startTimeout, commandTimeout);
    if (!pace.hasTimedOut) return commandTimeout;
    return Math.min(commandTimeout, (HUSH_MS + openingMs + 2 * (pace.delayMs ?? 0)) / 1000);
  }

  private notePause(ms: number): void {
    this.pace.pauseMs = Math.max(this.pace.pauseMs, Math.min(ms, LONGEST_QUIET_MS));
  }

  /** `restMs` is how long the game did nothing before it began to answer. */
  private async exchange(
    sent: string | null,
    wait: Wait,
    lingerMs: number,
  ): Promise<{ turn: Turn; restMs: number }> {
    const { line, pace } = this;
    if (sent !== null && line.input.writable) line.input.write(`${sent}\n`);
    const turn: Turn = { sent, printed: [] };
    const began = performance.now();
    let [heard, heardAt, idleMs, restMs, isWhole] = [0, began, 0, 0, false];
    for (;;) {
      await sleep(TICK_MS);
      const now = performance.now();
      turn.stop = this.text.length > MOST_CHARACTERS ? "flooded" : line.stop();
      const isWatched = line.isBusy !== undefined && !pace.isSpinning;
      if (this.text.length > heard) {
        if (heard === 0) restMs = idleMs;
        else if (this.commands > 0) this.notePause(idleMs);
        [heard, heardAt, idleMs] = [this.text.length, now, 0];
        if (this.commands === 0) this.openingMs = now - this.began;
        turn.printed = linesOf(this.text);
        isWhole = !turn.stop && wait.isWhole(turn);
      } else if (isWatched && line.isBusy?.()) {
        if (isWhole && now - heardAt > (pace.hasTimedOut && !this.commands ? HUSH_MS : SPIN_MS)) {
          pace.isSpinning = this.commands > 0;
          break;
        }
        // A game at rest still wakes now and then, to tidy its memory.
        idleMs = idleMs > HUSH_MS ? idleMs : 0;
      } else idleMs += TICK_MS; // Ticks are counted, since this process may itself have been held up.

      const quietMs = QUIET_MS[isWatched ? "seen" : "unseen"] + 1.5 * pace.pauseMs;
      const enoughMs = isWhole ? lingerMs : heard ? wait.hushMs : wait.muteMs;
      if (turn.stop || idleMs >= quietMs + enoughMs) break;
      if (now - began < wait.seconds * 1000) continue;
      pace.hasTimedOut ||= !isWhole;
      pace.hasStalled ||= !isWhole && this.commands > 1;
      if (!isWhole && idleMs < quietMs) turn.stop = "timed_out";
      break;
    }
    this.text = "";
    return { turn: turn.stop ? { ...turn, stderr: line.stderr() } : turn, restMs };
  }
}

/** Printable lines, without colour, and none blank. */
export function linesOf(text: string): string[] {
  return stripVTControlCharacters(text)
    .split(/[\r\n]+/)
    .map((line) => printable(line.slice(0, LONGEST_LINE)).replace("\ufeff", "").trim())
    .filter(Boolean);
}
