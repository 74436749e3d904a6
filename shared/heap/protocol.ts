import type { HeapView } from "./schemas.ts";
import { type Heap, mostToTake } from "./view.ts";

// The heap games' line protocol. The referee says TURN, and the program answers with a number.

export function makeTurn(heap: Heap): string {
  return `TURN ${heap.remaining} ${mostToTake(heap)} ${heap.lastWins ? "pebbles" : "sticks"}`;
}

/** As much of a view as the line tells: the protocol has no history. */
export function parseTurn(line: string): HeapView | undefined {
  const [, remaining, most, rules] =
    /^TURN\s+([1-9]\d{0,9})\s+([1-9]\d{0,9})\s+(pebbles|sticks)$/i.exec(line.trim()) ?? [];
  if (!rules) return undefined;
  const lastWins = rules.toLowerCase() === "pebbles";
  return {
    remaining: Number(remaining),
    maxTake: Number(most),
    lastWins,
    opener: null,
    moveCount: 0,
    moves: [],
  };
}
