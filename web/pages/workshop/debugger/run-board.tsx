import type { VNode } from "preact";
import type { GameUi } from "../../../play/game-ui.ts";
import { boardAt } from "../../../play/replay/replay-board.tsx";
import { RunMap } from "./run-map.tsx";
import type { Timeline } from "./timeline.ts";

interface RunBoardProps {
  timeline: Timeline;
  count: number;
  ui: GameUi | undefined;
}

export function RunBoard({ timeline, count, ui }: RunBoardProps): VNode {
  const { sightings, playback } = timeline;
  if (sightings) return <RunMap {...{ timeline, sightings, count }} />;
  const board = boardAt(playback, timeline.roundStepsAt(count), 0);
  // The board announces each take, which in play would be a flood. The step says as much in words.
  return (
    <div class="run-heap" aria-hidden="true">
      {ui && <ui.Board key={JSON.stringify(board.game.options)} {...board} />}
    </div>
  );
}
