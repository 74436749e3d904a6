import {
  DIRECTION_NAMES,
  DIRECTIONS,
  type Direction,
  GOLD,
  isSamePoint,
  neighbour,
  offsetFrom,
  type Point,
} from "#shared/dungeon/grid.ts";
import type { DungeonAction, DungeonView } from "#shared/dungeon/schemas.ts";
import { variantIn } from "#shared/dungeon/variants.ts";
import { recall, UNSEEN } from "#shared/dungeon/view/memory.ts";
import { obstacleTo } from "#shared/dungeon/view/obstacles.ts";
import { neededTile, situationIn } from "#shared/dungeon/view/view.ts";
import type { Shortcut } from "../../../browser/keys.ts";
import type { Camera } from "../picture/camera.ts";
import {
  ARROW_KEYS,
  type BeginStroke,
  distance,
  panStroke,
  type Stroke,
} from "../picture/gestures.ts";
import { PICKUP, type Pilot, STEP_MS } from "./pilot.ts";
import { knownWayTo, knownWayToTile } from "./walk.ts";

// What each key, tap and swipe asks of the pilot.

export const END_TURN: DungeonAction = { type: "endturn" };
export const LETTER_KEYS: Record<Direction, string> = { N: "W", E: "D", S: "S", W: "A" };
/** In CSS pixels. */
const SHORTEST_SWIPE = 24;

export function canDo(action: DungeonAction, view: DungeonView): boolean {
  return !obstacleTo(action, situationIn(view));
}

/** In the arena, walking into somebody attacks them. */
export function towards(direction: Direction, view: DungeonView): DungeonAction {
  const attack: DungeonAction = { type: "attack", direction };
  return canDo(attack, view) ? attack : { type: "move", direction };
}

export function giftsIn(view: DungeonView): Extract<DungeonAction, { type: "gift" }>[] {
  return DIRECTIONS.map((direction) => ({ type: "gift", direction }) as const).filter((gift) =>
    canDo(gift, view),
  );
}

export function step(pilot: Pilot, direction: Direction): void {
  pilot.order((view) => towards(direction, view));
}

function walkToNext(pilot: Pilot): void {
  const wanted = neededTile(pilot.view);
  const way = knownWayTo(pilot.view, (tile) => tile === wanted);
  if (way) pilot.walkTo(way.end);
  else pilot.notice.value = `You know no way to ${wanted === GOLD ? "more gold" : "an exit"} yet.`;
}

export function keysFor(pilot: Pilot): Shortcut[] {
  const { costs } = variantIn(pilot.view);
  const once = (keys: string[], does: string, run: () => void): Shortcut => ({
    keys,
    does,
    run: (_, isHeld) => isHeld || run(),
  });
  return [
    ...DIRECTIONS.map(
      (direction): Shortcut => ({
        keys: [ARROW_KEYS[direction], LETTER_KEYS[direction]],
        does: `Move ${DIRECTION_NAMES[direction]}`,
        run: (_, isHeld) => (isHeld ? pilot.hold(direction) : step(pilot, direction)),
      }),
    ),
    once(["Space", "E", "Enter"], "Pick up", () => pilot.order(() => PICKUP)),
    once(["T"], "Walk to the nearest known gold, or with enough, to an exit", () =>
      walkToNext(pilot),
    ),
    ...("gift" in costs
      ? [once(["G"], "Give a neighbour 1 gold", () => pilot.order((view) => giftsIn(view)[0]))]
      : []),
    ...("endturn" in costs ? [once(["F"], "End the turn", () => pilot.order(() => END_TURN))] : []),
  ];
}

function tap(pilot: Pilot, tile: Point): void {
  const { view } = pilot;
  const direction = DIRECTIONS.find((way) => isSamePoint(neighbour(view.position, way), tile));
  if (isSamePoint(view.position, tile)) pilot.order(() => PICKUP);
  else if (direction) step(pilot, direction);
  else if (recall(view.memory, tile) !== UNSEEN && knownWayToTile(view, tile)) pilot.walkTo(tile);
  else {
    pilot.stop();
    pilot.notice.value = "You know no way there.";
  }
}

/** What a finger or the mouse can ask for on the picture. */
export interface Gestures {
  tap(tile: Point): void;
  step(direction: Direction): void;
  hold?(direction: Direction): void;
}

export function gesturesFor(pilot: Pilot): Gestures {
  return {
    tap: (tile) => tap(pilot, tile),
    step: (direction) => step(pilot, direction),
    hold: (direction) => pilot.hold(direction),
  };
}

/** A swipe is one step. While the finger stays down it is held, and can be turned. */
function swipeStroke(gestures: Gestures, start: Point, onTap: () => void): Stroke {
  const repeater = new Repeater();
  let from = start;
  let heading: Direction | undefined;
  return {
    move(to): void {
      if (distance(from, to) < SHORTEST_SWIPE) return;
      const [dx, dy] = offsetFrom(from, to);
      const direction = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "E" : "W") : dy > 0 ? "S" : "N";
      from = to;
      // A thumb swipes in an arc, so only a finger that is being held may turn.
      if (heading && !repeater.hasRepeated) return;
      const isFirst = !heading;
      heading = direction;
      if (!isFirst) return;
      gestures.step(direction);
      repeater.start(() => heading && gestures.hold?.(heading));
    },
    end(): void {
      repeater.stop();
      if (!heading) onTap();
    },
    cancel: () => repeater.stop(),
  };
}

export function strokesFor(gestures: Gestures, camera: Camera): BeginStroke {
  return (at, { pointerType, button }) => {
    if (button !== 0) return panStroke(camera, at);
    // The map may slide under the finger before it lifts.
    const tile = camera.tileAt(at);
    const onTap = (): void => gestures.tap(tile);
    return pointerType === "mouse"
      ? panStroke(camera, at, onTap)
      : swipeStroke(gestures, at, onTap);
  };
}

const DELAY_MS = 320;

/** Does for a finger what a keyboard does for a held key. */
export class Repeater {
  hasRepeated = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  start(repeat: () => void): void {
    const after = (ms: number): void => {
      this.timer = setTimeout(() => {
        this.hasRepeated = true;
        after(STEP_MS);
        repeat();
      }, ms);
    };
    this.stop();
    this.hasRepeated = false;
    after(DELAY_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
