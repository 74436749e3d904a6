import {
  DIRECTIONS,
  neighbour,
  offsetFrom,
  type Point,
  sizeOf,
} from "../../shared/dungeon/grid.ts";
import { recall } from "../../shared/dungeon/memory.ts";
import type { DungeonReveal, Figure } from "../../shared/dungeon/schemas.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import { reachWith } from "../../shared/dungeon/variants.ts";
import { isInSight } from "../../shared/dungeon/view.ts";
import type { Seat } from "../../shared/game/rules.ts";
import type { GameView } from "../../shared/game/view.ts";

type Game = GameView<DungeonShapes>;

export interface Actor extends Figure {
  /** The tiles that it walked, when they are to be drawn. */
  route?: Point[];
  isOut?: boolean;
}

/** What to draw, apart from how. */
export interface Scene {
  tileAt(point: Point): string;
  isLit(point: Point): boolean;
  actors: Actor[];
  /** Where the first of them is going. */
  heading?: Point;
  /** Players who have company wear their seat's number. */
  wearsNumbers: boolean;
  /** The camera follows one seat and its light, or takes in a whole map. */
  framing: { follow: Seat; centre: Point; reach: number } | { width: number; height: number };
}

function hasCompany({ view, seats }: Game): boolean {
  return view.others.length > 0 || seats.filter(({ inRound }) => inRound).length > 1;
}

export function exploredScene(game: Game, you: Seat): Scene {
  const { memory, position, others, arena } = game.view;
  const reach = reachWith(arena?.items ?? "");
  const isOut = !game.seats[you]?.playing;
  return {
    tileAt: (point) => recall(memory, point),
    isLit: (point) => !isOut && isInSight(offsetFrom(position, point), reach),
    // Its last look is all that one who is out has, and the others have moved on since.
    actors: [...(isOut ? [] : others), { ...arena, seat: you, position, isOut }],
    wearsNumbers: hasCompany(game),
    framing: { follow: you, centre: position, reach },
  };
}

function wholeScene(game: Game, rows: string[], actors: Actor[]): Scene {
  const map = { left: 0, top: 0, rows };
  return {
    tileAt: (point) => recall(map, point),
    isLit: () => true,
    actors,
    wearsNumbers: hasCompany(game),
    framing: sizeOf(rows),
  };
}

export function overheadScene(game: Game): Scene {
  return wholeScene(game, game.view.memory.rows, game.view.others);
}

export function revealedScene(game: Game, { rows, routes }: DungeonReveal): Scene {
  const actors = routes.flatMap((route, seat): Actor[] => {
    if (!route) return [];
    const known = game.view.others.find((other) => other.seat === seat);
    const isOut = !game.seats[seat]?.playing;
    return [{ ...known, seat, ...walk(route.start, route.moves), isOut }];
  });
  return wholeScene(game, rows, actors);
}

export function walk(start: Point, moves: string): { position: Point; route: Point[] } {
  const route = [start];
  let position = start;
  for (const move of moves) {
    const direction = DIRECTIONS.find((way) => way === move);
    if (direction) position = neighbour(position, direction);
    route.push(position);
  }
  return { position, route };
}
