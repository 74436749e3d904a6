import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted, grouped } from "#shared/text.ts";
import { Button } from "../../../ui/controls.tsx";
import { Pane } from "./pane.tsx";
import type { Lap, Timeline } from "./timeline.ts";

interface LoopLapProps {
  timeline: Timeline;
  lap: Lap;
  count: number;
  onStep(count: number): void;
}

/** One lap of a loop: each line of code, and what it sent. */
export function LoopLap({ timeline, lap: { first, length }, count, onStep }: LoopLapProps): VNode {
  const isInLoop = count >= first && !timeline.isEnd(count);
  const current = isInLoop ? (count - first) % length : undefined;
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would move the page as well.
    const item = scroller.current?.querySelector<HTMLElement>("[aria-current]");
    scroller.current?.scrollTo(0, item ? item.offsetTop - scroller.current.clientHeight / 2 : 0);
  }, [current]);
  const next = current === undefined ? first : first + ((current + 1) % length);
  return (
    <Pane
      title={isInLoop ? `Lap ${grouped(Math.floor((count - first) / length) + 1)}` : "The loop"}
      kind="loop"
      scroller={scroller}
      extra={
        <Button
          text={isInLoop ? "Next in the lap" : "Step through a lap"}
          kind="small"
          onClick={() => onStep(next)}
        />
      }
    >
      <small>
        From step {grouped(first)} it repeats {counted(length, "step")}, on the red tiles.
      </small>
      <ol>
        {Array.from({ length }, (_, index) => {
          const line = timeline.lineAt(first + index);
          return (
            <li key={index} aria-current={index === current ? "step" : undefined}>
              <samp class="sent">{timeline.stepAt(first + index)?.sent}</samp>{" "}
              {line && (
                <small>
                  line {line}: <code>{timeline.codeOn(line)}</code>
                </small>
              )}
            </li>
          );
        })}
      </ol>
    </Pane>
  );
}
