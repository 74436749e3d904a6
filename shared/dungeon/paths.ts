import { DIRECTIONS, type Direction, type Point, WALL, waysFrom } from "./grid.ts";
import { recall, UNSEEN } from "./memory.ts";
import type { Memory } from "./schemas.ts";

export interface Way {
  firstStep: Direction;
  length: number;
  end: Point;
}

export type Wanted = (tile: string, x: number, y: number) => boolean;

/**
 * A shortest known way to the nearest tile that is wanted, if there is one that no `blocked` tile
 * bars. A breadth-first search: it costs the number of known tiles nearer than the one found.
 */
export function wayTo(
  { left, top, rows }: Memory,
  from: Point,
  isWanted: Wanted,
  blocked: readonly Point[] = [],
  longest: number = Number.POSITIVE_INFINITY,
): Way | undefined {
  // The search may touch, but never crosses, the unseen tiles all round what is known.
  let width = 2;
  for (const { length } of rows) width = Math.max(width, length + 2);
  const indexOf = ([x, y]: Point): number => (y - top + 1) * width + (x - left + 1);
  const strides = [-width, 1, width, -1];
  // For each tile reached, one more than the index of the first step that leads to it.
  const firstSteps = new Uint8Array(width * (rows.length + 2));
  for (const point of [from, ...blocked]) firstSteps[indexOf(point)] = 1;

  let frontier = [indexOf(from)];
  for (let length = 1; length <= longest && frontier.length > 0; length++) {
    const beyond: number[] = [];
    for (const index of frontier) {
      for (let way = 0; way < strides.length; way++) {
        const next = index + (strides[way] ?? 0);
        if (firstSteps[next]) continue;
        const first = length === 1 ? way + 1 : (firstSteps[index] ?? 1);
        firstSteps[next] = first;
        const column = (next % width) - 1;
        const row = Math.floor(next / width) - 1;
        const tile = (row >= 0 && rows[row]?.charAt(column)) || UNSEEN;
        if (tile === WALL) continue;
        if (isWanted(tile, column + left, row + top)) {
          return {
            firstStep: DIRECTIONS[first - 1] ?? "N",
            length,
            end: [column + left, row + top],
          };
        }
        if (tile !== UNSEEN) beyond.push(next);
      }
    }
    frontier = beyond;
  }
  return undefined;
}

/** Quicker to ask than a search that would find none. */
export function knowsOf({ rows }: Memory, tile: string): boolean {
  return rows.some((row) => row.includes(tile));
}

/** The first step of a shortest known way to the nearest of the `wanted` tiles. */
export function stepTowards(
  memory: Memory,
  from: Point,
  wanted: readonly string[],
): Direction | undefined {
  return wayTo(memory, from, (tile) => wanted.includes(tile))?.firstStep;
}

/** The directions in which no known wall stands. */
export function openWays(memory: Memory, from: Point): Direction[] {
  return waysFrom(from, (point) => recall(memory, point));
}
