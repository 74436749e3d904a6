import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  DIRECTION_NAMES,
  DIRECTIONS,
  type Direction,
  GOLD,
  ITEM_NAMES,
  SWORD,
} from "#shared/dungeon/grid.ts";
import type { DungeonAction, DungeonView } from "#shared/dungeon/schemas.ts";
import { recall } from "#shared/dungeon/view/memory.ts";
import { leaveFocus } from "../../../browser/focus.ts";
import { useKeys } from "../../../browser/keys.ts";
import { Button, PreferenceField } from "../../../ui/controls.tsx";
import { Icon, TILE_SHAPES } from "../picture/shapes.tsx";
import { PICKS_UP_GOLD, PICKUP, type Pilot } from "../pilot/pilot.ts";
import { canDo, END_TURN, giftsIn, keysFor, Repeater, step, towards } from "../pilot/steering.ts";

export const ARROWS: Record<Direction, string> = {
  N: "m4 13 6-6 6 6",
  E: "m7 4 6 6-6 6",
  S: "m4 7 6 6 6-6",
  W: "m13 4-6 6 6 6",
};

interface ControlsProps {
  pilot: Pilot;
  view: DungeonView;
}

function Arrow({ pilot, view, direction }: ControlsProps & { direction: Direction }): VNode {
  const [repeater] = useState(() => new Repeater());
  useEffect(() => () => repeater.stop(), []);
  const isAttack = towards(direction, view).type === "attack";
  return (
    <Button
      kind={isAttack ? "attack" : ""}
      glyph={isAttack ? undefined : ARROWS[direction]}
      style={{ gridArea: direction }}
      aria-label={`${isAttack ? "Attack" : "Move"} ${DIRECTION_NAMES[direction]}`}
      onMouseDown={leaveFocus}
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={() => repeater.start(() => pilot.hold(direction))}
      onPointerUp={() => repeater.stop()}
      onPointerLeave={() => repeater.stop()}
      // A click by keyboard has no `detail`, and ends no hold.
      onClick={({ detail }) => (detail && repeater.hasRepeated) || step(pilot, direction)}
    >
      {isAttack && <Icon shape={TILE_SHAPES[SWORD]} />}
    </Button>
  );
}

export function Controls({ pilot, view, isToMove }: ControlsProps & { isToMove: boolean }): VNode {
  const here = recall(view.memory, view.position);
  const gifts = giftsIn(view);
  useKeys(keysFor(pilot));

  const button = (action: DungeonAction, kind: string, face: ComponentChildren): VNode => (
    <Button
      key={JSON.stringify(action)}
      kind={kind}
      onMouseDown={leaveFocus}
      onClick={() => pilot.order(() => action)}
    >
      {face}
    </Button>
  );

  return (
    <div class="controls">
      <div class={isToMove ? "pad" : "pad waiting"}>
        {DIRECTIONS.map((direction) => (
          <Arrow key={direction} pilot={pilot} view={view} direction={direction} />
        ))}
        {button(
          PICKUP,
          canDo(PICKUP, view) ? "pickup primary" : "pickup",
          <>
            <Icon shape={TILE_SHAPES[ITEM_NAMES[here] ? here : GOLD]} />
            Pick up
          </>,
        )}
        {canDo(END_TURN, view) && button(END_TURN, "end-turn", "End turn")}
      </div>
      {gifts.length > 0 && (
        <div class="row gifts">
          {gifts.map((gift) =>
            button(gift, "small", `Give 1 gold ${DIRECTION_NAMES[gift.direction]}`),
          )}
        </div>
      )}
      <PreferenceField
        of={PICKS_UP_GOLD}
        text="Pick up gold on arrival"
        onChange={() => pilot.advance()}
      />
    </div>
  );
}
