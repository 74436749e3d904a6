import type { DungeonGame } from "#shared/dungeon/schemas.ts";
import { CHASE } from "#shared/dungeon/variants.ts";
import type { Seat } from "#shared/game/rules.ts";
import type { Outcome } from "#shared/game/schemas.ts";
import { seatsWhere } from "#shared/game/seats.ts";
import { capitalised, counted, grouped } from "#shared/text.ts";
import type { VariantUi } from "../classic.ts";
import { ChaseBoard } from "./board.tsx";
import { roleIn } from "./knowledge.ts";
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

function explain(
  { view: { chase }, you, reveal }: DungeonGame,
  { winners, reason, cause }: Outcome,
): { seats: Seat[]; deed: string } | undefined {
  if (!chase) return undefined;
  const { hero, turns, latest } = chase;
  const [winner = hero] = winners;
  const taken = counted(turns[roleIn(chase, winner)], "turn");
  switch (reason) {
    case "escaped":
      return {
        seats: winners,
        deed: `got out ${winner === hero ? "" : "with the gold "}in ${taken}`,
      };
    case "caught":
      // The two meet on the villain's turn, unless the hero has had one more.
      return turns.hero > turns.villain
        ? { seats: [hero], deed: `walked into the villain on turn ${grouped(turns.hero)}` }
        : { seats: winners, deed: `caught the hero in ${taken}` };
    case "quit_early":
      return { seats: [hero], deed: "tried to leave too soon" };
    case "stalemate": {
      const seats = seatsWhere(reveal?.routes ?? [], Boolean);
      return { seats, deed: `had ${counted(CHASE.turns, "turn")} each, which is a draw` };
    }
    case "resigned":
      return winners.length > 0
        ? { seats: [hero], deed: cause === "timed_out" ? "ran out of time" : "gave up" }
        : undefined;
    default:
      return you !== null && latest?.action.type === "exit"
        ? { seats: [you], deed: "tried to leave too soon" }
        : undefined;
  }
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
