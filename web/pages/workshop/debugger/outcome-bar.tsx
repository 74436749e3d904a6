import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Result } from "#shared/game/result.ts";
import type { GameUi } from "../../../play/game-ui.ts";
import { Button } from "../../../ui/controls.tsx";
import { Unloaded } from "../../../ui/loading.tsx";
import { outcomeOf } from "./outcome.ts";
import type { Outcome, Timeline } from "./timeline.ts";

const READY: Outcome = {
  tone: "calm",
  headline: "Ready",
  detail: "Press Run, and your bot plays this round.",
};
const RUNNING: Outcome = { tone: "calm", headline: "Running…", detail: "" };

interface OutcomeBarProps {
  timeline: Timeline;
  hasRun: boolean;
  ui: Result<GameUi> | undefined;
  /** Unless the end is what is shown. */
  onShowEnd: (() => void) | undefined;
}

/** How the run came out, as soon as that is known, whichever step is shown. */
export function OutcomeBar({ timeline, hasRun, ui, onShowEnd }: OutcomeBarProps): VNode {
  const ending = timeline.run.ending.value;
  const [told, tell] = useState<{ timeline: Timeline; outcome: Outcome }>();
  // After the page is painted, so that no step waits while a large map's best route is found.
  useEffect(() => {
    tell(ending && { timeline, outcome: outcomeOf(timeline, ui?.ok ? ui.value : undefined) });
  }, [timeline, ending, ui]);
  const outcome = told?.timeline.run === timeline.run ? told.outcome : undefined;
  const { tone, headline, detail } = outcome ?? (hasRun ? RUNNING : READY);
  return (
    <div class={`run-outcome ${tone}`}>
      <p role="status">
        <strong>{headline}</strong> {detail}
      </p>
      {outcome && onShowEnd && <Button text="Go there" kind="small" onClick={onShowEnd} />}
      {ui && !ui.ok && <Unloaded refused={ui} />}
    </div>
  );
}
