import { dungeonBots } from "../dungeon/house-bots.ts";
import type { Bot, Shapes } from "../game/rules.ts";
import { heapBots } from "../heap/bots.ts";
import { dungeonCourse } from "./dungeon-course.ts";
import { type Experiment, type Ground, heapGround, type Row, type Slot } from "./experiment.ts";
import { heapCourse } from "./heap-course.ts";
import { type Course, Trial } from "./trial.ts";

/** A slot, and the house bots that have yet to play it. */
export interface Job extends Slot {
  bots: string[];
}

export function courseFor(experiment: Experiment, slot: Slot): Course<Shapes> {
  return experiment.rules === "dungeon"
    ? dungeonCourse(experiment, slot)
    : heapCourse(experiment, slot);
}

export function playJob(experiment: Experiment, job: Job, now: () => number): Row[] {
  return job.bots.map((id) => {
    const trial = Trial.begin(courseFor(experiment, job), experiment, job);
    const bot = trial.seatBot(id, now);
    while (!trial.isOver) bot.step();
    return trial.row(id, bot.thinkingMs);
  });
}

const WARM_UP_MS = 60;

/** Code is slow until it has been compiled, which would make the first map look the hardest to think about. */
export function warmUp(experiment: Experiment, bots: string[], now: () => number): void {
  const { rules } = experiment;
  const ground: Ground =
    rules === "dungeon"
      ? { label: "", recipe: { style: "caves", width: 20, height: 12 } }
      : heapGround(rules);
  for (const bot of bots) {
    for (let run = 0, began = now(); now() - began < WARM_UP_MS; run++) {
      playJob({ ...experiment, grounds: [ground] }, { ground: 0, run, bots: [bot] }, now);
    }
  }
}

export function botsFor(rules: Experiment["rules"]): ReadonlyMap<string, Bot<Shapes>> {
  return rules === "dungeon" ? dungeonBots : heapBots;
}

/** The bots that are measured, and those that they meet, unless others are named. */
export function usualPlayers({ rules, variant }: Pick<Experiment, "rules" | "variant">): {
  bots: string[];
  against: string[];
} {
  if (rules !== "dungeon") return { bots: ["random", "learner", "perfect"], against: ["random"] };
  return variant === "arena"
    ? { bots: ["clever", "hunter"], against: ["clever", "hunter"] }
    : { bots: ["clever", "explorer"], against: [] };
}
