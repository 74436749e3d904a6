import { DIRECTION_NAMES, DIRECTIONS, neighbour, WALL } from "../../shared/dungeon/grid.ts";
import { recall } from "../../shared/dungeon/memory.ts";
import type { DungeonView } from "../../shared/dungeon/schemas.ts";
import { listed } from "../../shared/text.ts";

/** The picture's text alternative. */
export function describeSurroundings({ memory, position }: DungeonView): string {
  const open = DIRECTIONS.filter((way) => recall(memory, neighbour(position, way)) !== WALL);
  return `The dungeon around you. You can go ${listed(
    open.map((way) => DIRECTION_NAMES[way]),
    "or",
  )}.`;
}
