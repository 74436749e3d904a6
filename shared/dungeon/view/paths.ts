import { DIRECTIONS, type Direction, type Point, WALL, waysFrom, widestOf } from "../grid.ts";
import type { Memory } from "../schemas.ts";
import { recall, UNSEEN } from "./memory.ts";

export interface Way {
  firstStep: Direction;
  length: number;
  end: Point;
}

export type Wanted = (tile: string, x: number, y: number) => boolean;

/** Searches share these, since making them anew would cost more than most searches do. */
const scratch = { marks: new Float64Array(0), queue: new Int32Array(0), searches: 0 };

function scratchFor(tiles: number): typeof scratch {
  if (scratch.marks.length < tiles) {
    scratch.marks = new Float64Array(2 * tiles);
    scratch.queue = new Int32Array(2 * tiles);
  }
  return scratch;
}

/**
 * A shortest known way to the nearest tile that is wanted, if there is one that no `blocked` tile
 * bars. A breadth-first search: it costs the number of known tiles nearer than the one found.
 */
export function wayTo(
  memory: Memory,
  from: Point,
  isWanted: Wanted,
  blocked?: readonly Point[],
  longest?: number,
): Way | undefined {
  return wayFromAny(memory, [from], isWanted, blocked, longest);
}

function wayFromAny(
  { left, top, rows }: Memory,
  origins: readonly Point[],
  isWanted: Wanted,
  blocked: readonly Point[] = [],
  longest: number = Number.POSITIVE_INFINITY,
): Way | undefined {
  // The search may touch, but never crosses, the unseen tiles all round what is known.
  const width = widestOf(rows) + 2;
  // A tile's index is its row and its column side by side, which needs no division to take apart.
  const shift = 32 - Math.clz32(width - 1);
  const columnBits = (1 << shift) - 1;
  const { marks, queue } = scratchFor((rows.length + 2) << shift);
  const indexOf = ([x, y]: Point): number => ((y - top + 1) << shift) + (x - left + 1);
  // A mark is this search's number, with the index of the first step that leads to the tile.
  const search = ++scratch.searches * DIRECTIONS.length;
  for (const point of blocked) marks[indexOf(point)] = search;
  let queued = 0;
  for (const origin of origins) {
    marks[indexOf(origin)] = search;
    queue[queued++] = indexOf(origin);
  }

  for (let length = 1, done = 0; length <= longest && done < queued; length++) {
    for (const layerEnd = queued; done < layerEnd; done++) {
      const index = queue[done] ?? 0;
      for (let way = 0; way < DIRECTIONS.length; way++) {
        const next =
          index + (way === 0 ? -1 << shift : way === 1 ? 1 : way === 2 ? 1 << shift : -1);
        if ((marks[next] ?? 0) >= search) continue;
        const mark = length === 1 ? search + way : (marks[index] ?? 0);
        marks[next] = mark;
        const column = (next & columnBits) - 1;
        const row = (next >> shift) - 1;
        const tiles = row >= 0 && row < rows.length ? (rows[row] ?? "") : "";
        const tile = column >= 0 && column < tiles.length ? (tiles[column] ?? UNSEEN) : UNSEEN;
        if (tile === WALL) continue;
        if (isWanted(tile, column + left, row + top)) {
          return {
            firstStep: DIRECTIONS[mark - search] ?? "N",
            length,
            end: [column + left, row + top],
          };
        }
        if (tile !== UNSEEN) queue[queued++] = next;
      }
    }
  }
  return undefined;
}

/**
 * Whether a known way leads to such a tile. It is sought from their end, since what has only been
 * seen through a wall is soon searched, while a search from here would go over all that is known.
 */
export function canReach(memory: Memory, [fromX, fromY]: Point, tile: string): boolean {
  const { left, top, rows } = memory;
  const places: Point[] = [];
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y] ?? "";
    for (let x = row.indexOf(tile); x >= 0; x = row.indexOf(tile, x + 1))
      places.push([x + left, y + top]);
  }
  const isHere: Wanted = (_, x, y) => x === fromX && y === fromY;
  return places.length > 0 && wayFromAny(memory, places, isHere) !== undefined;
}

/** The first step of a shortest known way to the nearest of the `wanted` tiles. */
export function stepTowards(
  memory: Memory,
  from: Point,
  wanted: readonly string[],
): Direction | undefined {
  return wayTo(memory, from, (tile) => wanted.includes(tile))?.firstStep;
}

/** The steps between two tiles of a whole map, if there is a way that is no longer than `longest`. */
export function walkBetween(
  rows: string[],
  from: Point,
  [toX, toY]: Point,
  longest?: number,
): number | undefined {
  const isThere: Wanted = (_, x, y) => x === toX && y === toY;
  if (isThere("", ...from)) return 0;
  return wayTo({ left: 0, top: 0, rows }, from, isThere, [], longest)?.length;
}

/** The directions in which no known wall stands. */
export function openWays(memory: Memory, from: Point): Direction[] {
  return waysFrom(from, (point) => recall(memory, point));
}
