import { RouteFinder } from "../dungeon/best-route.ts";
import { generateMap } from "../dungeon/generate/generate.ts";
import { DIRECTIONS, GOLD, WALL } from "../dungeon/grid.ts";
import { dungeonBots } from "../dungeon/house-bots.ts";
import { localOptions } from "../dungeon/local-options.ts";
import { countTiles } from "../dungeon/map/survey.ts";
import { recall } from "../dungeon/memory.ts";
import { dungeonRules } from "../dungeon/rules.ts";
import type { DungeonAction, DungeonMap } from "../dungeon/schemas.ts";
import { type DungeonShapes, playerIn } from "../dungeon/state.ts";
import { unwrap } from "../game/result.ts";
import { LIMITS } from "../limits.ts";
import { type Experiment, type Slot, seedOf } from "./experiment.ts";
import type { Course } from "./trial.ts";

/** Far more than a bot with a memory needs, and often enough for one without. */
const TRIES_A_TILE = 20;
const LEAST_LIMIT = 2000;

const ACTIONS = new Map<string, DungeonAction>([
  ["*", { type: "pickup" }],
  [".", { type: "endturn" }],
  ...DIRECTIONS.flatMap((direction, index): [string, DungeonAction][] => [
    [direction, { type: "move", direction }],
    [direction.toLowerCase(), { type: "attack", direction }],
    [String(index), { type: "gift", direction }],
  ]),
]);

function shorten(action: DungeonAction): string {
  if (action.type === "move") return action.direction;
  if (action.type === "attack") return action.direction.toLowerCase();
  if (action.type === "gift") return String(DIRECTIONS.indexOf(action.direction));
  return action.type === "pickup" ? "*" : ".";
}

/** Every player plays a slot in turn, so the latest map is worth keeping with its routes. */
let latest:
  | { key: DungeonMap | string; map: DungeonMap; finder: RouteFinder; tiles: number }
  | undefined;

function groundFor(experiment: Experiment, slot: Slot): NonNullable<typeof latest> {
  const ground = experiment.grounds[slot.ground];
  if (!ground || "heap" in ground) throw new Error("This ground is no dungeon");
  const seed = seedOf(experiment, slot);
  const key = "map" in ground ? ground.map : JSON.stringify([seed, ground.recipe]);
  if (latest?.key !== key) {
    const map = "map" in ground ? ground.map : unwrap(generateMap(ground.recipe, seed));
    const tiles = map.rows.join("").length - countTiles(map.rows, WALL);
    latest = { key, map, finder: new RouteFinder(map), tiles };
  }
  return latest;
}

export function dungeonCourse(experiment: Experiment, slot: Slot): Course<DungeonShapes> {
  const { map, finder, tiles } = groundFor(experiment, slot);
  const seats = experiment.against.length + 1;
  const first = slot.run % seats;
  return {
    rules: dungeonRules,
    bots: dungeonBots,
    options: { ...localOptions(experiment.variant, map), first },
    usualLimit: Math.min(Math.max(TRIES_A_TILE * tiles, LEAST_LIMIT), LIMITS.actionsPerRound),
    faultIn({ memory, position, gold, goal }, { type }, verdict) {
      if (!verdict.ok) return verdict.error.code === "wall" ? 0 : undefined;
      return type === "move" && gold < goal && recall(memory, position) === GOLD ? 1 : undefined;
    },
    isMove: ({ type }) => type === "move",
    shorten,
    expand: (actions) => [...actions].flatMap((letter) => ACTIONS.get(letter) ?? []),
    describe(round) {
      const { start } = playerIn(round.state.position, 0);
      const { moves, isExact } = finder.from(start);
      return { start, tiles, best: moves, isBestExact: isExact };
    },
  };
}
