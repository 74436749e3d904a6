import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DIRECTION_NAMES, DIRECTIONS, EXIT, GOLD } from "#shared/dungeon/grid.ts";
import type { DungeonAction, DungeonView } from "#shared/dungeon/schemas.ts";
import { recall } from "#shared/dungeon/view/memory.ts";
import { leaveFocus } from "../../../browser/focus.ts";
import { type Shortcut, useKeys } from "../../../browser/keys.ts";
import { Button, type ButtonProps } from "../../../ui/controls.tsx";
import { Modal } from "../../../ui/modal.tsx";
import { ARROWS } from "../board/controls.tsx";
import { ARROW_KEYS } from "../picture/gestures.ts";
import { Icon, TILE_SHAPES } from "../picture/shapes.tsx";
import { LETTER_KEYS } from "../pilot/steering.ts";
import { isSureToGetOut } from "./knowledge.ts";
import { BOUNCE_MS, type ChasePilot } from "./pilot.ts";
import { wordDoubt } from "./words.ts";

export const EYE = "M1.5 10Q5 4.5 10 4.5T18.5 10Q15 15.5 10 15.5T1.5 10M10 8a2 2 0 1 0 .01 0";

/** A key that is held takes one turn, not many. */
function once(keys: string[], does: string, run: () => void): Shortcut {
  return { keys, does, run: (_, isHeld) => isHeld || run() };
}

function keysFor(pilot: ChasePilot): Shortcut[] {
  return [
    once(["Space", "L"], "Look", () => pilot.press({ type: "look" })),
    ...DIRECTIONS.map((way) =>
      once([ARROW_KEYS[way], LETTER_KEYS[way]], `Move ${DIRECTION_NAMES[way]}`, () =>
        pilot.step(way),
      ),
    ),
    once(["E", "Enter"], "Pick up", () => pilot.press({ type: "pickup" })),
    once(["F"], "Wait a turn", () => pilot.press({ type: "wait" })),
    once(["Q"], "Leave by an exit", () => pilot.press({ type: "exit" })),
    once(["T"], "Show the way to the nearest known gold, or exit; again to walk it", () =>
      pilot.headForNext(),
    ),
    once(["X"], "Stop walking", () => pilot.stop()),
  ];
}

interface ControlsProps {
  pilot: ChasePilot;
  view: DungeonView;
  isToMove: boolean;
}

export function Controls({ pilot, view, isToMove }: ControlsProps): VNode {
  useKeys(keysFor(pilot));
  const answer = pilot.doubt.value;
  const isOnGold = recall(view.memory, view.position) === GOLD && view.gold < view.goal;
  const button = (action: DungeonAction, face: ButtonProps): VNode => (
    <Button
      key={JSON.stringify(action)}
      style={"direction" in action ? { gridArea: action.direction } : undefined}
      onMouseDown={leaveFocus}
      // Enter repeats on a button that has the focus.
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onClick={() => pilot.press(action)}
      {...face}
    />
  );
  const labelled = (text: string, key: string, tile = ""): VNode => (
    <>
      {tile && <Icon shape={TILE_SHAPES[tile]} />}
      {text}
      <span class="keyed" aria-hidden="true">
        <kbd>{key}</kbd>
      </span>
    </>
  );

  return (
    <div class="controls">
      <div class={isToMove ? "pad" : "pad waiting"}>
        {button(
          { type: "look" },
          { kind: "look", glyph: EYE, children: labelled("Look", "Space") },
        )}
        {DIRECTIONS.map((direction) =>
          button(
            { type: "move", direction },
            { glyph: ARROWS[direction], "aria-label": `Move ${DIRECTION_NAMES[direction]}` },
          ),
        )}
        <div class="deeds">
          {button(
            { type: "pickup" },
            { isPrimary: isOnGold, children: labelled("Pick up", "E", GOLD) },
          )}
          {button({ type: "wait" }, { children: labelled("Wait", "F") })}
          {button(
            { type: "exit" },
            { isPrimary: isSureToGetOut(view), children: labelled("Leave", "Q", EXIT) },
          )}
        </div>
      </div>
      {answer && <LeaveDialog view={view} answer={answer} />}
    </div>
  );
}

function LeaveDialog(props: { view: DungeonView; answer(leaves: boolean): void }): VNode {
  const { view, answer } = props;
  const [openedAt] = useState(performance.now());
  // The second half of a double tap may land on it.
  const leave = (): unknown => performance.now() - openedAt > BOUNCE_MS && answer(true);
  return (
    <Modal title="Leave, and risk the round?" onClose={() => answer(false)}>
      {(close) => (
        <div class="stack">
          <p>{wordDoubt(view)} If you try to leave and cannot, you lose.</p>
          <div class="settings-foot row">
            <Button text="Stay" isPrimary onClick={close} />
            <Button text="Leave anyway" onClick={leave} />
          </div>
        </div>
      )}
    </Modal>
  );
}
