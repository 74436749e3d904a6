import { useState } from "preact/hooks";
import { ok, type Refused, type Result } from "#shared/game/result.ts";
import { useLoaded } from "../../ui/loading.tsx";
import type { Drawing, Version } from "./drawing.ts";
import type { Inspection } from "./inspect.ts";

/** Shows a verdict after each change. Versions that come while one is being read are skipped. */
function inspectAlong(
  drawing: Drawing,
  show: (inspection: Inspection) => void,
  signal: AbortSignal,
): Promise<Result<void>> {
  const worker = new Worker(new URL("./inspector.ts", import.meta.url), { type: "module" });
  let asked: Version | undefined;
  let isBusy = false;

  function ask(): void {
    const version = drawing.version.peek();
    if (isBusy || version === asked) return;
    [asked, isBusy] = [version, true];
    worker.postMessage([version.text, version.sketch]);
  }

  const unsubscribe = drawing.version.subscribe(ask);
  signal.addEventListener("abort", () => {
    unsubscribe();
    worker.terminate();
  });
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }: MessageEvent<Inspection>): void => {
      isBusy = false;
      show(data);
      resolve(ok(undefined));
      ask();
    };
  });
}

/** The latest verdict on the drawing, and why there is none if its worker did not load. */
export function useInspection(drawing: Drawing): [Inspection | undefined, Refused | undefined] {
  const [inspection, setInspection] = useState<Inspection>();
  const started = useLoaded((signal) => inspectAlong(drawing, setInspection, signal), "");
  return [inspection, started?.ok ? undefined : started];
}
