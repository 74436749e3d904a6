import type { DungeonGame } from "#shared/dungeon/schemas.ts";
import { roleIn } from "#shared/dungeon/view/chase.ts";
import type { Seat } from "#shared/game/rules.ts";
import { capitalised, counted } from "#shared/text.ts";
import type { VariantUi } from "../classic.ts";
import { ChaseBoard } from "./board.tsx";
import { explain } from "./outcome.ts";
import { Timeline } from "./timeline.tsx";

function howToPlay({ view: { goal, chase } }: DungeonGame): string[] {
  const getOut = `${goal ? `pick up ${goal} gold, ` : ""}stand on an exit, and press Leave`;
  const aims =
    chase?.villain === null
      ? [`To win, ${getOut}.`]
      : [
          `The hero must ${getOut}.`,
          "The villain wins by being on the hero’s tile, or by getting out as the hero would.",
        ];
  return [
    ...aims,
    "You see only when you look: two tiles each way. What you saw fades, and may be out of date.",
    "Everything takes a turn: a look, a step, a step into a wall.",
    ...(chase?.villain === null
      ? []
      : [
          "A ghost shows where you last saw the other player, and the shading how far they could have got since. You are told nothing else of them.",
        ]),
    matchMedia("(pointer: coarse)").matches
      ? "Swipe to take a step. Tap a tile to see the way there, and again to walk it."
      : "Space looks, the arrow keys move, and ? lists the keys. Click a tile to see the way there, and again to walk it.",
  ];
}

function seatNote({ view, you, reveal }: DungeonGame, seat: Seat): string | undefined {
  const { chase, scores, memory } = view;
  if (!chase) return undefined;
  const role = roleIn(chase, seat);
  const seesAll = chase.role === null && memory.rows.length > 0;
  const gold =
    reveal?.chase?.gold[seat] ?? (seesAll || seat === you ? scores[seat]?.gold : undefined);
  return [
    capitalised(role),
    gold !== undefined && `${gold} gold`,
    counted(chase.turns[role], "turn"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export const chaseUi: VariantUi = { Board: ChaseBoard, howToPlay, explain, seatNote, Timeline };
