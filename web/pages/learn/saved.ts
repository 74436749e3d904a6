import * as z from "zod";
import { Learner, MOST_BEADS } from "#shared/heap/learner.ts";
import type { Heap } from "#shared/heap/view.ts";
import { read, write } from "../../browser/storage.ts";

// Each choice of game, heap and most per move has a learner of its own, which this browser keeps.

const TRAINING = z.object({
  rounds: z.int().min(0),
  hats: z.array(z.array(z.int().min(1).max(MOST_BEADS))),
});

const nameOf = ({ lastWins, remaining, maxTake }: Heap): string =>
  `learner.${lastWins ? "pebbles" : "sticks"}.${remaining}.${maxTake}`;

const sizesOf = (hats: number[][]): string => hats.map((hat) => hat.length).join();

export function saveLearner({ largest, rounds, hats }: Learner): void {
  write(nameOf(largest), JSON.stringify({ rounds, hats }));
}

/** The learner of this heap, with whatever training has been saved for it. */
export function learnerFor(heap: Heap): Learner {
  const fresh = new Learner(heap);
  try {
    const saved = TRAINING.parse(JSON.parse(read(nameOf(heap)) ?? ""));
    return sizesOf(saved.hats) === sizesOf(fresh.hats) ? Object.assign(fresh, saved) : fresh;
  } catch {
    return fresh;
  }
}

export function saveChosenHeap(heap: Heap): void {
  write("learner", nameOf(heap));
}

/** The one of `heaps` that was last chosen, if any was. */
export function chosenHeap(heaps: Heap[]): Heap | undefined {
  return heaps.find((heap) => nameOf(heap) === read("learner"));
}
