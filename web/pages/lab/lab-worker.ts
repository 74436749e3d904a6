// Plays an experiment away from the page, and sends the rows back in batches.
import { type Experiment, type Row, slotsOf } from "#shared/lab/experiment.ts";
import { playJob, warmUp } from "#shared/lab/jobs.ts";

const REPORT_EVERY_MS = 100;
const now = (): number => performance.now();

addEventListener(
  "message",
  async ({ data }: MessageEvent<{ experiment: Experiment; bots: string[] }>) => {
    const { experiment, bots } = data;
    const rows: Row[] = [];
    await warmUp(experiment, bots, now);
    let reportedAt = now();
    for (const slot of slotsOf(experiment)) {
      rows.push(...(await playJob(experiment, { ...slot, bots }, now)));
      if (now() - reportedAt < REPORT_EVERY_MS) continue;
      postMessage(rows.splice(0));
      reportedAt = now();
    }
    postMessage(rows);
  },
);
