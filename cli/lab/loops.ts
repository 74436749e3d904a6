import { quoteLine } from "#shared/bad-line.ts";
import { counted } from "#shared/text.ts";
import type { Fault } from "../program/program.ts";

/** A loop is let run for this many lines, in case the program is only counting. */
const MOST_LINES = 1000;
/** Chance all but never makes a wandering bot go the same way round this often. */
const LEAST_LAPS = 10;
const LONGEST_LAP = MOST_LINES / LEAST_LAPS;

/** Finds a program that sends the same lines from the same places, over and over. */
export class LoopWatch {
  /** The latest first. */
  private readonly steps: { line: string; place: string }[] = [];
  /** For each length of lap, the lines in a row that have matched the lap before, and since when. */
  private readonly laps = Array.from({ length: LONGEST_LAP }, () => ({ lines: 0, sinceMs: 0 }));

  /** A loop with a pause in it is let run for `seconds`. */
  constructor(private readonly seconds: number) {}

  see(line: string, place: string, nowMs: number): Fault | undefined {
    const { steps, seconds } = this;
    for (const [index, lap] of this.laps.entries()) {
      if (steps[index]?.line !== line || steps[index].place !== place) {
        lap.lines = 0;
        lap.sinceMs = nowMs;
        continue;
      }
      const length = index + 1;
      if (++lap.lines + length >= MOST_LINES) {
        const note = `${this.wordLoop(length)} for ${counted(MOST_LINES, "line")}`;
        return { failure: "move_limit", note, brokeLimit: true };
      }
      if (lap.lines >= LEAST_LAPS * length && nowMs - lap.sinceMs > seconds * 1000) {
        const note = `${this.wordLoop(length)} for ${counted(seconds, "second")}`;
        return { failure: "timed_out", note };
      }
    }
    if (steps.unshift({ line, place }) > LONGEST_LAP) steps.pop();
    return undefined;
  }

  private wordLoop(length: number): string {
    const lines = new Set(this.steps.slice(0, length).map(({ line }) => line));
    return `went round in a loop of ${quoteLine([...lines].sort().join(", "))}`;
  }
}
