import { ok, type Result, refuse } from "../game/result.ts";
import type { Seat } from "../game/rules.ts";
import type { GameFrame } from "../game/schemas.ts";
import { LIMITS } from "../limits.ts";
import { counted, grouped, readWholeNumber, wholeNumberHint } from "../text.ts";
import type { HeapOptions, HeapView, Took } from "./schemas.ts";

export const MIN_TAKE = 1;

/** A view keeps only the latest moves, so its size does not grow with the heap. */
const MOVES_KEPT = 100;

/** All that tells Pebbles from Sticks. */
export interface Ending {
  lastWins: boolean;
  defaults: HeapOptions;
}

export const PEBBLES: Ending = {
  lastWins: true,
  defaults: { count: 15, maxTake: 2, first: "random" },
};
export const STICKS: Ending = { lastWins: false, defaults: { count: 21, maxTake: 3, first: 0 } };

export type Heap = Pick<HeapView, "remaining" | "maxTake" | "lastWins">;

export const HEAP_SIZE_HINT: string = wholeNumberHint(1, LIMITS.heap);

/** A heap's size, or the most per move, as somebody typed it. */
export function readHeapSize(text: string): number | undefined {
  const size = readWholeNumber(text);
  return size && size <= LIMITS.heap ? size : undefined;
}

export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

export function pieceOf({ lastWins }: Pick<Heap, "lastWins">): "pebble" | "stick" {
  return lastWins ? "pebble" : "stick";
}

export function describeHeap(ending: Ending, { count, maxTake }: HeapOptions): string {
  return `${counted(count, pieceOf(ending))}, up to ${grouped(maxTake)} a move`;
}

export function mostToTake({ remaining, maxTake }: Heap): number {
  return Math.min(remaining, maxTake);
}

/** "only 1 pebble", "1 or 2 pebbles", "1 to 3 sticks" */
export function legalTakes(heap: Heap): string {
  const most = mostToTake(heap);
  const lead = most === MIN_TAKE ? "only" : `${MIN_TAKE} ${most === MIN_TAKE + 1 ? "or" : "to"}`;
  return `${lead} ${counted(most, pieceOf(heap))}`;
}

export function checkTake(heap: Heap, count: number): Result<number> {
  if (Number.isInteger(count) && count >= MIN_TAKE && count <= mostToTake(heap)) return ok(count);
  const code = Number.isInteger(count) ? "illegal_take" : "malformed";
  return refuse(code, `You can take ${legalTakes(heap)}, not ${grouped(count)}.`);
}

export function offersHints(game: Pick<GameFrame, "settings" | "seats" | "attempt">): boolean {
  const { settings, seats, attempt } = game;
  // A hint would decide a room's challenge.
  return settings.hints || (!attempt && seats.some(({ kind }) => kind === "bot"));
}

export function foldHeap(view: HeapView, { seat, count }: Took): HeapView {
  const { remaining, maxTake, lastWins, opener, moveCount } = view;
  const moves = view.moves.slice(1 - MOVES_KEPT);
  moves.push({ seat, count });
  return {
    remaining: remaining - count,
    maxTake,
    lastWins,
    opener,
    moveCount: moveCount + 1,
    moves,
  };
}
