import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Pane } from "./pane.tsx";
import type { Prints } from "./timeline.ts";

/** All that was printed until a step, with that step's own prints marked. */
export function Printed({ earlier, isCut, latest }: Prints): VNode {
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => scroller.current?.scrollTo(0, scroller.current.scrollHeight),
    [earlier, latest],
  );
  return (
    <Pane title="Printed" kind="printed" scroller={scroller}>
      {isCut && <small>Step back to see what came before this.</small>}
      {earlier || latest ? (
        <samp>
          {earlier}
          {latest && <mark>{latest}</mark>}
        </samp>
      ) : (
        <small>Nothing yet.</small>
      )}
    </Pane>
  );
}
