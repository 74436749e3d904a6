import { DIRECTIONS, type Direction, neighbour, type Point } from "#shared/dungeon/grid.ts";
import type {
  DungeonGame,
  DungeonReveal,
  DungeonView,
  Figure,
  Memory,
} from "#shared/dungeon/schemas.ts";
import { reachWith } from "#shared/dungeon/variants.ts";
import type { Seat } from "#shared/game/rules.ts";
import type { Brush } from "./brush.ts";

/** A rectangle of tiles. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Actor extends Figure {
  /** The tiles that it walked, when they are to be drawn. */
  route?: Point[];
  gold?: number;
  isBot?: boolean;
  isOut?: boolean;
  /** The seat whose headgear it wears, if not its own. */
  headgear?: Seat;
}

export interface Torch {
  position: Point;
  reach: number;
}

/** What to draw, apart from how. */
export interface Scene {
  tiles: Memory;
  /** Only what it shines on is lit. */
  torch?: Torch;
  /** Only what is in it is lit. */
  seen?: Memory;
  /** Such a tile is tinted as being at fault. */
  isMarked?(x: number, y: number): boolean;
  /** Paints more, over the tiles and under the actors. `pixel` is a CSS pixel, in tiles. */
  overlay?(brush: Brush, box: Box, pixel: number): void;
  actors: Actor[];
  /** The actor that the camera follows. */
  followed?: Seat;
  /** The tiles to draw a line round: where it is going, or the editor's cursor. */
  outlined?: Box;
  /** It has just walked into something. Each new object is a new bump. */
  bump?: { direction: Direction };
  /** When this changes, the scene does not follow on from the last, so nothing glides or floats. */
  jumps?: number;
  /** Players who have company wear their seat's number. */
  wearsNumbers?: boolean;
}

/** The smallest box with both of these tiles in it. */
export function boxRound([x, y]: Point, [otherX, otherY]: Point = [x, y]): Box {
  const [left, top] = [Math.min(x, otherX), Math.min(y, otherY)];
  return { left, top, width: Math.abs(x - otherX) + 1, height: Math.abs(y - otherY) + 1 };
}

/** A map with nobody on it. */
export function mapScene(rows: string[]): Scene {
  return { tiles: { left: 0, top: 0, rows }, actors: [] };
}

/** In the chase the hero wears the wizard's hat and the villain the horns, in whatever seat. */
export function headgearOf({ chase }: DungeonView, seat: Seat): Seat {
  return chase ? Number(seat !== chase.hero) : seat;
}

export function sceneOf({ view, seats }: DungeonGame, tiles: Memory, actors: Actor[]): Scene {
  return {
    tiles,
    actors: actors.map((actor) => ({
      ...actor,
      gold: view.scores[actor.seat]?.gold,
      isBot: seats[actor.seat]?.kind === "bot",
      headgear: headgearOf(view, actor.seat),
    })),
    wearsNumbers: view.others.length > 0 || seats.filter(({ inRound }) => inRound).length > 1,
  };
}

export function exploredScene(game: DungeonGame, you: Seat): Scene {
  const { memory, position, others, arena } = game.view;
  const reach = reachWith(arena?.items ?? "");
  const isOut = !game.seats[you]?.playing;
  // Its last look is all that one who is out has, and the others have moved on since.
  const actors = [...(isOut ? [] : others), { ...arena, seat: you, position, isOut }];
  return {
    ...sceneOf(game, memory, actors),
    followed: you,
    torch: { position, reach: isOut ? 0 : reach },
  };
}

export function overheadScene(game: DungeonGame): Scene {
  const { memory, others } = game.view;
  return { ...sceneOf(game, memory, others), followed: others[0]?.seat };
}

export function revealedScene(game: DungeonGame, { rows, routes }: DungeonReveal): Scene {
  const actors = routes.flatMap((route, seat): Actor[] => {
    if (!route) return [];
    const known = game.view.others.find((other) => other.seat === seat);
    const isOut = !game.seats[seat]?.playing;
    return [{ ...known, seat, ...walk(route.start, route.moves), isOut }];
  });
  const followed = game.you ?? actors[0]?.seat;
  return { ...sceneOf(game, { left: 0, top: 0, rows }, actors), followed };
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
