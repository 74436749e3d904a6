import { WORKSHOP_LIMITS as LIMITS } from "#shared/workshop/limits.ts";
import type { Output } from "../sandbox/messages.ts";

// Each is twice what a round within the limits can come to.
/** Each line may have a report of prints before it, and these are the others. */
const MOST_EXTRA_PRINTS = 4 * LIMITS.promptPrints;
const MOST_PRINTED = 2 * LIMITS.printedKept;
const MOST_LENGTH = 2 * (LIMITS.traceLength + LIMITS.printedKept + 100 * LIMITS.lines);

/** What a sandbox has reported in one round. It keeps the limits itself, unless it was tampered with. */
export class Tally {
  private lines = 0;
  private prints = 0;
  private printed = 0;
  private length = 0;

  get isFlood(): boolean {
    return (
      this.lines > LIMITS.lines + 1 ||
      this.prints > this.lines + MOST_EXTRA_PRINTS ||
      this.printed > MOST_PRINTED ||
      this.length > MOST_LENGTH
    );
  }

  add(output: Output, length: number): void {
    this.length += length;
    if (output.type === "lines") this.lines += output.lines.length;
    else {
      this.prints++;
      this.printed += output.text.length;
    }
  }
}
