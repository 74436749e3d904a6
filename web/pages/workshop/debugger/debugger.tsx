import "./debugger.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ok, type Result } from "#shared/game/result.ts";
import { counted } from "#shared/text.ts";
import { gameOf, type RoundOrder } from "#shared/workshop/order.ts";
import { listingOf } from "../../../games/registry.ts";
import type { GameUi } from "../../../play/game-ui.ts";
import { Transport } from "../../../play/replay/replay-controls.tsx";
import { NOT_LOADED, useLoaded } from "../../../ui/loading.tsx";
import type { LineMark } from "../editor/line-mark.ts";
import { Run } from "../runner/run.ts";
import { LoopLap } from "./loop-lap.tsx";
import { OutcomeBar } from "./outcome-bar.tsx";
import { Printed } from "./printed.tsx";
import { RunBoard } from "./run-board.tsx";
import { useOwnKeys, useRunPlayhead } from "./run-playhead.ts";
import { StepDetails, wordPlace, wordStep } from "./step-details.tsx";
import { type Judge, Timeline } from "./timeline.ts";
import { Variables } from "./variables.tsx";

/** Steps that are indexed between two turns of the page. */
const STEPS_AT_A_TIME = 1000;

interface DebuggerProps {
  run: Run | undefined;
  /** Its round is shown, at its start, while there is no run. */
  order: RoundOrder;
  /** The bot's. */
  name: string;
  /** The step to show and wait at, in place of playing from the first. */
  stopAt?: number;
  /** A lesson's word on a finished run, in place of who won or why it stopped. */
  judge?: Judge;
  /** It pauses, and keeps its place. */
  isHidden?: boolean;
  onLine(mark: LineMark | undefined): void;
}

/** Shows a run at any of its steps, and goes both ways. */
export function Debugger(props: DebuggerProps): VNode {
  const { run, order, name, stopAt, judge, isHidden, onLine } = props;
  const timeline = useTimeline(run, order, name, judge);
  const ui = useGameUi(timeline);
  const playhead = useRunPlayhead(timeline, run, stopAt);
  const { count, isPlaying, stepTo } = playhead;
  const { lap, steps } = timeline;
  // Before the board is drawn, so that the playback is wound only forwards.
  const rivals = useMemo(() => timeline.rivalsAt(count), [timeline, count]);
  const mark = markAt(timeline, count);
  useLayoutEffect(() => onLine(mark), [run, JSON.stringify(mark)]);
  useLayoutEffect(() => {
    if (isHidden) playhead.setPlaying(false);
  }, [isHidden]);
  const root = useRef<HTMLElement>(null);

  function showEnd(): void {
    stepTo(timeline.length);
    // The button goes, and the arrow keys should still step.
    root.current?.focus({ preventScroll: true });
  }

  return (
    <section
      ref={root}
      class="debugger"
      aria-label="Debugger"
      hidden={isHidden}
      tabIndex={-1}
      onKeyDown={useOwnKeys(playhead)}
    >
      <div class={lap ? "debugger-panes with-loop" : "debugger-panes"}>
        <OutcomeBar
          timeline={timeline}
          hasRun={run !== undefined}
          ui={ui}
          onShowEnd={timeline.isEnd(count) ? undefined : showEnd}
        />
        <RunBoard timeline={timeline} count={count} ui={ui?.ok ? ui.value : undefined} />
        <StepDetails timeline={timeline} count={count} rivals={rivals} />
        <div class="run-transport" inert={steps === 0}>
          <Transport playhead={playhead} place={wordPlace({ timeline, count })} />
        </div>
        <Variables
          frames={timeline.framesAt(count)}
          before={timeline.framesAt(count - 1)}
          otherwise={wordNoFrames(timeline, count)}
        />
        {lap && <LoopLap timeline={timeline} lap={lap} count={count} onStep={stepTo} />}
        <Printed {...timeline.printsAt(count)} />
      </div>
      <p class="spoken" aria-live="polite" aria-atomic="true">
        {!isPlaying && steps > 0 && wordStep({ timeline, count, rivals })}
      </p>
    </section>
  );
}

function useTimeline(
  run: Run | undefined,
  order: RoundOrder,
  name: string,
  judge?: Judge,
): Timeline {
  const timeline = useMemo(
    () => new Timeline(run ?? new Run({ language: "python", code: "" }, order), name, judge),
    [run ?? JSON.stringify(order), name],
  );
  // A little at a time, so that a leap to the end of a long run finds it done.
  useEffect(() => {
    let timer = setTimeout(function readOn(): void {
      timeline.readTo(timeline.read + STEPS_AT_A_TIME);
      if (timeline.read < timeline.steps) timer = setTimeout(readOn);
    });
    return () => clearTimeout(timer);
  }, [timeline, timeline.steps]);
  return timeline;
}

/** It loads while the student is still reading, or typing. */
function useGameUi({ run }: Timeline): Result<GameUi> | undefined {
  const { rules } = gameOf(run.order);
  const { options } = run.conversation.session.game;
  return useLoaded(
    async () => {
      const ui = await listingOf(rules)?.load();
      await ui?.prepare?.(options);
      return ui ? ok(ui) : NOT_LOADED;
    },
    `${rules} ${Reflect.get(options, "variant")}`,
  );
}

function wordNoFrames(timeline: Timeline, count: number): string {
  const kept = timeline.run.steps.findIndex(({ frames }) => frames.length === 0);
  return timeline.stepAt(count) && kept > 0
    ? `Lines and variables were kept for the first ${counted(kept, "step")} only.`
    : "None.";
}

function markAt(timeline: Timeline, count: number): LineMark | undefined {
  const line = timeline.lineAt(count);
  const problem = timeline.isEnd(count) ? timeline.problem : undefined;
  if (!line) return undefined;
  return problem && problem.kind !== "stopped"
    ? { line, column: problem.column, isError: true, message: problem.message }
    : { line, isError: false };
}
