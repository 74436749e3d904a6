import type { MapRecipe } from "../dungeon/generate/styles.ts";
import type { Point } from "../dungeon/grid.ts";
import type { DungeonMap } from "../dungeon/schemas.ts";
import type { Role, Variant } from "../dungeon/variants.ts";
import type { Result } from "../game/result.ts";
import type { Shapes } from "../game/rules.ts";

export interface Layout {
  map: DungeonMap;
  start: Point;
}

/** Where rounds are played: on one map, on a fresh map each run, on each layout once, or on a heap. */
export type Scenario = { label: string } & (
  | { map: DungeonMap }
  | { recipe: MapRecipe }
  | { layouts: Layout[]; maxMoves: number }
  | { heap: { count: number; maxTake: number; lastWins: boolean } }
);

/** Plain JSON. It decides every round's map, start and chance, whoever plays and on whichever core. */
export interface Experiment {
  rules: "dungeon" | "sticks" | "pebbles";
  variant: Variant;
  scenarios: Scenario[];
  runs: number;
  seed: string;
  /** The house bots that each player meets in every round. */
  against: string[];
  /** The players' part in the chase, if they are not the hero. */
  role?: Role;
  /** The actions that a player may try in a round; `null` for a limit that suits each scenario. */
  maxMoves: number | null;
}

/** One round of an experiment, as yet with no player. */
export interface Slot {
  scenario: number;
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
  /** The referee stopped the program. `result` gives most such rounds as `crashed`. */
  brokeLimit?: true;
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
  /** A program's, where it is kept. */
  output?: Output;
}

/** What a program wrote in a round, besides its moves. */
export interface Output {
  /** The end of its stderr and of what the referee said of it, by the actions accepted until then. */
  prints: { after: number; text: string }[];
  /** Its lines that were commands, and those that were not. */
  commands: number;
  strays: number;
}

export function allPrinted({ prints }: Output): string {
  return prints.map(({ text }) => text).join("");
}

/** Alone in a dungeon everyone should win, and moves tell players apart. Otherwise wins do. */
export function isJudgedByMoves({ against }: Experiment): boolean {
  return against.length === 0;
}

export function slotsOf({ scenarios, runs }: Experiment): Slot[] {
  return scenarios.flatMap((each, scenario) => {
    const length = "layouts" in each ? each.layouts.length : runs;
    return Array.from({ length }, (_, run) => ({ scenario, run }));
  });
}

/** By the scenario's label, so that adding another map changes no round on this one. */
export function seedOf({ seed, scenarios }: Experiment, { scenario, run }: Slot): string {
  return `${seed}/${scenarios[scenario]?.label}/${run}`;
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

/** All that the lab needs to know of one kind of game. Its entry in the registry has it. */
export interface LabGame<T extends Shapes = Shapes> {
  /** What its scenarios are called. */
  noun: string;
  faultNames: [string, string];
  /** Each round has a best route, to measure moves against. */
  hasPar: boolean;
  /** A quick one, to warm up on. */
  smallScenario: Scenario;
  title(variant: Variant): string;
  /** The bots that are measured, and those that they meet, unless others are named. */
  usualPlayers(variant: Variant): { bots: string[]; against: string[] };
  /** What a reader of the results must know about the players of these names. */
  noteOn(names: string[], experiment: Experiment): string | false;
  trialRules(experiment: Experiment, slot: Slot): TrialRules<T>;
}

/** How one round is set up and counted. */
export interface TrialRules<T extends Shapes> {
  options: T["options"];
  usualLimit: number;
  /** Which fault this is, if any. `before` is the view that the action was chosen from. */
  faultIn(
    before: T["view"],
    action: T["action"],
    verdict: Result<void>,
    after: T["view"],
  ): 0 | 1 | undefined;
  isMove(action: T["action"]): boolean;
  shorten(action: T["action"]): string;
  expand(actions: string): T["action"][];
  describe?(reveal: T["reveal"] | null): Row["dungeon"];
}
