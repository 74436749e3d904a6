import type { VNode } from "preact";
import { DIRECTION_NAMES, DIRECTIONS, type Direction } from "../../shared/dungeon/grid.ts";
import type { DungeonAction } from "../../shared/dungeon/schemas.ts";
import { useKeys } from "../frame/use-keys.ts";

const MOVE_KEYS: Record<Direction, string[]> = {
  N: ["arrowup", "w"],
  E: ["arrowright", "d"],
  S: ["arrowdown", "s"],
  W: ["arrowleft", "a"],
};
const PICKUP_KEYS = [" ", "e", "enter"];

function actionFor(key: string): DungeonAction | undefined {
  if (PICKUP_KEYS.includes(key)) return { type: "pickup" };
  const direction = DIRECTIONS.find((way) => MOVE_KEYS[way].includes(key));
  return direction && { type: "move", direction };
}

/** A button that a click has focused would take the Space that is meant for the gold. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

interface ControlsProps {
  isWaiting: boolean;
  isOnGold: boolean;
  act(action: DungeonAction): void;
}

export function Controls({ isWaiting, isOnGold, act }: ControlsProps): VNode {
  useKeys((key) => {
    const action = actionFor(key);
    if (action) act(action);
    return action !== undefined;
  });
  return (
    <div class={isWaiting ? "pad waiting" : "pad"}>
      {DIRECTIONS.map((direction, quarterTurns) => (
        <button
          key={direction}
          type="button"
          class="button"
          style={{ gridArea: direction }}
          aria-label={`Move ${DIRECTION_NAMES[direction]}`}
          onMouseDown={keepFocus}
          onClick={() => act({ type: "move", direction })}
        >
          <svg viewBox="0 0 20 20" style={{ rotate: `${quarterTurns * 90}deg` }} aria-hidden="true">
            <path d="m4 13 6-6 6 6" />
          </svg>
        </button>
      ))}
      <button
        type="button"
        class={isOnGold ? "button pickup primary" : "button pickup"}
        onMouseDown={keepFocus}
        onClick={() => act({ type: "pickup" })}
      >
        <span class="coin" aria-hidden="true" />
        Pick up
      </button>
    </div>
  );
}
