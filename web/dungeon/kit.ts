import { neighbour, WALL } from "../../shared/dungeon/grid.ts";
import { recall, UNSEEN } from "../../shared/dungeon/memory.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import { foldDungeon } from "../../shared/dungeon/view.ts";
import { nextSeat } from "../../shared/game/turns.ts";
import { counted } from "../../shared/text.ts";
import type { Kit } from "../frame/kit.ts";
import { DungeonBoard } from "./board.tsx";
import { DungeonOptionFields } from "./option-fields.tsx";

export const dungeonKit: Kit<DungeonShapes> = {
  fold: foldDungeon,
  Board: DungeonBoard,
  OptionFields: DungeonOptionFields,

  howToPlay: ({ view, seats }) => [
    view.goal
      ? `Pick up ${view.goal} gold, then step onto an exit.`
      : "Find an exit, and step onto it.",
    "You see two tiles around you. What you have seen stays on the map, dimly.",
    "Move with the arrow keys or W A S D. Space or E picks up the gold under you.",
    ...(seats.length > 1
      ? [
          "In a race you all start together and take turns. Each coin is there for each of you. The first one out wins.",
        ]
      : []),
  ],

  describeOptions: ({ name }) => name,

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

  foresee(game, action) {
    const { you, toMove, view, seats } = game;
    if (action.type !== "move" || you === null || !toMove.includes(you)) return undefined;
    const position = neighbour(view.position, action.direction);
    if ([WALL, UNSEEN].includes(recall(view.memory, position))) return undefined;
    // Bots reply within the same answer, so the turn seems to go straight to the next person.
    const next = nextSeat(
      you,
      seats.map(({ kind, playing }) => playing && kind === "human"),
    );
    return { ...game, toMove: [next], view: { ...view, position } };
  },
};
