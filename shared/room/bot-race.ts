import { generateMap } from "../dungeon/generate/generate.ts";
import { RouteFinder } from "../dungeon/map/best-route.ts";
import { startsOf } from "../dungeon/map/regions.ts";
import { unwrap } from "../game/result.ts";
import type { Layout } from "../lab/experiment.ts";
import type { Challenge } from "./view.ts";

/** Two or three rooms, with gold to spare: a bot that wanders mostly gets out, well behind one that remembers. */
const RECIPE = { style: "rooms", width: 15, height: 9, gold: 5, win: 2 } as const;

/** The actions that a bot may try in the race. */
export const RACE_MOVES = 400;

/** Where the bots of one run race. The owner's browser and the server both make it from the seed. */
export function raceLayout(seed: string): Layout {
  const map = unwrap(generateMap(RECIPE, `race/${seed}`));
  const finder = new RouteFinder(map);
  // From the start with the longest way to go, so that no race is over in a few moves.
  const { start } = startsOf(map)
    .map((start) => ({ start, moves: finder.from(start).moves }))
    .reduce((longest, each) => (each.moves > longest.moves ? each : longest));
  return { map, start };
}

/** That of the latest run. A room keeps no scores of an earlier one. */
export function seedOfScores({ results }: Challenge): string | undefined {
  return results.find(({ score }) => score)?.score?.seed;
}
