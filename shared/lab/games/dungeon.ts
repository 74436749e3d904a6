import { generateMap } from "../../dungeon/generate/generate.ts";
import { DIRECTIONS, GOLD, WALL } from "../../dungeon/grid.ts";
import { type BestRoute, RouteFinder } from "../../dungeon/map/best-route.ts";
import { countTiles } from "../../dungeon/map/survey.ts";
import { dungeonRules, localOptions } from "../../dungeon/rules/rules.ts";
import type { DungeonAction, DungeonMap, DungeonShapes } from "../../dungeon/schemas.ts";
import { VARIANTS, type Variant } from "../../dungeon/variants.ts";
import { recall } from "../../dungeon/view/memory.ts";
import { unwrap } from "../../game/result.ts";
import { checkRoom } from "../../game/round.ts";
import { LIMITS } from "../../limits.ts";
import {
  type Experiment,
  type LabGame,
  type Scenario,
  type Slot,
  seedOf,
  type TrialRules,
} from "../experiment.ts";

/** Far more than a bot with a memory needs, and often enough for one without. */
const TRIES_A_TILE = 20;
const LEAST_LIMIT = 2000;

const ACTIONS = new Map<string, DungeonAction>([
  ["*", { type: "pickup" }],
  [".", { type: "endturn" }],
  ["?", { type: "look" }],
  ["_", { type: "wait" }],
  ["!", { type: "exit" }],
  ...DIRECTIONS.flatMap((direction, index): [string, DungeonAction][] => [
    [direction, { type: "move", direction }],
    [direction.toLowerCase(), { type: "attack", direction }],
    [String(index), { type: "gift", direction }],
  ]),
]);

const LETTERS = new Map([...ACTIONS].map(([letter, action]) => [keyOf(action), letter]));

function keyOf(action: DungeonAction): string {
  return "direction" in action ? action.type + action.direction : action.type;
}

function shorten(action: DungeonAction): string {
  return action.type === "move" ? action.direction : (LETTERS.get(keyOf(action)) ?? "");
}

/** Every player plays a slot in turn, so the latest map is worth keeping with its routes. */
let latest:
  | { key: DungeonMap | string; map: DungeonMap; finder: RouteFinder; tiles: number }
  | undefined;

function mapFor(experiment: Experiment, slot: Slot): NonNullable<typeof latest> {
  const scenario = experiment.scenarios[slot.scenario];
  if (!scenario || "heap" in scenario) throw new Error("This scenario is no dungeon");
  const seed = seedOf(experiment, slot);
  const source = "layouts" in scenario ? scenario.layouts[slot.run] : scenario;
  if (!source) throw new Error("This scenario has no such run");
  const key = "map" in source ? source.map : JSON.stringify([seed, source.recipe]);
  if (latest?.key !== key) {
    const map = "map" in source ? source.map : unwrap(generateMap(source.recipe, seed));
    const tiles = map.rows.join("").length - countTiles(map.rows, WALL);
    latest = { key, map, finder: new RouteFinder(map), tiles };
  }
  return latest;
}

function trialRules(experiment: Experiment, slot: Slot): TrialRules<DungeonShapes> {
  const { map, finder, tiles } = mapFor(experiment, slot);
  const { hasVillain, isBlind } = VARIANTS[experiment.variant];
  const seats = experiment.against.length + 1;
  const first = hasVillain ? Number(experiment.role === "villain") : slot.run % seats;
  const scenario = experiment.scenarios[slot.scenario];
  const set = scenario && "layouts" in scenario ? scenario : undefined;
  const start = set?.layouts[slot.run]?.start ?? null;
  return {
    options: { ...localOptions(experiment.variant, map), first, start },
    usualLimit:
      set?.maxMoves ??
      Math.min(Math.max(TRIES_A_TILE * tiles, LEAST_LIMIT), LIMITS.actionsPerRound),
    faultIn({ memory, position, gold, goal }, { type }, verdict, after) {
      if (!verdict.ok) return verdict.error.code === "wall" ? 0 : undefined;
      if (type === "move" && after.chase?.latest?.succeeded === false) return 0;
      return type === "move" && gold < goal && recall(memory, position) === GOLD ? 1 : undefined;
    },
    // Where a look costs as much as a step, it is turns that tell players apart.
    isMove: ({ type }) => isBlind || type === "move",
    shorten,
    expand: (actions) => [...actions].flatMap((letter) => ACTIONS.get(letter) ?? []),
    describe(reveal) {
      const start = reveal?.routes[0]?.start ?? [0, 0];
      const { moves, isExact } = parOf(finder.from(start), map, experiment.variant);
      return { start, tiles, best: moves, isBestExact: isExact };
    },
  };
}

/** The best route as the lab counts it. In the chase, each pickup and the exit take a turn too. */
export function parOf(best: BestRoute, { win }: DungeonMap, variant: Variant): BestRoute {
  return VARIANTS[variant].isBlind ? { ...best, moves: best.moves + win + 1 } : best;
}

/** Why these rivals cannot be met in this scenario, if they cannot. */
export function checkScenario(
  scenario: Scenario,
  variant: Variant,
  against: string[],
): string | undefined {
  if ("heap" in scenario || "layouts" in scenario) return undefined;
  // Of the styles, a maze of the least size has the fewest tiles.
  const map =
    "map" in scenario
      ? scenario.map
      : unwrap(generateMap({ ...scenario.recipe, style: "maze" }, ""));
  const crowded = checkRoom(dungeonRules, localOptions(variant, map), against.length + 1);
  return crowded && `${scenario.label}: ${crowded.error.message}`;
}

export const dungeonLab: LabGame<DungeonShapes> = {
  noun: "map",
  faultNames: ["walls hit", "gold passed"],
  hasPar: true,
  smallScenario: { label: "", recipe: { style: "caves", width: 20, height: 12 } },
  title: (variant) => `The dungeon, ${variant}`,
  usualPlayers: (variant) => VARIANTS[variant].lab,
  noteOn: (names, { variant }) =>
    VARIANTS[variant].tactics === "fight" &&
    names.includes("Explorer") &&
    `In the ${variant}, Explorer plays as Clever does.`,
  trialRules,
};
