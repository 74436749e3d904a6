import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { DungeonShapes } from "#shared/dungeon/schemas.ts";
import { capitalised } from "#shared/text.ts";
import { leaveFocus } from "../../../browser/focus.ts";
import { useKeys } from "../../../browser/keys.ts";
import type { TimelineProps } from "../../../play/game-ui.ts";
import { Button } from "../../../ui/controls.tsx";
import { type Gaps, gapIn, gapsOf, wordGap } from "./gap.ts";

type Props = TimelineProps<DungeonShapes>;

/** How near they came, through the whole of a replay. */
export function Timeline(props: Props): VNode | undefined {
  const gaps = useMemo(() => gapsOf(props.playback), [props.playback]);
  return gaps && <GapChart {...props} gaps={gaps} />;
}

function GapChart({ playback, game, onSeek, gaps }: Props & { gaps: Gaps }): VNode {
  const { steps, least, nearest } = gaps;
  const far = Math.max(...steps, 1);
  const count = game.version;
  const length = Math.max(playback.length, 1);
  const line = useMemo(() => steps.map((gap, step) => `${step},${far - gap}`).join(" "), [gaps]);
  const now = gapIn(playback.viewAfter(count, null).view);
  const jump = (): void => onSeek(nearest);
  useKeys([{ keys: ["N"], does: "Go to the nearest moment", run: jump }]);
  const dot = (step: number): string => `M${step} ${far - (steps[step] ?? 0)}h0`;

  return (
    <figure class="gap-chart">
      <svg
        viewBox={`0 0 ${length} ${far}`}
        preserveAspectRatio="none"
        role="img"
        aria-label="The walk between hero and villain after each step. The lower, the nearer."
      >
        <polygon points={`0,${far} ${line} ${steps.length - 1},${far}`} />
        <polyline points={line} />
        <path class="now" d={`M${count} 0V${far}`} />
        <path class="nearest" d={dot(nearest)} />
      </svg>
      <figcaption>
        <strong>{now === undefined ? "The hero is alone" : capitalised(wordGap(now))}</strong>
        <Button
          text={`Nearest: ${least ? wordGap(least) : "the catch"}`}
          kind="small"
          onMouseDown={leaveFocus}
          onClick={jump}
        />
      </figcaption>
    </figure>
  );
}
