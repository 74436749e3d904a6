import { randomStream } from "../game/random.ts";
import type { Bot } from "../game/rules.ts";
import { LARGEST_HEAP, Learner, TRAINING_ROUNDS } from "./learner.ts";
import type { HeapShapes } from "./rules.ts";
import { type Heap, MIN_TAKE, mostToTake } from "./view.ts";
import { winningTake } from "./winning.ts";

export const random: Bot<HeapShapes> = {
  name: "Random",
  choose: (heap, chance) => ({ type: "take", count: MIN_TAKE + chance.below(mostToTake(heap)) }),
};

export const perfect: Bot<HeapShapes> = {
  name: "Perfect",
  // When lost, the smallest take leaves the opponent the most moves in which to slip.
  choose: (heap) => ({ type: "take", count: winningTake(heap) ?? MIN_TAKE }),
};

/** At most two for each K up to the largest heap. Training is seeded, so every host has the same. */
const trained = new Map<string, Learner>();

function trainedFor({ maxTake: most, lastWins }: Heap): Learner {
  const maxTake = Math.min(most, LARGEST_HEAP);
  const key = `${maxTake}/${lastWins}`;
  const learner = trained.get(key) ?? new Learner({ remaining: LARGEST_HEAP, maxTake, lastWins });
  trained.set(key, learner);
  const chance = randomStream(key, "training");
  while (learner.rounds < TRAINING_ROUNDS) learner.practise(chance);
  return learner;
}

export const learner: Bot<HeapShapes> = {
  name: "Learner",
  choose: (heap, chance, plan) =>
    heap.remaining > LARGEST_HEAP
      ? random.choose(heap, chance, plan)
      : { type: "take", count: trainedFor(heap).favourite(heap.remaining) },
};

export const heapBots: ReadonlyMap<string, Bot<HeapShapes>> = new Map(
  Object.entries({ random, perfect, learner }),
);
