import { type Signal, signal } from "@preact/signals";
import { ok, type Result, refuse } from "#shared/game/result.ts";
import { type Row, slotsOf } from "#shared/lab/experiment.ts";
import { ownName } from "#shared/lab/names.ts";
import type { Results } from "#shared/lab/summary.ts";
import type { PlayOrder } from "#shared/workshop/order.ts";
import type { Source } from "#shared/workshop/record.ts";
import { Measurement, type Order } from "../../lab/measurement.ts";
import { runner } from "../runner/runner.ts";

export interface Bot {
  source: Source;
  name: string;
  /** Its id. */
  author: string;
}

export interface Measured {
  /** Of every player, the student's bot last. */
  results: Results;
  /** The student's bot's. */
  rows: Row[];
}

const STOPPED = refuse("stopped", "It was stopped before every round had been played.");
const NO_LAB = refuse(
  "not_loaded",
  "The house bots could not be loaded. Check your connection, and try again.",
);

/** A student's bot plays an experiment in its sandbox, while the house bots play it in the lab's worker. */
export class BotMeasurement {
  readonly total: number;
  readonly ended: Signal<Result<Measured> | undefined> = signal();
  private readonly house: Measurement;
  private readonly played = signal(0);
  /** The runner may since have gone on to something else, which is not ours to stop. */
  private hasRunner = true;

  constructor(
    readonly bot: Bot,
    /** The page's game, from which the plan was made. */
    readonly order: PlayOrder,
    private readonly plan: Order,
  ) {
    this.house = new Measurement(plan);
    this.total = this.house.total + slotsOf(plan.experiment).length;
    this.house.ended.catch(() => this.end(NO_LAB));
    void this.play();
  }

  get done(): number {
    return this.house.done.value + this.played.value;
  }

  stop(): void {
    this.end(STOPPED);
  }

  private async play(): Promise<void> {
    const { source, author } = this.bot;
    const { experiment } = this.plan;
    const name = ownName(experiment, this.bot.name);
    const onRow = (): unknown => this.played.value++;
    const played = await runner.play(source, experiment, author, { name, onRow });
    this.hasRunner = false;
    if (!played.ok) return this.end(played);
    await this.house.ended.catch(() => undefined);
    const theirs = this.house.results.peek();
    if (!theirs) return;
    const rows = played.value.map(({ row }) => row);
    const players = [...theirs.players, name];
    this.end(ok({ results: { ...theirs, players, rows: [...theirs.rows, ...rows] }, rows }));
  }

  private end(result: Result<Measured>): void {
    if (this.ended.peek()) return;
    this.ended.value = result;
    this.house.stop();
    if (this.hasRunner) runner.stop();
  }
}
