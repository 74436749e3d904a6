import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { grouped } from "#shared/text.ts";
import { deferred, NOT_LOADED } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Measurement, type Order } from "./measurement.ts";

const Report = deferred(async () => (await import("./report.tsx")).Report);

/** How far a measurement has come, and then its report. */
export function Measure({ order }: { order: Order }): VNode {
  const { total, done, results, hasFailed } = useMemo(() => Measurement.of(order), [order]);
  if (results.value) return <Report results={results.value} />;
  return (
    <div class="card stack">
      <progress max={total} value={done.value} aria-label="Rounds played" />
      <small>
        {grouped(done.value)} of {grouped(total)} rounds
      </small>
      {hasFailed.value && <Notice message={NOT_LOADED.error.message} />}
    </div>
  );
}
