import type { Slot } from "#shared/lab/experiment.ts";
import { WORKSHOP_LIMITS } from "#shared/workshop/limits.ts";
import type { PlayedRound, Problem } from "#shared/workshop/record.ts";

/** Why a round is failed without being played. */
export interface Sparing {
  problem: Problem;
  /** Follows "since it". */
  reason: string;
}

/** A hang keeps the student waiting for seconds, and a loop or a flood for far less. */
export type Breakage = "hang" | "limit";

/**
 * Tells when a broken bot is to be spared its other rounds. It goes by counts and not by the clock,
 * so the same bot gets the same rows. The lab's probes would wait for too many hangs.
 */
export class Breakages {
  private readonly rounds: { scenario: number; broke?: { how: Breakage; problem: Problem } }[] = [];

  note({ row, problem }: PlayedRound, hasHung: boolean): void {
    const how = hasHung ? "hang" : row.brokeLimit && "limit";
    this.rounds.push({ scenario: row.scenario, broke: how && problem && { how, problem } });
  }

  sparing({ scenario }: Slot): Sparing | undefined {
    const { firstHangs, firstHangsOnAMap, hangs, firstLimits } = WORKSHOP_LIMITS;
    const all = this.rounds.map(({ broke }) => broke);
    const here = this.rounds.filter((each) => each.scenario === scenario).map(({ broke }) => broke);
    const hung = all.filter((broke) => broke?.how === "hang");
    const ifEach = (
      rounds: typeof all,
      count: number,
      hows: Breakage[],
      reason: string,
    ): Sparing | undefined => {
      const isBroken = rounds.slice(0, count).every((broke) => broke && hows.includes(broke.how));
      const last = rounds[count - 1];
      return isBroken && last ? { problem: last.problem, reason } : undefined;
    };
    const first = (count: number): string => `in each of its first ${count} rounds`;
    return (
      ifEach(all, firstHangs, ["hang"], `hung ${first(firstHangs)}`) ??
      ifEach(here, firstHangsOnAMap, ["hang"], `hung ${first(firstHangsOnAMap)} on that map`) ??
      ifEach(hung, hangs, ["hang"], `had hung in ${hangs} rounds`) ??
      ifEach(all, firstLimits, ["hang", "limit"], `looped or broke a limit ${first(firstLimits)}`)
    );
  }
}
