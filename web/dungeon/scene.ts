import {
  DIRECTIONS,
  neighbour,
  offsetFrom,
  type Point,
  sizeOf,
} from "../../shared/dungeon/grid.ts";
import { recall } from "../../shared/dungeon/memory.ts";
import type { DungeonReveal, DungeonView } from "../../shared/dungeon/schemas.ts";
import { isInSight } from "../../shared/dungeon/view.ts";
import type { Seat } from "../../shared/game/rules.ts";

export interface Figure {
  seat: Seat;
  position: Point;
  /** The tiles that it walked, when they are to be drawn. */
  route?: Point[];
}

/** What to draw, apart from how. */
export interface Scene {
  tileAt(point: Point): string;
  isLit(point: Point): boolean;
  figures: Figure[];
  /** Racers wear their seat's number. */
  isRace: boolean;
  /** The camera follows one seat, or takes in a whole map. */
  framing: { follow: Seat; centre: Point } | { width: number; height: number };
}

export function exploredScene(
  { memory, position, others }: DungeonView,
  you: Seat,
  isRace: boolean,
): Scene {
  return {
    tileAt: (point) => recall(memory, point),
    isLit: (point) => isInSight(offsetFrom(position, point)),
    figures: [...others, { seat: you, position }],
    isRace,
    framing: { follow: you, centre: position },
  };
}

export function revealedScene({ rows, routes }: DungeonReveal, isRace: boolean): Scene {
  const map = { left: 0, top: 0, rows };
  return {
    tileAt: (point) => recall(map, point),
    isLit: () => true,
    figures: routes.flatMap((route, seat) => (route ? [walk(seat, route.start, route.moves)] : [])),
    isRace,
    framing: sizeOf(rows),
  };
}

function walk(seat: Seat, start: Point, moves: string): Figure {
  const route = [start];
  let position = start;
  for (const move of moves) {
    const direction = DIRECTIONS.find((way) => way === move);
    if (direction) position = neighbour(position, direction);
    route.push(position);
  }
  return { seat, position, route };
}
