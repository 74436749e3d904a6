import type { Definition } from "../../game/definition.ts";
import { LARGEST_HEAP } from "../../heap/learner.ts";
import type { HeapShapes } from "../../heap/rules.ts";
import { PEBBLES, STICKS } from "../../heap/view.ts";
import { throwsWinAway } from "../../heap/winning.ts";
import { LIMITS } from "../../limits.ts";
import { grouped } from "../../text.ts";
import type { Experiment, LabGame, Scenario, Slot, TrialRules } from "../experiment.ts";

/** Room for refused takes, on top of the most that a round can have. */
const SPARE_TRIES = 100;

export function heapScenario(
  rules: string,
  given: { count?: number; maxTake?: number } = {},
): Scenario {
  const { lastWins, defaults } = rules === "sticks" ? STICKS : PEBBLES;
  const { count = defaults.count, maxTake = defaults.maxTake } = given;
  return {
    label: `${grouped(count)}, up to ${grouped(maxTake)}`,
    heap: { count, maxTake, lastWins },
  };
}

function trialRules({ scenarios }: Experiment, slot: Slot): TrialRules<HeapShapes> {
  const scenario = scenarios[slot.scenario];
  if (!scenario || !("heap" in scenario)) throw new Error("This scenario is no heap");
  const { count, maxTake } = scenario.heap;
  return {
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

export function heapLab({ id, title }: Definition<HeapShapes>): LabGame<HeapShapes> {
  return {
    noun: "heap",
    faultNames: ["illegal takes", "wins thrown"],
    hasPar: false,
    smallScenario: heapScenario(id),
    title: () => title,
    usualPlayers: () => ({ bots: ["random", "learner", "perfect"], against: ["random"] }),
    noteOn: (names, { scenarios }) =>
      names.includes("Learner") &&
      scenarios.some((each) => "heap" in each && each.heap.count > LARGEST_HEAP) &&
      `Above a heap of ${LARGEST_HEAP}, Learner plays at random.`,
    trialRules,
  };
}
