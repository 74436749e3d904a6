import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { headingOf } from "#shared/dungeon/bots/house-bots.ts";
import { sizeOf } from "#shared/dungeon/grid.ts";
import type { DungeonShapes } from "#shared/dungeon/schemas.ts";
import { ownTurns } from "#shared/dungeon/view/chase.ts";
import { overviewOf } from "#shared/dungeon/view/overview.ts";
import type { Plan } from "#shared/game/rules.ts";
import { defaultName } from "#shared/game/seats.ts";
import { isInPlay } from "#shared/game/view.ts";
import type { Trial } from "#shared/lab/trial.ts";
import { wordResult } from "#shared/lab/wording.ts";
import { counted } from "#shared/text.ts";
import { describeKnown } from "../../games/dungeon/chase/words.ts";
import { Camera } from "../../games/dungeon/picture/camera.ts";
import { boxRound, type Scene } from "../../games/dungeon/picture/scene.ts";
import { SceneCanvas } from "../../games/dungeon/picture/scene-canvas.tsx";
import { ZoomButtons } from "../../games/dungeon/picture/zoom-buttons.tsx";
import { describeSurroundings } from "../../games/dungeon/pilot/describe.ts";
import { overviewScene } from "./overview-scene.ts";

interface LaneProps {
  id: string;
  name: string;
  trial: Trial<DungeonShapes>;
  plan: Plan;
  /** The trial changes in place, so this is what tells the lane to draw again. */
  version: number;
  canZoom?: boolean;
  /** Its steps are then told in words. */
  isPaused: boolean;
}

/** The whole map, lit only where the bot has seen it. */
function sceneOf({ id, trial, plan }: LaneProps): Scene {
  const overview = overviewOf(trial);
  const { start } = overview;
  const { view } = trial.game;
  const heading = isInPlay(trial.game) && !view.chase ? headingOf(id, view, plan) : undefined;
  return {
    ...overviewScene(overview, view),
    outlined: heading && boxRound([start[0] + heading[0], start[1] + heading[1]]),
  };
}

function wordProgress({ id, trial }: LaneProps): string {
  const { gold, goal, scores, chase } = trial.game.view;
  const taken = chase ? counted(ownTurns(chase), "turn") : counted(scores[0]?.moves ?? 0, "move");
  if (isInPlay(trial.game)) return `${gold} of ${goal} gold · ${taken}`;
  const { result, dungeon } = trial.row(id, 0);
  // Par is for getting out, and a villain has a quicker way to win.
  const par =
    chase?.role === "villain" ? "" : ` · par ${dungeon?.isBestExact ? "" : "≥"}${dungeon?.best}`;
  return `${wordResult(result)} · ${taken}${par}`;
}

/** One bot in its round. */
export function Lane(props: LaneProps): VNode {
  const { name, trial, canZoom, isPaused } = props;
  const progress = wordProgress(props);
  const { view } = trial.game;
  const surroundings = (): string =>
    `In its place: ${view.chase ? describeKnown(view, view.chase) : describeSurroundings(view, defaultName)}`;
  const [camera] = useState(() => (canZoom ? new Camera(true) : undefined));
  const { width, height } = sizeOf(trial.setup.options.map.rows);
  const isOver = !isInPlay(trial.game);
  return (
    <figure class="cave lane" style={{ "--shape": `${width + 1} / ${height + 1}` }}>
      <figcaption class="purse">
        <strong>{name}</strong>
        <span>{progress}</span>
      </figcaption>
      <div class="window">
        <SceneCanvas scene={sceneOf(props)} label={`What ${name} has seen`} camera={camera} />
        {camera && <ZoomButtons camera={camera} />}
      </div>
      <span class="spoken" role="status">
        {(isOver || isPaused) && `${name}: ${progress}. ${isOver ? "" : surroundings()}`}
      </span>
    </figure>
  );
}
