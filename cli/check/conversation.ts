// Talks to a student's game one line at a time. Many make a new reader for each line, and would
// lose a second line that was already waiting, and many go on talking after their reply.
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import type { RunningGame } from "#shared/check/opening.ts";
import { isAnswered, isOwed, readReply, type Turn } from "#shared/check/read/reply.ts";
import { printable } from "#shared/text.ts";
import { Lull, TICK_MS } from "./lull.ts";
import type { Pace } from "./pace.ts";

/** The silence that ends a reply, where there is no telling whether the game is busy. */
const UNWATCHED_QUIET_MS = 30;
/** The silence after which a game that owes no reply is taken to have none. */
const HUSH_MS = 500;
/** The wait for a banner, where nothing shows that the game is still starting. */
const SLOW_START_MS = 2000;
/** The pause to allow for, once a game has been caught talking after its turn seemed over. */
const STRAGGLER_MS = 60;
const REPLIES_TO_LEARN = 4;
const FOREVER = Number.POSITIVE_INFINITY;
/** A game that is busy this long after its reply either polls for its input, or has hung. */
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

interface Wait {
  seconds: number;
  isWhole(turn: Turn): boolean;
  /** The silence to sit through: while nothing has come, while the reply has not, and after it. */
  silenceMs: { mute: number; partial: number; whole: number };
  /** How long a game may keep busy without a word, before the next line is sent all the same. */
  busyMs(isWhole: boolean): number;
}

interface Heard {
  turn: Turn;
  /** How long the game did nothing before it began to answer. */
  restMs: number;
  isStillBusy: boolean;
}

export class Conversation implements RunningGame {
  readonly opening: Turn[] = [];
  private text = "";
  private commands = 0;
  private readonly began = performance.now();
  /** How long the game took over all that it printed before its first command. */
  private openingMs: number | undefined;
  private wasStillBusy = false;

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
    const isKnown = pace.delayMs !== undefined;
    const unknownMs = this.line.isBusy ? HUSH_MS / 2 : SLOW_START_MS;
    const busyMs = pace.hasTimedOut ? HUSH_MS : SPIN_MS;
    for (const [step, answer] of [undefined, ...answers].entries()) {
      const sent = answer?.(opening.flatMap(({ printed }) => printed)) ?? null;
      const mute = isKnown ? (pace.spokeAt.has(step) ? SLOW_START_MS : 0) : unknownMs;
      const { turn } = await this.exchange(sent, {
        seconds: pace.timeouts.startTimeout,
        isWhole: ({ printed }) => printed.length > 0,
        silenceMs: { mute, partial: mute, whole: isKnown ? 0 : HUSH_MS / 5 },
        busyMs: (isWhole) => (isWhole || step > 0 ? busyMs : FOREVER),
      });
      opening.push(turn);
      if (turn.printed.length > 0) pace.spokeAt.add(step);
      if (turn.stop) return;
    }
  }

  async ask(sent: string): Promise<Turn> {
    const { pace, wasStillBusy } = this;
    const isFirst = this.commands++ === 0;
    const seconds = isFirst ? this.secondsToStart() : pace.timeouts.commandTimeout;
    const kind = sent.replace(/ [NESW]$/i, " to");
    const partial = 2 * (pace.delayMs ?? 0) + (pace.unanswered.has(kind) ? 0 : HUSH_MS);
    const mute = isOwed(sent) && !pace.hasTimedOut ? FOREVER : partial;
    // The first few replies are listened past for longer, to learn whether more tends to follow.
    const whole = pace.replies < REPLIES_TO_LEARN ? HUSH_MS / 3 : 0;
    const { turn, restMs, isStillBusy } = await this.exchange(sent, {
      seconds,
      isWhole: isAnswered,
      silenceMs: { mute, partial, whole },
      busyMs: (isWhole) => (isWhole ? SPIN_MS : FOREVER),
    });

    this.wasStillBusy = isStillBusy;
    if (turn.stop === "timed_out" && wasStillBusy) return { ...turn, stop: "hung" };
    if (turn.stop) return turn;
    pace.isSpinning ||= wasStillBusy && isStillBusy;
    if (!isAnswered(turn)) pace.unanswered.add(kind);
    // A verdict ahead of the answer to a question is the villain's, from the turn before.
    else if (isOwed(sent) && readReply({ sent, printed: turn.printed.slice(0, 1) }).isPlain)
      pace.notePause(STRAGGLER_MS);
    pace.noteRest(restMs, !isFirst);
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

  private async exchange(sent: string | null, wait: Wait): Promise<Heard> {
    const { line, pace } = this;
    if (sent !== null && line.input.writable) line.input.write(`${sent}\n`);
    const isWatched = line.isBusy !== undefined && !pace.isSpinning;
    const heard: Heard = { turn: { sent, printed: [] }, restMs: 0, isStillBusy: false };
    const { turn } = heard;
    const began = performance.now();
    let [length, isWhole, lull] = [0, false, new Lull()];
    for (;;) {
      await sleep(TICK_MS);
      turn.stop = this.text.length > MOST_CHARACTERS ? "flooded" : line.stop();
      if (this.text.length > length) {
        if (length === 0) heard.restMs = lull.restMs;
        else if (this.commands > 0) pace.notePause(lull.restMs);
        if (this.commands === 0) this.openingMs = performance.now() - this.began;
        turn.printed = linesOf(this.text);
        [length, isWhole, lull] = [this.text.length, !turn.stop && wait.isWhole(turn), new Lull()];
      } else lull.tick(isWatched && Boolean(line.isBusy?.()));

      const { mute, partial, whole } = wait.silenceMs;
      const quietMs = (isWatched ? 0 : UNWATCHED_QUIET_MS) + 1.5 * pace.pauseMs;
      const hasFinished = lull.hasLasted(
        Math.max(quietMs, isWhole ? whole : length ? partial : mute),
      );
      heard.isStillBusy = lull.isMostlyBusy && lull.busyMs > wait.busyMs(isWhole);
      if (turn.stop || hasFinished || heard.isStillBusy) break;
      if (performance.now() - began < wait.seconds * 1000) continue;
      pace.hasTimedOut ||= !isWhole;
      pace.hasStalled ||= !isWhole && this.commands > 1;
      if (!isWhole && lull.isMostlyBusy) turn.stop = "timed_out";
      break;
    }
    this.text = "";
    if (turn.stop) turn.stderr = line.stderr();
    return heard;
  }
}

/** Printable lines, without colour, and none blank. */
export function linesOf(text: string): string[] {
  return stripVTControlCharacters(text)
    .split(/[\r\n]+/)
    .map((line) => printable(line.slice(0, LONGEST_LINE)).replace("\ufeff", "").trim())
    .filter(Boolean);
}
