// Plays an experiment away from the page, and sends the rows back in batches.
import { type Experiment, type Row, slotsOf } from "#shared/lab/experiment.ts";
import { playJob, warmUp } from "#shared/lab/jobs.ts";

const REPORT_EVERY_MS = 100;
const now = (): number => performance.now();

async function measure({
  experiment,
  bots,
}: {
  experiment: Experiment;
  bots: string[];
}): Promise<void> {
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
}

// The page hears of an error, but not of a rejection.
addEventListener("message", ({ data }) => measure(data).catch(reportError));
