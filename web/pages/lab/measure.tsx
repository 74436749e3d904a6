import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "#shared/text.ts";
import { deferred, Unloaded, useLoaded } from "../../ui/loading.tsx";
import { Measurement, type Order } from "./measurement.ts";

const Report = deferred(async () => (await import("./report.tsx")).Report);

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
      <progress max={total} value={done.value} aria-label="Rounds played" />
      <small>
        {grouped(done.value)} of {grouped(total)} rounds
      </small>
      {hasFailed.value && !ended?.ok && <Unloaded refused={ended} />}
    </div>
  );
}
