import type { DungeonMap, DungeonOptions } from "./schemas.ts";
import type { Variant } from "./variants.ts";

/** For a round that is played in this process, on a map that is already in hand. */
export function localOptions(variant: Variant, map: DungeonMap): DungeonOptions {
  return { variant, pace: "turns", mapId: null, map, start: null, first: 0 };
}
