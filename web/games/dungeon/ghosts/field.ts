import { DIRECTIONS, neighbour, type Point } from "#shared/dungeon/grid.ts";
import { compareResults, ranked } from "#shared/room/standings.ts";
import type { Ghost, GhostRace } from "#shared/room/view.ts";

/** Each ghost of a crowd stands this far round from the last, as a sunflower's seeds do. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** The radius of a crowd, in ghosts: for each that is in it, and at most. */
const [ELBOW_ROOM, WIDEST_CROWD] = [0.36, 2];

/** So many of the first finishers stay in the picture. */
const STAYING = 5;

export interface Runner extends Ghost {
  place: number;
  isYou: boolean;
  /** It is gone once it is out, or a crowd of finishers would hide the exit. */
  vanishes: boolean;
  /** The x and y of each tile that it stands on, from the start. */
  track: Int16Array;
}

function trackOf(start: Point, route: string): Int16Array {
  const track = new Int16Array(2 * route.length + 2);
  let tile = start;
  track.set(tile);
  for (let move = 0; move < route.length; move++) {
    const direction = DIRECTIONS.find((way) => way === route[move]);
    if (direction) tile = neighbour(tile, direction);
    [track[2 * move + 2], track[2 * move + 3]] = tile;
  }
  return track;
}

/** Those who got out, by their moves, and then the rest. */
export function runnersOf({ ghosts, start }: GhostRace, you?: number | null): Runner[] {
  return ranked(ghosts, compareResults).map((ghost, index) => ({
    ...ghost,
    isYou: ghost.member === you,
    vanishes: ghost.won && index >= STAYING && ghost.member !== you,
    track: trackOf(start, ghost.route),
  }));
}

export function hasStopped({ route }: Runner, moves: number): boolean {
  return moves >= route.length;
}

/** One that got out fades over the next move. One that never did is left faint. */
export function opacityOf(runner: Runner, moves: number): number {
  if (!hasStopped(runner, moves)) return 1;
  if (runner.vanishes) return Math.max(runner.route.length + 1 - moves, 0);
  return runner.won ? 1 : 0.4;
}

/** Where it is after so many moves, which need not be whole. */
export function pointOf({ track, route }: Runner, moves: number): Point {
  const made = Math.min(Math.max(moves, 0), route.length);
  const [from, to] = [2 * Math.floor(made), 2 * Math.ceil(made)];
  const along = (axis: number): number =>
    mix(track[from + axis] ?? 0, track[to + axis] ?? 0, made % 1);
  return [along(0), along(1)];
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Those on one tile fan out, the first of them in the middle. */
function fanOut(runners: Runner[], moves: number, size: number): Point[] {
  const crowds = new Map<number, number>();
  const arrivals = runners.map((runner) => {
    const [x, y] = pointOf(runner, moves);
    const tile = y * 65_536 + x;
    if (opacityOf(runner, moves) === 0) return { x, y, tile: Number.NaN, before: 0 };
    const before = crowds.get(tile) ?? 0;
    crowds.set(tile, before + 1);
    return { x, y, tile, before };
  });
  return arrivals.map(({ x, y, tile, before }) => {
    const crowd = crowds.get(tile) ?? 1;
    if (crowd === 1) return [x, y];
    const radius = size * Math.min(ELBOW_ROOM * Math.sqrt(crowd), WIDEST_CROWD);
    const reach = radius * Math.sqrt((before + 0.5) / crowd);
    const angle = before * GOLDEN_ANGLE;
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
}

/** Where to draw each runner, in tiles, if a ghost is `size` tiles wide. */
export function placesAt(runners: Runner[], moves: number, size: number): Point[] {
  const next = fanOut(runners, Math.ceil(moves), size);
  return fanOut(runners, Math.floor(moves), size).map(([x, y], index) => {
    const [toX, toY] = next[index] ?? [x, y];
    return [mix(x, toX, moves % 1), mix(y, toY, moves % 1)];
  });
}
