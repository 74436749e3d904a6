import type { Seat } from "../game/rules.ts";
import { counted, grouped } from "../text.ts";
import type { HeapView } from "./schemas.ts";
import { type Heap, pieceOf } from "./view.ts";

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

export function wordHint(heap: Heap): string {
  const take = winningTake(heap);
  if (take === undefined) {
    return "No move wins from here against perfect play. Take 1, and watch for a slip.";
  }
  const left = heap.remaining - take;
  return left === 0
    ? `Take ${counted(take, pieceOf(heap))}, and win.`
    : `Take ${grouped(take)}. That leaves ${grouped(left)}, which is lost for whoever is to move.`;
}

/** A move that turned a won heap into a lost one. */
interface Slip {
  /** Counted from 1, among both players' moves. */
  move: number;
  remaining: number;
  took: number;
  winning: number;
}

export interface Review {
  /** Whether this seat would have lost against perfect play whatever it did. */
  wasLostAtStart: boolean;
  slips: Slip[];
  /** The heap, if the round was cut short while this seat could still force a win. */
  stillWon: { remaining: number; winning: number | undefined } | undefined;
}

export type Moves = HeapView["moves"];

/** One seat's play in a whole round, which began from `start`. */
export function review(start: Heap, opener: Seat, moves: Moves, seat: Seat): Review {
  const slips: Slip[] = [];
  let { remaining } = start;
  for (const [index, move] of moves.entries()) {
    const winning = winningTake({ ...start, remaining });
    if (move.seat === seat && winning !== undefined && winning !== move.count) {
      slips.push({ move: index + 1, remaining, took: move.count, winning });
    }
    remaining -= move.count;
  }
  const winning = winningTake({ ...start, remaining });
  const isToMove = (opener === seat) === (moves.length % 2 === 0);
  return {
    wasLostAtStart: (winningTake(start) === undefined) === (opener === seat),
    slips,
    stillWon:
      remaining > 0 && (winning !== undefined) === isToMove ? { remaining, winning } : undefined,
  };
}

/** For the player whose review it is. */
export function wordReview({ wasLostAtStart, slips, stillWon }: Review, hasWon: boolean): string {
  if (stillWon && !hasWon) {
    const { remaining, winning } = stillWon;
    const how = winning
      ? `take ${grouped(winning)} of the ${grouped(remaining)}`
      : `${grouped(remaining)} is lost for whoever is to move, and that was not you`;
    return `You could still have won when the round ended: ${how}.`;
  }
  const slip = slips.at(-1);
  if (slip) {
    const { move, remaining, took, winning } = slip;
    const what = hasWon ? "gave the win away for a while" : "threw the win away";
    return `Move ${grouped(move)} ${what}: you took ${grouped(took)} of ${grouped(remaining)}. Taking ${grouped(winning)} would have left ${grouped(remaining - winning)}, which is lost for whoever is to move.`;
  }
  if (!hasWon) {
    return "This round was lost from the start: no move of yours could have beaten perfect play. Try the other seat.";
  }
  return wasLostAtStart
    ? "Your side was lost from the start, but you made no mistake once you had the chance."
    : "You made no mistake.";
}
