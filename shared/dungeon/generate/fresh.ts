import { pick, randomStream } from "../../game/random.ts";
import { unwrap } from "../../game/result.ts";
import type { SeedAndTime } from "../../game/world.ts";
import { startsOf } from "../map/regions.ts";
import type { DungeonOptions } from "../schemas.ts";
import { dayOf } from "./days.ts";
import { generateMap } from "./generate.ts";
import { DAILY_MAP, MAP_STYLES, RANDOM_MAP } from "./styles.ts";

/** A few minutes' walk. */
const RECIPE = { width: 31, height: 17, gold: 6, win: 4 };

/** The map with this id, if it is one that is generated on the spot. A day is UTC's. */
export function freshMap(
  id: string,
  seedAndTime: SeedAndTime,
): Pick<DungeonOptions, "map" | "start"> | undefined {
  if (id !== RANDOM_MAP && id !== DAILY_MAP) return undefined;
  const isDaily = id === DAILY_MAP;
  const seed = isDaily ? `day/${dayOf(seedAndTime.now())}` : seedAndTime.newSeed();
  const random = randomStream(seed, "fresh");
  const map = unwrap(generateMap({ ...RECIPE, style: pick(random, MAP_STYLES) }, seed));
  // On the map of the day everyone has the same start too, so that their moves can be compared.
  return isDaily
    ? { map: { ...map, name: "Map of the day" }, start: pick(random, startsOf(map)) }
    : { map: { ...map, name: "A random map" }, start: null };
}
