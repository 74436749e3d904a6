import { openWays } from "../../shared/dungeon/paths.ts";
import type { DungeonView } from "../../shared/dungeon/schemas.ts";
import { wordWays } from "../../shared/dungeon/view.ts";

/** The picture's text alternative. */
export function describeSurroundings({ memory, position }: DungeonView): string {
  return `The dungeon around you. ${wordWays(openWays(memory, position))}`;
}
