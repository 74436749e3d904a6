import { type Experiment, type Row, type Slot, slotsOf } from "../../shared/lab/experiment.ts";
import { wordResult } from "../../shared/lab/wording.ts";
import { counted, oneLine } from "../../shared/text.ts";
import type { PlayerFlags } from "../flags.ts";
import { tell } from "../io/output.ts";
import { playHouseBots } from "./house-pool.ts";
import type { Journal } from "./journal.ts";
import { type Entrant, playPrograms } from "./programs.ts";
import { Progress } from "./progress.ts";

/** Of a failed round's stderr, when there is no journal to keep all of it. */
const LINES_SHOWN = 12;

interface Run {
  experiment: Experiment;
  bots: string[];
  entrants: Entrant[];
  width: number;
  journal: Journal | undefined;
  flags: PlayerFlags;
}

/** Plays every round that the journal does not have yet, and gives them all. */
export async function runExperiment({
  experiment,
  bots,
  entrants,
  width,
  journal,
  flags,
}: Run): Promise<Row[]> {
  const rows = [...(journal?.rows ?? [])];
  const keyOf = (player: string, { ground, run }: Slot): string => `${ground} ${run} ${player}`;
  const done = new Set(rows.map((row) => keyOf(row.player, row)));
  const slots = slotsOf(experiment);
  if (rows.length) tell(`Carrying on after ${counted(rows.length, "round")}.`);
  const progress = new Progress(slots.length * (bots.length + entrants.length), rows.length);

  function keep(played: Row[]): void {
    for (const row of played) rows.push(row);
    journal?.add(played);
    progress.add(played.length);
  }

  const hasBeenShown = new Set<string>();
  function report({ player, ground, run, result, note }: Row, log: string): void {
    const heading = `--- ${player}, ${experiment.grounds[ground]?.label}, run ${run + 1}: ${wordResult(result)}`;
    if (journal) {
      const number = entrants.findIndex(({ name }) => name === player) + 1;
      if (log) journal.log(number, player, `${heading}\n${log.trimEnd()}\n`);
    } else if (note && !hasBeenShown.has(player)) {
      hasBeenShown.add(player);
      tell([heading, ...log.trimEnd().split("\n").slice(-LINES_SHOWN).map(oneLine)].join("\n"));
    }
  }

  const jobs = slots.map((slot) => ({
    ...slot,
    bots: bots.filter((bot) => !done.has(keyOf(bot, slot))),
  }));
  await playHouseBots(
    experiment,
    jobs.filter((job) => job.bots.length),
    width,
    keep,
  );
  const entries = slots.flatMap((slot) =>
    entrants.flatMap((entrant) =>
      done.has(keyOf(entrant.name, slot)) ? [] : { ...slot, entrant },
    ),
  );
  await playPrograms(entries, {
    experiment,
    flags,
    width,
    onRound(row, log): void {
      report(row, log);
      keep([row]);
    },
    onRetry: () => tell("Trying the rounds that timed out once more, one at a time."),
  });
  progress.clear();
  return rows;
}
