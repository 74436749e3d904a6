import { type Signal, signal } from "@preact/signals";
import { ok, type Result } from "#shared/game/result.ts";
import type { Experiment, Row } from "#shared/lab/experiment.ts";
import { withBotNames } from "#shared/lab/names.ts";
import type { Results } from "#shared/lab/summary.ts";

/** What to measure. Its seed decides every round, so the same order gives the same rounds. */
export interface Order {
  experiment: Experiment;
  bots: string[];
}

/** An experiment that runs in a Web Worker, whichever page the tab shows meanwhile. */
export class Measurement {
  private static latest: Measurement | undefined;

  readonly total: number;
  readonly done: Signal<number> = signal(0);
  readonly results: Signal<Results | undefined> = signal();
  readonly hasFailed: Signal<boolean> = signal(false);
  /** Rejects if the worker fails. */
  readonly ended: Promise<Result<void>>;
  private readonly seed: string;
  private readonly worker = new Worker(new URL("./lab-worker.ts", import.meta.url), {
    type: "module",
  });

  /** The one that is under way or done for this order, or else a new one in its place. */
  static of(order: Order): Measurement {
    const { latest } = Measurement;
    if (latest?.seed === order.experiment.seed && !latest.hasFailed.peek()) return latest;
    latest?.stop();
    Measurement.latest = new Measurement(order);
    return Measurement.latest;
  }

  constructor({ experiment, bots }: Order) {
    const rows: Row[] = [];
    this.seed = experiment.seed;
    this.total = experiment.scenarios.length * experiment.runs * bots.length;
    this.ended = new Promise((resolve, reject) => {
      this.worker.onerror = (error): void => {
        this.hasFailed.value = true;
        reject(error);
      };
      this.worker.onmessage = ({ data }: MessageEvent<Row[]>): void => {
        this.done.value = rows.push(...data);
        if (rows.length < this.total) return;
        this.results.value = withBotNames({ experiment, players: bots, rows, problems: [] }, bots);
        this.stop();
        resolve(ok(undefined));
      };
    });
    // It may fail before any page waits for it.
    this.ended.catch(() => undefined);
    this.worker.postMessage({ experiment, bots });
  }

  /** If it has not ended, it never will. */
  stop(): void {
    this.worker.terminate();
  }
}
