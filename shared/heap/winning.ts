import type { Heap } from "./view.ts";

/** The smallest heap that is lost for the player to move. Every `maxTake + 1` more is lost too. */
export function smallestLost({ lastWins }: Pick<Heap, "lastWins">): number {
  return lastWins ? 0 : 1;
}

/** The take that leaves the opponent lost, if there is one. */
export function winningTake(heap: Heap): number | undefined {
  // From a lost heap, every take can be answered so that maxTake + 1 go in all.
  return (heap.remaining - smallestLost(heap)) % (heap.maxTake + 1) || undefined;
}

export function throwsWinAway(heap: Heap, count: number): boolean {
  return (winningTake(heap) ?? count) !== count;
}
