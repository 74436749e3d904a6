/** No game is taken to rest for longer than this in mid-speech. */
const LONGEST_PAUSE_MS = 2000;

/** A rest of this long in every turn makes a check slow. */
const SLOW_PAUSE_MS = 400;

/** In seconds. */
export interface Timeouts {
  startTimeout: number;
  commandTimeout: number;
}

/** How one game talks, as learnt over all its starts. */
export class Pace {
  /** The longest that it has rested in the middle of talking. */
  pauseMs = 0;
  /** How long it rests before it answers at all. Absent until it has answered. */
  delayMs: number | undefined;
  replies = 0;
  /** It keeps busy while it waits for input, so that being busy says nothing. */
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

  /** For the report. */
  notes(): string[] {
    const ms = Math.max(this.pauseMs, this.delayMs ?? 0);
    if (ms < SLOW_PAUSE_MS) return [];
    return [
      `The game pauses for about ${(ms / 1000).toFixed(1)} seconds in a turn, and the check must allow for that at every command. If it sleeps, take the sleep out, and the check will be much quicker.`,
    ];
  }

  notePause(ms: number): void {
    this.pauseMs = Math.max(this.pauseMs, Math.min(ms, LONGEST_PAUSE_MS));
  }

  /** A longer rest than its first was the end of the turn before, which had been taken to be over. */
  noteRest(ms: number, followsTurn: boolean): void {
    this.replies++;
    this.delayMs ??= Math.min(ms, LONGEST_PAUSE_MS);
    if (followsTurn) this.notePause(ms - this.delayMs);
  }
}
