import { generateMap } from "../dungeon/generate/generate.ts";
import { startsOf } from "../dungeon/map/regions.ts";
import { pick, randomStream } from "../game/random.ts";
import { unwrap } from "../game/result.ts";
import type { Layout } from "../lab/experiment.ts";
import type { Challenge } from "./view.ts";

/** Small enough that a simple bot may get out, and that a projector shows it large. */
const RECIPE = { style: "rooms", width: 25, height: 15, gold: 4, win: 2 } as const;

/** Where the bots of one run race. The owner's browser and the server both make it from the seed. */
export function raceLayout(seed: string): Layout {
  const map = unwrap(generateMap(RECIPE, `race/${seed}`));
  return { map, start: pick(randomStream(seed, "race"), startsOf(map)) };
}

/** The actions that a bot may try in the race. */
export const RACE_MOVES = 300;

/** That of the latest run. A room keeps no scores of an earlier one. */
export function seedOfScores({ results }: Challenge): string | undefined {
  return results.find(({ score }) => score)?.score?.seed;
}
