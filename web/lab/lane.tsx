import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GOLD, type Point, sizeOf } from "../../shared/dungeon/grid.ts";
import { headingOf } from "../../shared/dungeon/house-bots.ts";
import { type DungeonShapes, isInside, playerIn, tileFor } from "../../shared/dungeon/state.ts";
import { defaultName } from "../../shared/game/charter.ts";
import type { Plan } from "../../shared/game/rules.ts";
import type { Trial } from "../../shared/lab/trial.ts";
import { wordResult } from "../../shared/lab/wording.ts";
import { counted } from "../../shared/text.ts";
import { describeSurroundings } from "../dungeon/describe.ts";
import { Camera } from "../dungeon/picture/camera.ts";
import { boxRound, groundOf, type Scene, walk } from "../dungeon/picture/scene.ts";
import { SceneCanvas } from "../dungeon/picture/scene-canvas.tsx";
import { ZoomButtons } from "../dungeon/picture/zoom-buttons.tsx";

/** So that a frame costs no more late in a long round. */
const LONGEST_TRAIL = 500;

interface LaneProps {
  id: string;
  trial: Trial<DungeonShapes>;
  plan: Plan;
  /** The trial changes in place, so this is what tells the lane to draw again. */
  steps: number;
  canZoom?: boolean;
  /** Its steps are then told in words. */
  isPaused: boolean;
}

function trailTo([x, y]: Point, moves: string): Point[] {
  const { position, route } = walk([0, 0], moves.slice(-LONGEST_TRAIL));
  return route.map(([dx, dy]) => [x + dx - position[0], y + dy - position[1]]);
}

/** The whole map, lit only where the bot has seen it. */
function sceneOf({ id, trial, plan }: LaneProps): Scene {
  const state = trial.round.state.position;
  const player = playerIn(state, 0);
  const { start, memory } = player;
  const rows = state.rows.map((row, y) =>
    row.replaceAll(GOLD, (_, x: number) => tileFor(state, player, [x, y])),
  );
  const heading = trial.isOver ? undefined : headingOf(id, trial.view, plan);
  return {
    ...groundOf(rows),
    seen: { ...memory, left: memory.left + start[0], top: memory.top + start[1] },
    actors: state.players
      .filter(isInside)
      .map(({ seat, position, route, gold, health, items }) => ({
        seat,
        position,
        gold,
        isBot: true,
        ...(state.isArena && { health, items }),
        ...(seat === 0 && { route: trailTo(position, route) }),
      })),
    followed: 0,
    outlined: heading && boxRound([start[0] + heading[0], start[1] + heading[1]]),
  };
}

function wordProgress({ id, trial }: LaneProps): string {
  const { gold, goal, scores } = trial.view;
  if (!trial.isOver) return `${gold} of ${goal} gold · ${counted(scores[0]?.moves ?? 0, "move")}`;
  const { moves, result, dungeon } = trial.row(id, 0);
  return `${wordResult(result)} · ${counted(moves, "move")} · par ${dungeon?.isBestExact ? "" : "≥"}${dungeon?.best}`;
}

/** One bot in its round. */
export function Lane(props: LaneProps): VNode {
  const { id, trial, canZoom, isPaused } = props;
  const progress = wordProgress(props);
  const surroundings = (): string =>
    `In its place: ${describeSurroundings(trial.view, defaultName)}`;
  const [camera] = useState(() => (canZoom ? new Camera(true) : undefined));
  const { width, height } = sizeOf(trial.round.state.position.rows);
  return (
    <figure class="cave lane" style={{ "--shape": `${width + 1} / ${height + 1}` }}>
      <figcaption class="purse">
        <strong>{id}</strong>
        <span>{progress}</span>
      </figcaption>
      <div class="window">
        <SceneCanvas scene={sceneOf(props)} label={`What ${id} has seen`} camera={camera} />
        {camera && <ZoomButtons camera={camera} />}
      </div>
      <span class="spoken" role="status">
        {(trial.isOver || isPaused) && `${id}: ${progress}. ${trial.isOver ? "" : surroundings()}`}
      </span>
    </figure>
  );
}
