import { ok } from "#shared/game/result.ts";
import type { HeapShapes } from "#shared/heap/rules.ts";
import {
  checkTake,
  describeHeap,
  type Ending,
  foldHeap,
  legalTakes,
  opponentOf,
  PEBBLES,
  pieceOf,
  STICKS,
} from "#shared/heap/view.ts";
import type { GameUi } from "../../play/game-ui.ts";
import { HeapBoard } from "./board.tsx";
import { MoveList } from "./move-list.tsx";
import { MOST_BUTTONS } from "./take-controls.tsx";

const THINKING_MS = 650;

function heapUi(ending: Ending): GameUi<HeapShapes> {
  const piece = pieceOf(ending);
  return {
    fold: foldHeap,
    Board: HeapBoard,
    Aside: MoveList,
    hasHints: true,
    async loadSettings() {
      const { HeapOptionFields } = await import("./option-fields.tsx");
      return { OptionFields: (props) => <HeapOptionFields {...props} ending={ending} /> };
    },

    howToPlay: ({ view, options }) => [
      `On your turn, take ${legalTakes({ ...view, remaining: options.count })} from the heap.`,
      `Whoever takes the last ${piece} ${ending.lastWins ? "wins" : "loses"}.`,
      view.maxTake > MOST_BUTTONS
        ? "Type how many, and press Take."
        : `Press Take, or a number key. You may pick your ${piece}s first.`,
    ],

    describeOptions: (options) => describeHeap(ending, options),

    explain({ view }, { reason }) {
      const last = view.moves.at(-1);
      return last && reason === "took_last"
        ? { seats: [last.seat], deed: `took the last ${piece}` }
        : undefined;
    },

    foresee(game, action) {
      const { you, toMove } = game;
      if (action.type !== "take" || you === null || !toMove.includes(you)) return undefined;
      if (!checkTake(game.view, action.count).ok) return undefined;
      const view = foldHeap(game.view, { type: "took", seat: you, count: action.count });
      return ok({ ...game, view, toMove: view.remaining ? [opponentOf(you)] : [] });
    },

    interludes(previous, next) {
      const { remaining, moves, moveCount } = next.view;
      const last = moves.at(-1);
      // In a round that is seen for the first time, only an opening that awaits its answer is news.
      const isNews =
        previous?.round === next.round
          ? moveCount > previous.view.moveCount
          : moveCount === 1 && !next.outcome;
      if (!last || !isNews || next.seats[last.seat]?.kind !== "bot") return [];
      const view = {
        ...next.view,
        remaining: remaining + last.count,
        moves: moves.slice(0, -1),
        moveCount: moveCount - 1,
      };
      const game: typeof next = {
        ...next,
        status: "playing",
        outcome: null,
        toMove: [last.seat],
        view,
      };
      return [{ game, ms: THINKING_MS }];
    },
  };
}

export const pebblesUi = heapUi(PEBBLES);
export const sticksUi = heapUi(STICKS);
