import { type Experiment, type Row, type Slot, slotsOf } from "#shared/lab/experiment.ts";
import { wordResult } from "#shared/lab/wording.ts";
import { counted, grouped, printable } from "#shared/text.ts";
import type { PlayerFlags } from "../program/limits.ts";
import { pin, roomToPin, tell } from "../terminal/output.ts";
import { inLanes, playHouseBots } from "./house-pool.ts";
import type { Journal } from "./journal.ts";
import { type Entrant, type ProgramRound, playProgram } from "./programs.ts";

/** Of a failed round's stderr, when there is no journal to keep all of it. */
const LINES_SHOWN = 12;
/** After timing out alone this often in a row, a program cannot blame the machine. */
const RETRIES_IN_VAIN = 3;

interface LabRun {
  experiment: Experiment;
  bots: string[];
  entrants: Entrant[];
  width: number;
  journal: Journal | undefined;
  flags: PlayerFlags;
}

/** Plays every round that the journal does not have yet, and gives them all. */
export async function runExperiment(lab: LabRun): Promise<Row[]> {
  const { experiment, bots, entrants, width, journal, flags } = lab;
  const keyOf = (player: string, { scenario, run }: Slot): string => `${scenario} ${run} ${player}`;
  const rows = new Map(journal?.rows.map((row) => [keyOf(row.player, row), row]));
  const slots = slotsOf(experiment);
  if (rows.size) tell(`Carrying on after ${counted(rows.size, "round")}.`);
  const progress = new Progress(slots.length * (bots.length + entrants.length));
  progress.show(rows.size);

  function keep(played: Row[]): void {
    for (const row of played) rows.set(keyOf(row.player, row), row);
    journal?.add(played);
    progress.show(rows.size);
  }

  const hasBeenShown = new Set<string>();
  function report({ player, scenario, run, result, note }: Row, log: string): void {
    const heading = `--- ${player}, ${experiment.scenarios[scenario]?.label}, run ${run + 1}: ${wordResult(result)}`;
    const number = entrants.findIndex(({ name }) => name === player) + 1;
    if (log) journal?.log(number, player, `${heading}\n${log.trimEnd()}\n`);
    if (!note || hasBeenShown.has(player)) return;
    hasBeenShown.add(player);
    const end = journal ? [] : log.trimEnd().split("\n").slice(-LINES_SHOWN);
    tell([heading, ...end.map(printable)].join("\n"));
  }

  async function play(round: ProgramRound): Promise<void> {
    const { row, log } = await playProgram(round, experiment, flags);
    report(row, log);
    keep([row]);
  }

  const jobs = slots.map((slot) => ({
    ...slot,
    bots: bots.filter((bot) => !rows.has(keyOf(bot, slot))),
  }));
  await playHouseBots(
    experiment,
    jobs.filter((job) => job.bots.length),
    width,
    keep,
  );

  const rounds = slots.flatMap((slot) => entrants.map((entrant) => ({ ...slot, entrant })));
  const resultOf = (round: ProgramRound): Row["result"] | undefined =>
    rows.get(keyOf(round.entrant.name, round))?.result;
  await inLanes(
    rounds.filter((round) => !resultOf(round)),
    width,
    play,
  );

  // It may only have been starved by the other rounds, or by something else on a busy machine.
  const late = rounds.filter((round) => resultOf(round) === "timed_out");
  if (late.length) tell("Trying the rounds that timed out once more, one at a time.");
  const inVain = new Map<Entrant, number>();
  for (const round of late) {
    const before = inVain.get(round.entrant) ?? 0;
    if (before === RETRIES_IN_VAIN) continue;
    await play(round);
    inVain.set(round.entrant, resultOf(round) === "timed_out" ? before + 1 : 0);
  }
  progress.clear();
  return [...rows.values()];
}

const REDRAW_MS = 100;
const WIDEST = 40;

/** A bar at the foot of a terminal. In a pipe it says nothing. */
class Progress {
  private drawnAt = 0;

  constructor(private readonly total: number) {}

  show(done: number): void {
    if (!process.stderr.isTTY || Date.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = Date.now();
    const caption = ` ${grouped(done)} of ${grouped(this.total)} rounds`;
    const width = Math.max(Math.min(roomToPin(0).width - caption.length, WIDEST), 0);
    pin(["█".repeat(Math.floor((width * done) / this.total)).padEnd(width, "░") + caption]);
  }

  clear(): void {
    if (process.stderr.isTTY) pin([]);
  }
}
