import maps from "virtual:maps";
import { ok, type Result, refuse } from "../game/result.ts";
import { listed, quote } from "../text.ts";
import type { DungeonMap } from "./schemas.ts";

/** The files of maps/ by id, smallest first. */
export const bundledMaps: ReadonlyMap<string, DungeonMap> = new Map(maps);

export const DEFAULT_MAP = "cellar";

export function bundledMap(id: string): Result<DungeonMap> {
  const map = bundledMaps.get(id);
  if (map) return ok(map);
  const known = listed([...bundledMaps.keys()], "or");
  return refuse("unknown_map", `There is no bundled map ${quote(id)}. Use ${known}.`);
}
