import { DIRECTIONS, type Direction, neighbour, type Point, WALL, waysFrom } from "./grid.ts";
import { recall, UNSEEN } from "./memory.ts";
import type { Memory } from "./schemas.ts";

/**
 * The first step of a shortest known way to the nearest of the `wanted` tiles, if there is a way.
 * A breadth-first search: it costs the number of known tiles that are nearer than the one found.
 */
export function stepTowards(
  memory: Memory,
  from: Point,
  wanted: readonly string[],
): Direction | undefined {
  const { left, top, rows } = memory;
  // The search may touch, but never crosses, the unseen tiles all round what is known.
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0) + 2;
  const reached = new Uint8Array(width * (rows.length + 2));
  const indexOf = ([x, y]: Point): number => (y - top + 1) * width + (x - left + 1);

  reached[indexOf(from)] = 1;
  const queue: { point: Point; firstStep?: Direction }[] = [{ point: from }];
  for (const { point, firstStep } of queue) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(point, direction);
      if (reached[indexOf(next)]) continue;
      reached[indexOf(next)] = 1;
      const tile = recall(memory, next);
      if (wanted.includes(tile)) return firstStep ?? direction;
      if (tile !== WALL && tile !== UNSEEN)
        queue.push({ point: next, firstStep: firstStep ?? direction });
    }
  }
  return undefined;
}

/** The directions in which no known wall stands. */
export function openWays(memory: Memory, from: Point): Direction[] {
  return waysFrom(from, (point) => recall(memory, point));
}
