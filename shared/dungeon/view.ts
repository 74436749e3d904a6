import { type Refused, refuse } from "../game/result.ts";
import type { Seat, Viewer } from "../game/rules.ts";
import { listed } from "../text.ts";
import {
  DIRECTION_NAMES,
  type Direction,
  EXIT,
  GOLD,
  neighbour,
  type Point,
  WALL,
  waysFrom,
} from "./grid.ts";
import { NO_MEMORY, remember } from "./memory.ts";
import type { DungeonAction, DungeonEvent, DungeonView, Score } from "./schemas.ts";

/** How far a player sees. Walls hide nothing. */
export const REACH = 2;

export function isInSight([dx, dy]: Point): boolean {
  const across = Math.abs(dx);
  const along = Math.abs(dy);
  return across <= REACH && along <= REACH && across + along <= REACH + 1;
}

/** What someone who is not in the dungeon knows of it. */
export function outsideView(goal: number, scores: Score[]): DungeonView {
  return { look: [], gold: 0, goal, position: [0, 0], others: [], memory: NO_MEMORY, scores };
}

export function foldDungeon(view: DungeonView, event: DungeonEvent, viewer: Viewer): DungeonView {
  switch (event.type) {
    case "saw": {
      const { position, look, others } = event;
      return { ...view, position, look, others, memory: remember(view.memory, position, look) };
    }
    case "moved":
      return { ...view, scores: raised(view.scores, event.seat, "moves") };
    case "picked":
      return {
        ...view,
        gold: view.gold + (event.seat === viewer ? 1 : 0),
        scores: raised(view.scores, event.seat, "gold"),
      };
  }
}

function raised(scores: Score[], seat: Seat, count: keyof Score): Score[] {
  return scores.map((score, index) =>
    index === seat ? { ...score, [count]: score[count] + 1 } : score,
  );
}

export function winsOn(tile: string, gold: number, goal: number): boolean {
  return tile === EXIT && gold >= goal;
}

/** Why the action cannot be done at `position`, if it cannot. It reads only tiles in sight. */
export function obstacleTo(
  action: DungeonAction,
  position: Point,
  tileAt: (point: Point) => string,
): Refused | undefined {
  if (action.type === "pickup") {
    if (tileAt(position) === GOLD) return undefined;
    return refuse("no_gold", "There is no gold here. Stand on a coin to pick it up.");
  }
  if (tileAt(neighbour(position, action.direction)) !== WALL) return undefined;
  const ways = wordWays(waysFrom(position, tileAt));
  return refuse("wall", `There is a wall to the ${DIRECTION_NAMES[action.direction]}. ${ways}`);
}

export function wordWays(ways: readonly Direction[]): string {
  const names = ways.map((way) => DIRECTION_NAMES[way]);
  return `You can go ${listed(names, "or")}.`;
}
