import type { Seat } from "../game/rules.ts";
import { counted, grouped } from "../text.ts";
import type { HeapView } from "./schemas.ts";
import { type Heap, MIN_TAKE, mostToTake, pieceOf } from "./view.ts";
import { winningTake } from "./winning.ts";

export function wordHint(heap: Heap): string {
  const take = winningTake(heap);
  if (take === undefined) {
    // With one take to choose from, neither side can slip.
    return mostToTake(heap) === MIN_TAKE
      ? "No move wins from here, and there is only one. Take 1."
      : "No move wins from here against perfect play. Take 1, and watch for a slip.";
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
  /** How many of its moves were made from a won heap. */
  chances: number;
  slips: Slip[];
  /** Whether the round ended with pieces still in the heap. */
  wasCutShort: boolean;
  /** The heap, if the round was cut short while this seat could still force a win. */
  stillWon: { remaining: number; winning: number | undefined } | undefined;
}

export type Moves = HeapView["moves"];

/** One seat's play in a whole round, which began from `start`. */
export function review(start: Heap, opener: Seat, moves: Moves, seat: Seat): Review {
  const slips: Slip[] = [];
  let chances = 0;
  let { remaining } = start;
  for (const [index, move] of moves.entries()) {
    const winning = winningTake({ ...start, remaining });
    if (move.seat === seat && winning !== undefined) {
      chances++;
      if (winning !== move.count)
        slips.push({ move: index + 1, remaining, took: move.count, winning });
    }
    remaining -= move.count;
  }
  const winning = winningTake({ ...start, remaining });
  const isToMove = (opener === seat) === (moves.length % 2 === 0);
  return {
    wasLostAtStart: (winningTake(start) === undefined) === (opener === seat),
    chances,
    slips,
    wasCutShort: remaining > 0,
    stillWon:
      remaining > 0 && (winning !== undefined) === isToMove ? { remaining, winning } : undefined,
  };
}

function wordSlip({ move, remaining, took, winning }: Slip, effect: string): string {
  const better =
    winning === remaining
      ? "won at once"
      : `left ${grouped(remaining - winning)}, which is lost for whoever is to move`;
  return `Move ${grouped(move)} ${effect}: you took ${grouped(took)} of ${grouped(remaining)}. Taking ${grouped(winning)} would have ${better}.`;
}

function wordLoss({ slips, stillWon }: Review): string {
  if (stillWon) {
    const { remaining, winning } = stillWon;
    const how = winning
      ? `take ${grouped(winning)} of the ${grouped(remaining)}`
      : `${grouped(remaining)} is lost for whoever is to move, and that was not you`;
    return `You could still have won when the round ended: ${how}.`;
  }
  const slip = slips.at(-1);
  return slip
    ? wordSlip(slip, "threw the win away")
    : "This round was lost from the start: no move of yours could have beaten perfect play. Try the other seat.";
}

function wordWin({ wasLostAtStart, chances, slips, wasCutShort, stillWon }: Review): string {
  const slip = slips.at(-1);
  if (wasCutShort && !stillWon) {
    const why = slip ? wordSlip(slip, "threw the win away") : "Your side was lost from the start.";
    return `${why} The round ended early, while perfect play could still beat you.`;
  }
  if (slip) return wordSlip(slip, "gave the win away for a while");
  if (wasLostAtStart) {
    return chances
      ? "Your side was lost from the start, but you made no mistake once you had the chance."
      : "Your side was lost from the start, but the last move of the round was a slip.";
  }
  return chances ? "You made no mistake." : "The round ended before you had moved.";
}

/** For the player whose review it is. */
export function wordReview(found: Review, hasWon: boolean): string {
  return hasWon ? wordWin(found) : wordLoss(found);
}
