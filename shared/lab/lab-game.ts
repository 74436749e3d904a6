import type { Variant } from "../dungeon/variants.ts";
import type { Result } from "../game/result.ts";
import type { Shapes } from "../game/rules.ts";
import type { Experiment, Row, Scenario, Slot } from "./experiment.ts";

/** All that the lab needs to know of one kind of game. Its entry in the registry has it. */
export interface LabGame<T extends Shapes> {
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
  /** What a reader of the results must know about these bots. */
  noteOn(bots: string[], experiment: Experiment): string | false;
  trialRules(experiment: Experiment, slot: Slot): TrialRules<T>;
}

/** How one round is set up and counted. */
export interface TrialRules<T extends Shapes> {
  options: T["options"];
  usualLimit: number;
  /** Which fault this is, if any. `before` is the view that the action was chosen from. */
  faultIn(before: T["view"], action: T["action"], verdict: Result<void>): 0 | 1 | undefined;
  isMove(action: T["action"]): boolean;
  shorten(action: T["action"]): string;
  expand(actions: string): T["action"][];
  describe?(reveal: T["reveal"] | null): Row["dungeon"];
}
