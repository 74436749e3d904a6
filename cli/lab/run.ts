import {
  allPrinted,
  type Experiment,
  type Row,
  type Slot,
  slotsOf,
} from "#shared/lab/experiment.ts";
import { wordResult } from "#shared/lab/wording.ts";
import { counted, printable } from "#shared/text.ts";
import { wasTooSlow } from "../program/program.ts";
import { tell } from "../terminal/output.ts";
import { inLanes, playHouseBots } from "./house-pool.ts";
import type { Journal } from "./journal.ts";
import { type Probe, probesOfMaps, stagesOf } from "./probes.ts";
import {
  type Entrant,
  type ProgramRound,
  playProgram,
  type RoundFlags,
  unplayedRow,
} from "./programs.ts";
import { Progress } from "./progress.ts";

/** Of a failed round's stderr, when there is no journal to keep all of it. */
const LINES_SHOWN = 12;
/** After timing out alone this often in a row, and in one way, a program cannot blame the machine. */
const RETRIES_IN_VAIN = 3;

interface LabRun {
  experiment: Experiment;
  bots: string[];
  entrants: Entrant[];
  width: number;
  journal: Journal | undefined;
  flags: RoundFlags;
  /**
   * The seconds that a program's rounds may take in all, but for those in which it hangs. One that
   * is past this or its time for a round gets as long again alone. What it has not played by then has no row.
   */
  programTimeout?: number;
  /** Each row has its program's output, which is then not shown or logged. */
  keepsOutput?: boolean;
}

const keyOf = (player: string, { scenario, run }: Slot): string => `${scenario} ${run} ${player}`;

/** Plays every round that the journal does not have yet, and gives them all. */
export function runExperiment(lab: LabRun): Promise<Row[]> {
  return new Runner(lab).run();
}

class Runner {
  private readonly rows: Map<string, Row>;
  private readonly slots: Slot[];
  private readonly progress: Progress;
  /** Rows that get no second try. */
  private readonly settled = new Set<Row | undefined>();
  private readonly hasBeenShown = new Set<string>();
  private readonly spentMs = new Map<Entrant, number>();
  private hasRetried = false;

  constructor(private readonly lab: LabRun) {
    this.rows = new Map(lab.journal?.rows.map((row) => [keyOf(row.player, row), row]));
    this.slots = slotsOf(lab.experiment);
    this.progress = new Progress(this.slots.length * (lab.bots.length + lab.entrants.length));
  }

  async run(): Promise<Row[]> {
    const { experiment, bots, entrants, width } = this.lab;
    const { rows, slots } = this;
    if (rows.size) tell(`Carrying on after ${counted(rows.size, "round")}. --fresh starts again.`);
    this.progress.show(rows.size);

    const jobs = slots
      .map((slot) => ({ ...slot, bots: bots.filter((bot) => !rows.has(keyOf(bot, slot))) }))
      .filter((job) => job.bots.length);
    await playHouseBots(experiment, jobs, width, (played) => this.keep(played));

    for (const probes of stagesOf(experiment)) {
      await this.playAll(probes.flatMap(({ sample }) => sample));
      for (const entrant of entrants) for (const probe of probes) await this.judge(entrant, probe);
    }
    await this.playAll(slots);
    for (const entrant of entrants) await this.retryTimeouts(entrant);
    const slow = entrants.filter((entrant) => this.isOutOfTime(entrant));
    if (slow.length) tell(`Trying ${slow.length} that ran out of time once more, one at a time.`);
    for (const entrant of slow) await this.carryOnAlone(entrant);
    this.progress.clear();
    return [...rows.values()];
  }

  /** It goes map by map, so that if its time runs out again, it has finished some. */
  private async carryOnAlone(entrant: Entrant): Promise<void> {
    this.spentMs.delete(entrant);
    for (const probe of probesOfMaps(this.lab.experiment)) {
      await this.playAll(probe.sample, [entrant], 1);
      await this.judge(entrant, probe);
      await this.playAll(probe.covers, [entrant], 1);
    }
  }

  private isOutOfTime(entrant: Entrant): boolean {
    const { programTimeout = Number.POSITIVE_INFINITY } = this.lab;
    return (this.spentMs.get(entrant) ?? 0) >= programTimeout * 1000;
  }

  private rowOf({ name }: Entrant, slot: Slot): Row | undefined {
    return this.rows.get(keyOf(name, slot));
  }

