import maps from "virtual:maps";
import { ok, type Result, refuse } from "../../game/result.ts";
import { listed, quote } from "../../text.ts";
import { DAILY_MAP, RANDOM_MAP } from "../generate/styles.ts";
import { ITEMS } from "../grid.ts";
import type { DungeonMap } from "../schemas.ts";

/** The files of maps/ by id, smallest first. */
export const bundledMaps: ReadonlyMap<string, DungeonMap> = new Map(maps);

export function containsItems({ rows }: DungeonMap): boolean {
  return [...ITEMS].some((item) => rows.some((row) => row.includes(item)));
}

export function bundledMap(id: string): Result<DungeonMap> {
  const map = bundledMaps.get(id);
  if (map) return ok(map);
  const known = listed([...bundledMaps.keys(), RANDOM_MAP, DAILY_MAP], "or");
  return refuse("unknown_map", `There is no bundled map ${quote(id)}. Use ${known}.`);
}
