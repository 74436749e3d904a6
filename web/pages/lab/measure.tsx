import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Experiment, Row } from "#shared/lab/experiment.ts";
import type { Results } from "#shared/lab/summary.ts";
import { grouped } from "#shared/text.ts";
import { deferred, NOT_LOADED } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";

const Report = deferred(async () => (await import("./report.tsx")).Report);

/** Runs an experiment in a Web Worker for as long as it is on the page, and then reports on it. */
export function Measure({ experiment, bots }: { experiment: Experiment; bots: string[] }): VNode {
  const total = experiment.scenarios.length * experiment.runs * bots.length;
  const [done, setDone] = useState(0);
  const [results, setResults] = useState<Results>();
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    const rows: Row[] = [];
    const worker = new Worker(new URL("./lab-worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (): void => setFailed(true);
    worker.onmessage = ({ data }: MessageEvent<Row[]>): void => {
      rows.push(...data);
      setDone(rows.length);
      if (rows.length === total) setResults({ experiment, players: bots, rows, problems: [] });
    };
    worker.postMessage({ experiment, bots });
    return () => worker.terminate();
  }, []);

  if (results) return <Report results={results} />;
  return (
    <div class="card stack">
      <progress max={total} value={done} aria-label="Rounds played" />
      <small>
        {grouped(done)} of {grouped(total)} rounds
      </small>
      {hasFailed && <Notice message={NOT_LOADED.error.message} />}
    </div>
  );
}
