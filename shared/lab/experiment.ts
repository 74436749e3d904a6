import { generateMap } from "../dungeon/generate/generate.ts";
import type { MapRecipe } from "../dungeon/generate/styles.ts";
import type { Point } from "../dungeon/grid.ts";
import { localOptions } from "../dungeon/local-options.ts";
import { dungeonRules } from "../dungeon/rules.ts";
import type { DungeonMap } from "../dungeon/schemas.ts";
import type { Variant } from "../dungeon/variants.ts";
import { unwrap } from "../game/result.ts";
import { checkRoom } from "../game/room.ts";
import { PEBBLES, STICKS } from "../heap/view.ts";
import { grouped } from "../text.ts";

/** Where rounds are played: on one map, on a fresh map each run, or on a heap. */
export type Ground = { label: string } & (
  | { map: DungeonMap }
  | { recipe: MapRecipe }
  | { heap: { count: number; maxTake: number; lastWins: boolean } }
);

/** Plain JSON. It decides every round's map, start and chance, whoever plays and on whichever core. */
export interface Experiment {
  rules: "dungeon" | "sticks" | "pebbles";
  variant: Variant;
  grounds: Ground[];
  runs: number;
  seed: string;
  /** The house bots that each player meets in every round. */
  against: string[];
  /** The actions that a player may try in a round; `null` for a limit that suits each ground. */
  maxMoves: number | null;
}

/** One round of an experiment, as yet with no player. */
export interface Slot {
  ground: number;
  run: number;
}

export const FAILURES = ["move_limit", "crashed", "timed_out", "gave_up"] as const;
export type Failure = (typeof FAILURES)[number];

/** What one player did in one round. */
export interface Row extends Slot {
  player: string;
  result: "won" | "lost" | Failure;
  /** Why it failed, if it did. */
  note: string;
  moves: number;
  /** `moves`, or the limit for a dungeon that it failed in, so that failing early does not look quick. */
  countedMoves: number;
  /** Actions tried, refused ones too. */
  tries: number;
  /** In the order of `faultNames`. */
  faults: [number, number];
  thinkingMs: number;
  /** The accepted actions, in short. With the seed they give the round again. */
  actions: string;
  dungeon?: { start: Point; tiles: number; best: number; isBestExact: boolean };
}

export function faultNames({ rules }: Experiment): [string, string] {
  return rules === "dungeon" ? ["walls hit", "gold passed"] : ["illegal takes", "wins thrown"];
}

/** Alone in a dungeon everyone should win, and moves tell players apart. Otherwise wins do. */
export function isJudgedByMoves({ against }: Experiment): boolean {
  return against.length === 0;
}

export function heapGround(
  rules: "sticks" | "pebbles",
  given: { count?: number; maxTake?: number } = {},
): Ground {
  const { lastWins, defaults } = rules === "sticks" ? STICKS : PEBBLES;
  const { count = defaults.count, maxTake = defaults.maxTake } = given;
  return {
    label: `${grouped(count)}, up to ${grouped(maxTake)}`,
    heap: { count, maxTake, lastWins },
  };
}

/** Why these rivals cannot be met on this ground, if they cannot. */
export function checkGround(
  ground: Ground,
  variant: Variant,
  against: string[],
): string | undefined {
  if ("heap" in ground) return undefined;
  // Of the styles, a maze of the least size has the fewest tiles.
  const map =
    "map" in ground ? ground.map : unwrap(generateMap({ ...ground.recipe, style: "maze" }, ""));
  const crowded = checkRoom(dungeonRules, localOptions(variant, map), against.length + 1);
  return crowded && `${ground.label}: ${crowded.error.message}`;
}

export function slotsOf({ grounds, runs }: Experiment): Slot[] {
  return grounds.flatMap((_, ground) =>
    Array.from({ length: runs }, (_, run) => ({ ground, run })),
  );
}

/** By the ground's label, so that adding another map changes no round on this one. */
export function seedOf({ seed, grounds }: Experiment, { ground, run }: Slot): string {
  return `${seed}/${grounds[ground]?.label}/${run}`;
}

/** "cellar", "cellar (2)": rows are told apart by these. */
export function distinct(labels: readonly string[]): string[] {
  const used = new Set<string>();
  return labels.map((label) => {
    let unused = label;
    for (let number = 2; used.has(unused); number++) unused = `${label} (${number})`;
    used.add(unused);
    return unused;
  });
}
