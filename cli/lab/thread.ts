// A worker thread of the lab. It plays each batch of jobs that it is sent, and sends back the rows.
import { parentPort, workerData } from "node:worker_threads";
import type { Experiment, Row } from "#shared/lab/experiment.ts";
import { type Job, playJob, warmUp } from "#shared/lab/jobs.ts";

const { experiment, bots }: { experiment: Experiment; bots: string[] } = workerData;
const now = (): number => performance.now();

await warmUp(experiment, bots, now);
parentPort?.on("message", async (jobs: Job[]) => {
  const rows: Row[] = [];
  for (const job of jobs) rows.push(...(await playJob(experiment, job, now)));
  parentPort?.postMessage(rows);
});
