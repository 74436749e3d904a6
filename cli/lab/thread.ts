// A worker thread of the lab. It plays each batch of jobs that it is sent, and sends back the rows.
import { parentPort, workerData } from "node:worker_threads";
import type { Experiment } from "../../shared/lab/experiment.ts";
import { type Job, playJob, warmUp } from "../../shared/lab/house.ts";

const { experiment, bots }: { experiment: Experiment; bots: string[] } = workerData;
const now = (): number => performance.now();

warmUp(experiment, bots, now);
parentPort?.on("message", (jobs: Job[]) =>
  parentPort?.postMessage(jobs.flatMap((job) => playJob(experiment, job, now))),
);
