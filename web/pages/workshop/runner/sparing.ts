import type { Slot } from "#shared/lab/experiment.ts";
import { WORKSHOP_LIMITS } from "#shared/workshop/limits.ts";
import type { Problem } from "#shared/workshop/record.ts";

/** Spares a bot that keeps hanging its other rounds, since each would keep the student waiting. */
export class Sparing {
  private hangs: { scenario: number; problem: Problem }[] = [];

  /** A round that was played, with its problem if it hung. */
  note({ scenario }: Slot, hang: Problem | undefined): void {
    this.hangs = hang ? [...this.hangs, { scenario, problem: hang }] : [];
  }

  /** What a round fails with, if it is not to be played. */
  problemFor(slot: Slot): Problem | undefined {
    const here = this.hangs.filter(({ scenario }) => scenario === slot.scenario);
    const isBroken = this.hangs.length >= WORKSHOP_LIMITS.hangs;
    if (!isBroken && here.length < WORKSHOP_LIMITS.hangsOnAMap) return undefined;
    return this.hangs.at(-1)?.problem;
  }
}
