import "../dungeon/dungeon.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import { offsetFrom, type Point, sizeOf } from "../../shared/dungeon/grid.ts";
import { headingOf } from "../../shared/dungeon/house-bots.ts";
import { recall, UNSEEN } from "../../shared/dungeon/memory.ts";
import { type DungeonShapes, isInside, playerIn, tileFor } from "../../shared/dungeon/state.ts";
import type { Plan } from "../../shared/game/rules.ts";
import { dungeonCourse } from "../../shared/lab/dungeon-course.ts";
import type { Experiment, Slot } from "../../shared/lab/experiment.ts";
import { Trial } from "../../shared/lab/trial.ts";
import { wordResult } from "../../shared/lab/wording.ts";
import { counted } from "../../shared/text.ts";
import { type Scene, walk } from "../dungeon/scene.ts";
import { SceneCanvas } from "../dungeon/scene-canvas.tsx";

const SPEEDS = [3, 10, 30];

/** The whole map, lit only where the bot has seen it. */
function sceneOf(id: string, trial: Trial<DungeonShapes>, plan: Plan): Scene {
  const state = trial.round.state.position;
  const player = playerIn(state, 0);
  const { start, memory } = player;
  const { width, height } = sizeOf(state.rows);
  const heading = trial.isOver ? undefined : headingOf(id, trial.view, plan);
  const isOnMap = ([x, y]: Point): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const rivals = state.players.slice(1).filter(isInside);
  return {
    tileAt: (point) => (isOnMap(point) ? tileFor(state, player, point) : UNSEEN),
    isLit: (point) => recall(memory, offsetFrom(start, point)) !== UNSEEN,
    actors: [
      { seat: 0, ...walk(start, player.route) },
      ...rivals.map(({ seat, position }) => ({ seat, position })),
    ],
    heading: heading && [start[0] + heading[0], start[1] + heading[1]],
    wearsNumbers: false,
    framing: { width, height },
  };
}

/** The bots side by side, from the same start. */
export function Race({
  experiment,
  slot,
  bots,
}: {
  experiment: Experiment;
  slot: Slot;
  bots: string[];
}): VNode {
  const lanes = useMemo(
    () =>
      bots.map((id) => {
        const trial = Trial.begin(dungeonCourse(experiment, slot), experiment, slot);
        return { id, trial, bot: trial.seatBot(id, () => 0) };
      }),
    [],
  );
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [isRunning, setRunning] = useState(false);
  const [speed, setSpeed] = useState(10);
  const isOver = lanes.every(({ trial }) => trial.isOver);

  function step(): void {
    for (const { trial, bot } of lanes) if (!trial.isOver) bot.step();
    redraw();
  }

  useEffect(() => {
    if (!isRunning || isOver) return undefined;
    const timer = setInterval(step, 1000 / speed);
    return () => clearInterval(timer);
  }, [isRunning, isOver, speed]);

  const { width, height } = sizeOf(lanes[0]?.trial.round.state.position.rows ?? []);
  return (
    <>
      <div class="row">
        <button
          type="button"
          class="button primary"
          aria-disabled={isOver}
          onClick={() => setRunning(!isRunning)}
        >
          {isRunning && !isOver ? "Pause" : "Race"}
        </button>
        <button type="button" class="button" aria-disabled={isOver} onClick={step}>
          Step
        </button>
        <button
          type="button"
          class="button"
          onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 3)}
        >
          {speed} a second
        </button>
        <small>Lit tiles are what a bot has seen. The ring is where it is heading.</small>
      </div>
      <div class="panels">
        {lanes.map(({ id, trial, bot }) => {
          const { moves, result, dungeon } = trial.row(id, 0);
          const { gold, goal } = trial.view;
          return (
            <figure
              key={id}
              class="cave lane"
              style={{ "--shape": `${width + 1} / ${height + 1}` }}
            >
              <figcaption class="purse">
                <strong>{id}</strong>
                <span>
                  {trial.isOver
                    ? `${wordResult(result)} · ${counted(moves, "move")} · par ${dungeon?.isBestExact ? "" : "≥"}${dungeon?.best}`
                    : `${gold} of ${goal} gold · ${counted(moves, "move")}`}
                </span>
              </figcaption>
              <SceneCanvas scene={sceneOf(id, trial, bot.plan)} label={`What ${id} has seen`} />
            </figure>
          );
        })}
      </div>
    </>
  );
}
