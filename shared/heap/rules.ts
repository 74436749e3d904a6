import { ok } from "../game/result.ts";
import type { Rules, Seat } from "../game/rules.ts";
import type { Outcome } from "../game/schemas.ts";
import type { HeapOptions, HeapView, Take, Took } from "./schemas.ts";
import { checkTake, type Ending, foldHeap, opponentOf } from "./view.ts";

interface HeapState {
  /** A heap has no secrets, so everyone has this one view. */
  view: HeapView;
  turn: Seat;
  outcome: Outcome | null;
}

export interface HeapShapes {
  options: HeapOptions;
  shown: HeapOptions;
  state: HeapState;
  action: Take;
  event: Took;
  view: HeapView;
  reveal: null;
}

function concede(state: HeapState, loser: Seat, reason: string): [] {
  state.outcome = { winners: [opponentOf(loser)], reason };
  return [];
}

export function heapRules({ lastWins }: Ending): Rules<HeapShapes> {
  function fullHeap({ count, maxTake }: HeapOptions, opener: Seat | null): HeapView {
    return { remaining: count, maxTake, lastWins, opener, moveCount: 0, moves: [] };
  }

  return {
    revision: 1,
    minSeats: 2,
    maxSeats: 2,
    show: (options) => options,
    preview: (options) => fullHeap(options, null),
    setup: (options, _lineup, opener) => ({
      view: fullHeap(options, opener),
      turn: opener,
      outcome: null,
    }),
    toMove: ({ turn, outcome }) => (outcome ? [] : [turn]),
    turnsTaken: ({ view }, seat) => Math.floor((view.moveCount + Number(seat === view.opener)) / 2),

    apply(state, seat, { count }) {
      const checked = checkTake(state.view, count);
      if (!checked.ok) return checked;
      const event: Took = { type: "took", seat, count };
      state.view = foldHeap(state.view, event);
      state.turn = opponentOf(seat);
      if (state.view.remaining === 0) {
        state.outcome = { winners: [lastWins ? seat : opponentOf(seat)], reason: "took_last" };
      }
      return ok([{ to: "all", event }]);
    },

    // Passing would be a move of its own, and often the winning one.
    pass: concede,
    leave: (state, seat) => concede(state, seat, "resigned"),
    view: ({ view }) => view,
    fold: foldHeap,
    outcome: ({ outcome }) => outcome,
    reveal: () => null,
  };
}
