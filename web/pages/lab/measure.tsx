import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "#shared/text.ts";
import { deferred, Unloaded, useLoaded } from "../../ui/loading.tsx";
import { Measurement, type Order } from "./measurement.ts";

const Report = deferred(async () => (await import("./report.tsx")).Report);

export function RoundsPlayed({ done, total }: { done: number; total: number }): VNode {
  return (
    <>
      <progress max={total} value={done} aria-label="Rounds played" />
      <small>
        {grouped(done)} of {grouped(total)} rounds
      </small>
    </>
  );
}

/** How far a measurement has come, and then its report. */
export function Measure({ order }: { order: Order }): VNode {
  const [{ total, done, results, hasFailed }, show] = useState(() => Measurement.of(order));
  const ended = useLoaded(() => {
    const measurement = Measurement.of(order);
    show(measurement);
    return measurement.ended;
  }, order.experiment.seed);
  if (results.value) return <Report results={results.value} />;
  return (
    <div class="card stack">
      <RoundsPlayed done={done.value} total={total} />
      {hasFailed.value && !ended?.ok && <Unloaded refused={ended} />}
    </div>
  );
}
