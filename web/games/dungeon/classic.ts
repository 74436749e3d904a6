import type { DungeonGame, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { counted } from "#shared/text.ts";
import type { GameUi } from "../../play/game-ui.ts";
import { DungeonBoard } from "./board/board.tsx";

/** All that a variant shows in its own way. */
export type VariantUi = Pick<
  GameUi<DungeonShapes>,
  "Board" | "Aside" | "Timeline" | "howToPlay" | "explain" | "seatNote" | "interludes"
>;

export function howToExplore({ view }: DungeonGame): string[] {
  return [
    view.goal
      ? `Pick up ${view.goal} gold, then step onto an exit.`
      : "Find an exit, and step onto it.",
    "You see two tiles around you. What you have seen stays on the map, dimly.",
    matchMedia("(pointer: coarse)").matches
      ? "Swipe to take a step, or tap a tile to walk there. Tap yourself to pick up."
      : "Move with the arrow keys, or click a tile to walk there. Space picks up, and ? lists the keys.",
  ];
}

export const classicUi: VariantUi = {
  Board: DungeonBoard,

  howToPlay(game) {
    const pace = game.options.pace === "live" ? "move when you like" : "take turns";
    const race = `In a race you all start together and ${pace}. Each coin is there for each of you. The first one out wins.`;
    return [...howToExplore(game), ...(game.seats.length > 1 ? [race] : [])];
  },

  explain({ view }, { winners, reason }) {
    const moves = view.scores[winners[0] ?? 0]?.moves ?? 0;
    return reason === "escaped"
      ? { seats: winners, deed: `got out in ${counted(moves, "move")}` }
      : undefined;
  },

  seatNote({ view }, seat) {
    const score = view.scores[seat];
    return score && `${score.gold} gold · ${counted(score.moves, "move")}`;
  },
};
