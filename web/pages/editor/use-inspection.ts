import { useEffect, useState } from "preact/hooks";
import { LOAD_FAILED } from "../../ui/loading.tsx";
import type { Drawing, Version } from "./drawing.ts";
import type { Inspection } from "./inspect.ts";

/** The latest verdict on the drawing. Versions that come while one is being read are skipped. */
export function useInspection(drawing: Drawing): Inspection | undefined {
  const [inspection, setInspection] = useState<Inspection>();
  useEffect(() => {
    const worker = new Worker(new URL("./inspector.ts", import.meta.url), { type: "module" });
    let asked: Version | undefined;
    let isBusy = false;

    function ask(): void {
      const version = drawing.version.peek();
      if (isBusy || version === asked) return;
      [asked, isBusy] = [version, true];
      worker.postMessage([version.text, version.sketch]);
    }

    worker.onmessage = ({ data }: MessageEvent<Inspection>): void => {
      isBusy = false;
      setInspection(data);
      ask();
    };
    worker.onerror = (): unknown => dispatchEvent(new Event(LOAD_FAILED));
    const unsubscribe = drawing.version.subscribe(ask);
    return () => {
      unsubscribe();
      worker.terminate();
    };
  }, [drawing]);
  return inspection;
}
