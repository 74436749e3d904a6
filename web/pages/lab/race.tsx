import "./race.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { dungeon } from "#shared/dungeon/definition.ts";
import { variantOf } from "#shared/dungeon/variants.ts";
import { isInPlay } from "#shared/game/view.ts";
import type { Experiment, Slot } from "#shared/lab/experiment.ts";
import { dungeonLab } from "#shared/lab/games/dungeon.ts";
import { botName } from "#shared/lab/names.ts";
import { Trial } from "#shared/lab/trial.ts";
import { playAction } from "#shared/session/player.ts";
import { useInterval, useRedraw } from "../../browser/hooks.ts";
import { useKeys } from "../../browser/keys.ts";
import { Button } from "../../ui/controls.tsx";
import { Lane } from "./lane.tsx";

/** Steps a second. */
const SPEEDS = [1, 3, 10, 30, 300];
const MOST_TICKS_A_SECOND = 30;

interface RaceProps {
  experiment: Experiment;
  slot: Slot;
  bots: string[];
  /** It is what the page is for: it starts at once, takes keys, and can be zoomed. */
  fillsPage?: boolean;
}

/** The bots side by side, from the same start. */
export function Race({ experiment, slot, bots, fillsPage = false }: RaceProps): VNode {
  const [rerun, setRerun] = useState(0);
  const lanes = useMemo(
    () =>
      bots.map((id) => {
        const trial = new Trial(dungeon, dungeonLab, experiment, slot);
        return { id, trial, bot: trial.houseBot(id, () => 0) };
      }),
    [rerun],
  );
  const redraw = useRedraw();
  const [isRunning, setRunning] = useState(fillsPage);
  const [speed, setSpeed] = useState(10);
  const isOver = lanes.every(({ trial }) => !isInPlay(trial.game));

  async function advance(steps: number): Promise<void> {
    for (const { trial, bot } of lanes) {
      for (let step = 0; step < steps && isInPlay(trial.game); step++) await playAction(trial, bot);
    }
    redraw();
  }

  const ticks = Math.min(speed, MOST_TICKS_A_SECOND);
  useInterval(isRunning && !isOver && 1000 / ticks, () => advance(speed / ticks));

  function toggle(): void {
    if (isOver) setRerun(rerun + 1);
    setRunning(isOver || !isRunning);
  }

  function step(): void {
    setRunning(false);
    void advance(1);
  }

  const changeSpeed = (): void => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1);
  useKeys(
    fillsPage
      ? [
          { keys: ["Space"], does: "Pause, or go on", run: toggle },
          { keys: ["ArrowRight"], does: "Take one step", run: step },
          { keys: ["S"], does: "Change the speed", run: changeSpeed },
        ]
      : [],
  );

  return (
    <>
      <div class="row race-buttons">
        <Button
          text={isOver ? "Again" : isRunning ? "Pause" : fillsPage ? "Play" : "Race"}
          isPrimary
          onClick={toggle}
        />
        <Button text="Step" aria-disabled={isOver} onClick={step} />
        <Button text={`Speed ${speed}×`} onClick={changeSpeed} />
      </div>
      <div class={fillsPage ? "fills-page" : "panels"}>
        {lanes.map(({ id, trial, bot }) => (
          <Lane
            key={`${id} ${rerun}`}
            id={id}
            name={botName(experiment, id)}
            trial={trial}
            plan={bot.plan}
            version={trial.game.version}
            canZoom={fillsPage}
            isPaused={!isRunning}
          />
        ))}
      </div>
      <small>
        Lit tiles are what a bot has seen.{" "}
        {variantOf(experiment).isBlind
          ? "It sees only when it looks, and each look takes a turn."
          : "The outlined one is where it is heading."}
      </small>
    </>
  );
}
