import { refuseLine } from "../bad-line.ts";
import { ok, type Result } from "../game/result.ts";
import { readWholeNumber } from "../text.ts";
import type { HeapChoice } from "./player.ts";
import type { HeapView } from "./schemas.ts";
import { type Heap, legalTakes, mostToTake, readHeapSize } from "./view.ts";

// The heap games' line protocol. The referee says TURN, and the program answers with a number.

export function makeTurn(heap: Heap): string {
  return `TURN ${heap.remaining} ${mostToTake(heap)} ${heap.lastWins ? "pebbles" : "sticks"}`;
}

/** As much of a view as the line tells: the protocol has no history. */
export function parseTurn(line: string): HeapView | undefined {
  const [, left = "", most = "", rules] =
    /^TURN\s+(\d+)\s+(\d+)\s+(pebbles|sticks)$/i.exec(line.trim()) ?? [];
  const [remaining, maxTake] = [left, most].map(readHeapSize);
  if (!rules || !remaining || !maxTake) return undefined;
  const lastWins = rules.toLowerCase() === "pebbles";
  return { remaining, maxTake, lastWins, opener: null, moveCount: 0, moves: [] };
}

/** What a program's line asks for. Whether it may take that many is for the rules to say. */
export function parseAnswer(line: string, heap: Heap): Result<HeapChoice> {
  if (/^\s*quit\s*$/i.test(line)) return ok({ type: "resign" });
  const count = readWholeNumber(line);
  return count === undefined
    ? refuseLine(line, "a whole number", `take ${legalTakes(heap)}`)
    : ok({ type: "take", count });
}
