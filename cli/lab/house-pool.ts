import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Experiment, Row } from "#shared/lab/experiment.ts";
import type { Job } from "#shared/lab/jobs.ts";
import { PACKAGE } from "../terminal/files.ts";

/** Batches this small keep every thread busy to the end, and the progress bar moving. */
const BATCHES_A_THREAD = 25;

export async function playHouseBots(
  experiment: Experiment,
  jobs: Job[],
  width: number,
  onRows: (rows: Row[]) => void,
): Promise<void> {
  const size = Math.ceil(jobs.length / (width * BATCHES_A_THREAD));
  const batches: Job[][] = [];
  for (let from = 0; from < jobs.length; from += size) batches.push(jobs.slice(from, from + size));
  const workerData = { experiment, bots: [...new Set(jobs.flatMap(({ bots }) => bots))] };
  const threads: Worker[] = [];
  await inLanes(batches, width, async (batch, lane) => {
    threads[lane] ??= new Worker(join(PACKAGE, "dist/node/lab-thread.js"), { workerData });
    threads[lane].postMessage(batch);
    const [rows] = await once(threads[lane], "message");
    onRows(rows);
  });
  await Promise.all(threads.map((thread) => thread.terminate()));
}

/** Calls `work` with each item, at most `width` at a time. Each lane has its own number. */
export async function inLanes<Item>(
  items: readonly Item[],
  width: number,
  work: (item: Item, lane: number) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  await Promise.all(
    Array.from({ length: width }, async (_, lane) => {
      for (const item of queue) await work(item, lane);
    }),
  );
}
