import "./debugger.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ok, type Result } from "#shared/game/result.ts";
import { counted } from "#shared/text.ts";
import { gameOf, type RoundOrder } from "#shared/workshop/order.ts";
import { useKeys } from "../../../browser/keys.ts";
import { listingOf } from "../../../games/registry.ts";
import type { GameUi } from "../../../play/game-ui.ts";
import { type Playhead, usePlayhead } from "../../../play/replay/playhead.ts";
import { commandsOf, Transport } from "../../../play/replay/replay-controls.tsx";
import { Button } from "../../../ui/controls.tsx";
import { NOT_LOADED, Unloaded, useLoaded } from "../../../ui/loading.tsx";
import type { LineMark } from "../editor/line-mark.ts";
import { Run } from "../runner/run.ts";
import { LoopLap } from "./loop-lap.tsx";
import { outcomeOf } from "./outcome.ts";
import { Printed } from "./printed.tsx";
import { RunBoard } from "./run-board.tsx";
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
  onLine(mark: LineMark | undefined): void;
}

/** Shows a run at any of its steps, and goes both ways. */
export function Debugger({ run, order, name, stopAt, judge, onLine }: DebuggerProps): VNode {
  const timeline = useTimeline(run, order, name, judge);
  const ui = useGameUi(timeline);
  const playhead = useRunPlayhead(timeline, run, stopAt);
  const { count, isPlaying, stepTo } = playhead;
  const { lap, steps } = timeline;
  const ending = timeline.run.ending.value;
  const outcome = useMemo(
    () => ending && outcomeOf(timeline, ui?.ok ? ui.value : undefined),
    [timeline, ending, ui],
  );
  const mark = markAt(timeline, count);
  useLayoutEffect(() => onLine(mark), [run, JSON.stringify(mark)]);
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
      tabIndex={-1}
      onKeyDown={useOwnKeys(playhead)}
    >
      <div class={lap ? "debugger-panes with-loop" : "debugger-panes"}>
        <div class={`run-outcome ${outcome?.tone ?? "calm"}`}>
          <p role="status">
            <strong>{outcome?.headline ?? (run ? "Running…" : "Ready")}</strong>{" "}
            {outcome?.detail ?? (run ? "" : "Press Run, and your bot plays this round.")}
          </p>
          {outcome && !timeline.isEnd(count) && (
            <Button text="Go there" kind="small" onClick={showEnd} />
          )}
          {ui && !ui.ok && <Unloaded refused={ui} />}
        </div>
        <RunBoard timeline={timeline} count={count} ui={ui?.ok ? ui.value : undefined} />
        <StepDetails timeline={timeline} count={count} />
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
        {!isPlaying && steps > 0 && wordStep({ timeline, count })}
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

/** Each new run shows its first step as soon as it has one, and plays on from there. */
function useRunPlayhead(
  { steps, length }: Timeline,
  run: Run | undefined,
  stopAt?: number,
): Playhead {
  const [sought, setSought] = useState({ run, count: stopAt ?? 1 });
  const playhead = usePlayhead({
    count: Math.min(sought.run === run ? sought.count : (stopAt ?? 1), length),
    length,
    onSeek: (count) => setSought({ run, count }),
    isGrowing: length === steps,
    usualSpeed: steps <= 12 ? 3 : steps <= 400 ? 10 : 30,
  });
  useLayoutEffect(() => {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    playhead.setPlaying(run !== undefined && !isStill && !stopAt);
  }, [run]);
  return playhead;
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

/** The replay's keys, but only while the focus is in the debugger, since the page has an editor too. */
function useOwnKeys(playhead: Playhead): (event: KeyboardEvent) => void {
  const commands = commandsOf(playhead);
  useKeys(commands.map(({ keys, does }) => ({ keys, does: `In the debugger: ${does}` })));
  return (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    const command = commands.find(({ keys }) => keys[0] === (key === " " ? "Space" : key));
    const owners = key === " " ? "button, summary, input, [tabindex='0']" : "input, [tabindex='0']";
    const isOwned = target instanceof Element && target.closest(owners);
    if (!command || isOwned || altKey || ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    command.run();
  };
}
