import type { Bot } from "../game/rules.ts";
import type { HeapShapes } from "./rules.ts";
import { type Heap, MIN_TAKE, mostToTake } from "./view.ts";

/** The take that leaves the opponent lost, if there is one. */
function winningTake({ remaining, maxTake, lastWins }: Heap): number | undefined {
  // From a lost heap, every take can be answered so that maxTake + 1 go in all.
  const lostAt = lastWins ? 0 : 1;
  return (remaining - lostAt) % (maxTake + 1) || undefined;
}

export const random: Bot<HeapShapes> = {
  name: "Random",
  choose: (heap, chance) => ({ type: "take", count: MIN_TAKE + chance.below(mostToTake(heap)) }),
};

export const perfect: Bot<HeapShapes> = {
  name: "Perfect",
  // When lost, the smallest take leaves the opponent the most moves in which to slip.
  choose: (heap) => ({ type: "take", count: winningTake(heap) ?? MIN_TAKE }),
};

export const heapBots: ReadonlyMap<string, Bot<HeapShapes>> = new Map(
  Object.entries({ random, perfect }),
);
