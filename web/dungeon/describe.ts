import { DIRECTION_NAMES } from "../../shared/dungeon/grid.ts";
import { openWays } from "../../shared/dungeon/paths.ts";
import type { DungeonView } from "../../shared/dungeon/schemas.ts";
import { listed } from "../../shared/text.ts";

/** The picture's text alternative. */
export function describeSurroundings({ memory, position }: DungeonView): string {
  const ways = openWays(memory, position).map((way) => DIRECTION_NAMES[way]);
  return `The dungeon around you. You can go ${listed(ways, "or")}.`;
}
