import { quoteLine } from "../bad-line.ts";
import type { DungeonShapes } from "../dungeon/schemas.ts";
import type { Session } from "../session/session.ts";
import { counted } from "../text.ts";
import type { Failure } from "./experiment.ts";

/** A loop is let run for this many lines, in case the program is only counting. */
const MOST_LINES = 1000;
/** Chance all but never makes a wandering bot go the same way round this often. */
const LEAST_LAPS = 10;
const LONGEST_LAP = MOST_LINES / LEAST_LAPS;

/** A program's line, and where it stood to send it. */
export interface SentLine {
  line: string;
  place: string;
}

export interface Loop<Sent extends SentLine = SentLine> {
  /** Once round, in order. */
  lap: Sent[];
  /** How long it has gone on. */
  lines: number;
  ms: number;
}

/** Rivals move on while a bot waits or paces, so among them only a loop that takes no turn is one. */
export function placeIn({ game }: Session<DungeonShapes>): string {
  return String(game.seats.length > 1 ? game.version : game.view.position);
}

/** Finds a program that sends the same lines from the same places, over and over. */
export class LoopWatch<Sent extends SentLine = SentLine> {
  /** The latest first. */
  private readonly recent: Sent[] = [];
  /** For each length of lap, the lines in a row that have matched the lap before, and since when. */
  private readonly laps = Array.from({ length: LONGEST_LAP }, (_, index) => ({
    length: index + 1,
    matches: 0,
    sinceMs: 0,
  }));

  /** The loop that this line is part of. Of one loop inside another, the outer. */
  see(sent: Sent, nowMs = 0): Loop<Sent> | undefined {
    let found = { length: 0, lines: 0, ms: 0 };
    for (const lap of this.laps) {
      const { length } = lap;
      const lapBefore = this.recent[length - 1];
      if (lapBefore?.line === sent.line && lapBefore.place === sent.place) lap.matches++;
      else [lap.matches, lap.sinceMs] = [0, nowMs];
      const lines = lap.matches + length;
      if (lines >= LEAST_LAPS * length && lines > found.lines)
        found = { length, lines, ms: nowMs - lap.sinceMs };
    }
    if (this.recent.unshift(sent) > LONGEST_LAP) this.recent.pop();
    const { length, lines, ms } = found;
    return length ? { lap: this.recent.slice(0, length).reverse(), lines, ms } : undefined;
  }
}

/** Why the lab stops a loop, once it does. One with a pause in it is let run for `seconds`. */
export function loopFault(
  { lap, lines, ms }: Loop,
  seconds: number,
): { failure: Exclude<Failure, "gave_up">; note: string; brokeLimit?: true } | undefined {
  const isTooLong = lines >= MOST_LINES;
  if (!isTooLong && ms <= seconds * 1000) return undefined;
  const sent = [...new Set(lap.map(({ line }) => line))].sort().join(", ");
  const note = `went round in a loop of ${quoteLine(sent)} for`;
  return isTooLong
    ? { failure: "move_limit", note: `${note} ${counted(MOST_LINES, "line")}`, brokeLimit: true }
    : { failure: "timed_out", note: `${note} ${counted(seconds, "second")}` };
}
