import { definitionOf, labOf } from "../registry.ts";
import { playRound } from "../session/player.ts";
import type { Experiment, Row, Slot } from "./experiment.ts";
import { Trial } from "./trial.ts";

/** A slot, and the house bots that have yet to play it. */
export interface Job extends Slot {
  bots: string[];
}

export async function playJob(experiment: Experiment, job: Job, now: () => number): Promise<Row[]> {
  const rows: Row[] = [];
  for (const id of job.bots) {
    const trial = new Trial(definitionOf(experiment.rules), labOf(experiment), experiment, job);
    const bot = trial.houseBot(id, now);
    await playRound(trial, bot);
    rows.push(trial.row(id, bot.thinkingMs));
  }
  return rows;
}

const WARM_UP_MS = 60;

/** Code is slow until it has been compiled, which would make the first map look the hardest to think about. */
export async function warmUp(
  experiment: Experiment,
  bots: string[],
  now: () => number,
): Promise<void> {
  const scenarios = [labOf(experiment).smallScenario];
  for (const bot of bots) {
    for (let run = 0, began = now(); now() - began < WARM_UP_MS; run++) {
      await playJob({ ...experiment, scenarios }, { scenario: 0, run, bots: [bot] }, now);
    }
  }
}