  private playAll(
    slots: Slot[],
    entrants = this.lab.entrants,
    width = this.lab.width,
  ): Promise<void> {
    const rounds = slots
      .flatMap((slot) => entrants.map((entrant) => ({ ...slot, entrant })))
      .filter((round) => !this.rowOf(round.entrant, round));
    return inLanes(rounds, width, async (round) => {
      if (!this.isOutOfTime(round.entrant)) await this.play(round);
    });
  }

  /** If the probe finds the program broken, the rounds that it speaks for fail unplayed. */
  private async judge(entrant: Entrant, probe: Probe): Promise<void> {
    const sample = (): Row[] => probe.sample.flatMap((slot) => this.rowOf(entrant, slot) ?? []);
    const rest = probe.covers.filter((slot) => !this.rowOf(entrant, slot));
    if (rest.length === 0 || this.isOutOfTime(entrant) || !sample().every(probe.isBroken)) return;
    const timeouts = sample().filter(({ result }) => result === "timed_out");
    for (const row of new Map(timeouts.map((each) => [each.note, each])).values()) {
      if (!this.settled.has(row)) await this.retry(entrant, row);
      if (this.isOutOfTime(entrant) || !sample().every(probe.isBroken)) return;
    }

    const [first] = sample();
    if (!first) return;
    const note = `was not started, since it ${probe.reason}`;
    for (const row of sample()) this.settled.add(row);
    // They stay out of the journal, so a run that carries on judges the program again.
    for (const slot of rest) {
      const row = unplayedRow({ ...slot, entrant }, this.lab.experiment, first, note);
      this.rows.set(keyOf(entrant.name, slot), row);
      this.settled.add(row);
    }
  }

  private async retryTimeouts(entrant: Entrant): Promise<void> {
    const inVain = new Map<string, number>();
    for (const slot of this.slots) {
      const row = this.rowOf(entrant, slot);
      if (row?.result !== "timed_out" || this.settled.has(row)) continue;
      const before = inVain.get(row.note) ?? 0;
      if (before === RETRIES_IN_VAIN) continue;
      await this.retry(entrant, row);
      inVain.set(row.note, this.rowOf(entrant, slot)?.result === "timed_out" ? before + 1 : 0);
    }
  }

  /** It may only have been starved by the other rounds, or by something else on a busy machine. */
  private async retry(entrant: Entrant, slot: Slot): Promise<void> {
    if (!this.hasRetried) tell("Trying rounds that timed out once more, one at a time.");
    this.hasRetried = true;
    await this.play({ scenario: slot.scenario, run: slot.run, entrant });
    this.settled.add(this.rowOf(entrant, slot));
  }

  private async play(round: ProgramRound): Promise<void> {
    const { experiment, flags, keepsOutput } = this.lab;
    const { entrant } = round;
    const began = performance.now();
    const { row, output } = await playProgram(round, experiment, flags);
    if (wasTooSlow(row)) {
      this.spentMs.set(entrant, Number.POSITIVE_INFINITY);
      this.rows.delete(keyOf(entrant.name, round));
      return;
    }
    if (row.result !== "timed_out")
      this.spentMs.set(entrant, (this.spentMs.get(entrant) ?? 0) + performance.now() - began);
    this.keep([keepsOutput ? { ...row, output } : row]);
    if (!keepsOutput) this.report(row, allPrinted(output));
  }

  private keep(played: Row[]): void {
    for (const row of played) this.rows.set(keyOf(row.player, row), row);
    this.lab.journal?.add(played);
    this.progress.show(this.rows.size);
  }

  private report(row: Row, log: string): void {
    const { experiment, entrants, journal } = this.lab;
    const { player, scenario, run, result, note, brokeLimit } = row;
    const heading = `--- ${player}, ${experiment.scenarios[scenario]?.label}, run ${run + 1}: ${wordResult(result, brokeLimit)}`;
    const number = entrants.findIndex(({ name }) => name === player) + 1;
    if (log) journal?.log(number, player, `${heading}\n${log.trimEnd()}\n`);
    if (!note || this.hasBeenShown.has(player)) return;
    this.hasBeenShown.add(player);
    const end = journal ? [`It ${note}.`] : log.trimEnd().split("\n").slice(-LINES_SHOWN);
    tell([heading, ...end.map(printable)].join("\n"));
  }
}
