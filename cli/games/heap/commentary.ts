import type { Seat } from "#shared/game/rules.ts";
import type { Outcome } from "#shared/game/schemas.ts";
import type { HeapView } from "#shared/heap/schemas.ts";
import { type Moves, review, wordReview } from "#shared/heap/tutor.ts";
import { opponentOf, pieceOf } from "#shared/heap/view.ts";
import { counted, grouped } from "#shared/text.ts";
import { print, styled, tell } from "../../terminal/output.ts";

/** Says what happens in a heap game. */
export class Commentary {
  private start: HeapView | undefined;
  private told: Moves = [];

  constructor(
    private readonly nameOf: (seat: Seat) => string,
    private readonly isPerson: (seat: Seat) => boolean,
  ) {}

  opening(heap: HeapView): void {
    this.start = heap;
    this.told = [];
    const ending = `Whoever takes the last ${pieceOf(heap)} ${heap.lastWins ? "wins" : "loses"}.`;
    print(
      `${ending} A move takes up to ${grouped(heap.maxTake)}. ${this.nameOf(heap.opener ?? 0)} opens.`,
    );
    print(drawHeap(heap));
  }

  /** The latest `count` moves, and the heap that they leave. */
  moves(heap: HeapView, count = 1): void {
    for (const move of heap.moves.slice(-count)) {
      this.told.push(move);
      print(`${this.nameOf(move.seat)} takes ${counted(move.count, pieceOf(heap))}.`);
    }
    if (heap.remaining > 0) print(drawHeap(heap));
  }

  ending({ winners: [winner], reason }: Outcome): void {
    if (winner === undefined) {
      if (reason === "restarted") print("A new round begins.");
      else if (reason === "too_long")
        print("The round reached its limit of moves, so nobody wins.");
      else print("Nobody wins.");
      return;
    }
    const deed = reason === "timed_out" ? "runs out of time" : "gives up";
    if (reason !== "took_last") print(`${this.nameOf(opponentOf(winner))} ${deed}.`);
    print(styled("bold", `${this.nameOf(winner)} wins.`));
    this.review(opponentOf(winner));
  }

  /** For a person who lost a round that was seen from its start. */
  private review(loser: Seat): void {
    const { start, told } = this;
    if (!this.isPerson(loser) || start?.moveCount !== 0 || start.opener === null) return;
    const found = review(start, start.opener, told, loser);
    tell(wordReview(found, false));
  }
}

/** As many as fit on one line of a narrow terminal. */
const MOST_DRAWN = 40;
const GROUP = 5;

/** "||||| |||  8 sticks left" */
export function drawHeap(heap: HeapView): string {
  const drawn = Math.min(heap.remaining, MOST_DRAWN);
  const pieces = (heap.lastWins ? "o" : "|")
    .repeat(drawn)
    .replace(new RegExp(`.{${GROUP}}(?=.)`, "g"), "$& ");
  const more = heap.remaining > drawn ? " ..." : "";
  return `${styled("yellow", pieces + more)}  ${counted(heap.remaining, pieceOf(heap))} left`.trimStart();
}
