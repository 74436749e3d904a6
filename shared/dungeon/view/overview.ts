import { FLOOR, GOLD, type Point } from "../grid.ts";
import type { DungeonGame, Figure, Memory } from "../schemas.ts";
import { variantOf } from "../variants.ts";
import { recall } from "./memory.ts";

/** One seat's round as an onlooker is shown it. Positions count from the map's top left. */
export interface Overview {
  /** The whole map, less the coins that this seat has taken. */
  rows: string[];
  seen: Memory;
  start: Point;
  position: Point;
  /** A letter for each. */
  moves: string;
  /** Everyone who is still in the round. */
  figures: (Figure & { gold: number; isBot: boolean })[];
}

export function overviewOf({
  game,
  overhead,
}: {
  game: DungeonGame;
  overhead: DungeonGame;
}): Overview {
  const { memory, position } = game.view;
  const { others, scores } = overhead.view;
  const { start, moves } = overhead.reveal?.routes[game.you ?? 0] ?? { start: [0, 0], moves: "" };
  const seen = { ...memory, left: memory.left + start[0], top: memory.top + start[1] };
  const { sharesGold } = variantOf(game.options);
  return {
    rows: overhead.view.memory.rows.map((row, y) =>
      row.replaceAll(GOLD, (_, x: number) =>
        !sharesGold && recall(seen, [x, y]) === FLOOR ? FLOOR : GOLD,
      ),
    ),
    seen,
    start,
    position: [start[0] + position[0], start[1] + position[1]],
    moves,
    figures: others.map((figure) => ({
      ...figure,
      gold: scores[figure.seat]?.gold ?? 0,
      isBot: game.seats[figure.seat]?.kind === "bot",
    })),
  };
}
