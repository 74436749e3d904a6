import type { ComponentChildren, VNode } from "preact";
import { DIRECTION_NAMES, DIRECTIONS, type Direction, SWORD } from "../../shared/dungeon/grid.ts";
import { recall } from "../../shared/dungeon/memory.ts";
import { obstacleTo } from "../../shared/dungeon/obstacles.ts";
import type { DungeonAction } from "../../shared/dungeon/schemas.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import { situationIn } from "../../shared/dungeon/view.ts";
import type { Seat } from "../../shared/game/rules.ts";
import type { GameView } from "../../shared/game/view.ts";
import { useKeys } from "../frame/use-keys.ts";
import { ITEM_SHAPES } from "./shapes.ts";
import { Icon } from "./vitals.tsx";

const MOVE_KEYS: Record<Direction, string[]> = {
  N: ["arrowup", "w"],
  E: ["arrowright", "d"],
  S: ["arrowdown", "s"],
  W: ["arrowleft", "a"],
};
const PICKUP_KEYS = [" ", "e", "enter"];
const PICKUP: DungeonAction = { type: "pickup" };
const END_TURN: DungeonAction = { type: "endturn" };

/** A button that a click has focused would take the Space that is meant for the gold. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

interface ControlsProps {
  game: GameView<DungeonShapes>;
  you: Seat;
  act(action: DungeonAction): void;
}

export function Controls({ game: { view, toMove, seats }, you, act }: ControlsProps): VNode {
  const situation = situationIn(view);
  const canDo = (action: DungeonAction): boolean => !obstacleTo(action, situation);
  const gifts = DIRECTIONS.map((direction) => ({ type: "gift", direction }) as const).filter(canDo);
  const itemHere = ITEM_SHAPES[recall(view.memory, view.position)];

  /** In the arena, walking into somebody attacks them. */
  function towards(direction: Direction): DungeonAction {
    const attack: DungeonAction = { type: "attack", direction };
    return canDo(attack) ? attack : { type: "move", direction };
  }

  function send(action: DungeonAction): void {
    // While a bot's turn is being shown, a key would spend the next turn unseen.
    if (toMove.includes(you) || seats[toMove[0] ?? you]?.kind !== "bot") act(action);
  }

  useKeys((key, isHeld) => {
    const direction = DIRECTIONS.find((way) => MOVE_KEYS[way].includes(key));
    const ofArena = view.arena && (key === "f" ? END_TURN : key === "g" && gifts[0]);
    const action = direction ? towards(direction) : PICKUP_KEYS.includes(key) ? PICKUP : ofArena;
    if (!action) return false;
    // A key that is held to walk must not start a fight, or end turn after turn.
    if (!isHeld || action.type === "move") send(action);
    return true;
  });

  const button = (
    action: DungeonAction,
    look: { area?: string; label?: string; kind?: string | false },
    face: ComponentChildren,
  ): VNode => (
    <button
      key={look.area ?? look.label}
      type="button"
      class={`button ${look.kind || ""}`}
      style={{ gridArea: look.area }}
      aria-label={look.label}
      onMouseDown={keepFocus}
      onClick={() => send(action)}
    >
      {face}
    </button>
  );

  return (
    <>
      <div class={toMove.includes(you) ? "pad" : "pad waiting"}>
        {DIRECTIONS.map((direction, quarterTurns) => {
          const action = towards(direction);
          const isAttack = action.type === "attack";
          const label = `${isAttack ? "Attack" : "Move"} ${DIRECTION_NAMES[direction]}`;
          return button(
            action,
            { area: direction, label, kind: isAttack && "attack" },
            isAttack ? (
              <Icon shape={ITEM_SHAPES[SWORD]} />
            ) : (
              <svg
                viewBox="0 0 20 20"
                style={{ rotate: `${quarterTurns * 90}deg` }}
                aria-hidden="true"
              >
                <path d="m4 13 6-6 6 6" />
              </svg>
            ),
          );
        })}
        {button(
          PICKUP,
          { area: "pickup", kind: canDo(PICKUP) ? "pickup primary" : "pickup" },
          <>
            {itemHere ? <Icon shape={itemHere} /> : <span class="coin" aria-hidden="true" />}
            Pick up
          </>,
        )}
        {view.arena && button(END_TURN, { area: "end" }, "End turn")}
      </div>
      {gifts.length > 0 && (
        <div class="row gifts">
          {gifts.map((gift) => {
            const label = `Give 1 gold ${DIRECTION_NAMES[gift.direction]}`;
            return button(gift, { label, kind: "small" }, label);
          })}
        </div>
      )}
    </>
  );
}
