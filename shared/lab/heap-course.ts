import { heapBots } from "../heap/bots.ts";
import { type HeapShapes, heapRules } from "../heap/rules.ts";
import { throwsWinAway } from "../heap/tutor.ts";
import { PEBBLES, STICKS } from "../heap/view.ts";
import { LIMITS } from "../limits.ts";
import type { Experiment, Slot } from "./experiment.ts";
import type { Course } from "./trial.ts";

/** Room for refused takes, on top of the most that a round can have. */
const SPARE_TRIES = 100;

export function heapCourse({ grounds }: Experiment, slot: Slot): Course<HeapShapes> {
  const ground = grounds[slot.ground];
  if (!ground || !("heap" in ground)) throw new Error("This ground is no heap");
  const { count, maxTake, lastWins } = ground.heap;
  return {
    rules: heapRules(lastWins ? PEBBLES : STICKS),
    bots: heapBots,
    // Opening can be a sure win or a sure loss, so the player opens every other round.
    options: { count, maxTake, first: slot.run % 2 },
    usualLimit: Math.min(count + SPARE_TRIES, LIMITS.actionsPerRound / 2),
    faultIn: (heap, take, verdict) =>
      verdict.ok ? (throwsWinAway(heap, take.count) ? 1 : undefined) : 0,
    isMove: () => true,
    shorten: (take) => `${take.count} `,
    expand: (actions) =>
      (actions.match(/\d+/g) ?? []).map((each) => ({ type: "take", count: Number(each) })),
  };
}
