// Compares looks with one another and with a map.
import {
  DIRECTIONS,
  type Direction,
  EXIT,
  FLOOR,
  GOLD,
  HIDDEN,
  isSamePoint,
  neighbour,
  PERSON,
  type Point,
  WALL,
} from "../../dungeon/grid.ts";
import { MISSING, makeWindow, OFFSETS, tileIn } from "../read/look.ts";

export const HERE: Point = [0, 0];
const STEPS = DIRECTIONS.map((way) => neighbour(HERE, way));
const SHIFTS: readonly Point[] = [HERE, ...STEPS, ...STEPS.map((step) => plus(step, step))];

export function plus([x, y]: Point, [dx, dy]: Point): Point {
  return [x + dx, y + dy];
}

/** Whether a window shows the ground there, and not a player or a gap. */
export function isGround(tile: string): boolean {
  return tile === WALL || tile === FLOOR || tile === GOLD || tile === EXIT;
}

/** The moves of no, one or two steps that could lie between two looks. Gold is no guide, since it gets taken. */
export function shiftsBetween(before: readonly string[], after: readonly string[]): Point[] {
  const agreeOn = (tile: string) => (shift: Point) =>
    OFFSETS.every((offset) => {
      const [was, is] = [tileIn(before, plus(offset, shift)), tileIn(after, offset)];
      return !isGround(was) || !isGround(is) || (was === tile) === (is === tile);
    });
  const byWalls = SHIFTS.filter(agreeOn(WALL));
  const byExits = byWalls.filter(agreeOn(EXIT));
  return byExits.length ? byExits : byWalls;
}

/** One way in which a game may draw every look wrongly. */
export interface Distortion {
  /** Follows "Each look is". */
  wording: string;
  /** Where it draws the tile that belongs at an offset. */
  place(offset: Point): Point;
}

export const DISTORTIONS: readonly Distortion[] = [
  { wording: "drawn with its rows and columns swapped", place: ([x, y]) => [y, x] },
  { wording: "upside down", place: ([x, y]) => [x, -y] },
  { wording: "mirrored, with east on the left", place: ([x, y]) => [-x, y] },
  { wording: "turned half way round", place: ([x, y]) => [-x, -y] },
  { wording: "turned to the right", place: ([x, y]) => [-y, x] },
  { wording: "turned to the left", place: ([x, y]) => [y, -x] },
  ...OFFSETS.filter(([x, y]) => Math.max(Math.abs(x), Math.abs(y)) === 1).map((shift) => ({
    wording: "centred on a tile beside the player",
    place: (offset: Point) => plus(offset, shift),
  })),
];

/** Whether a step that way would seem to go another, in looks that are drawn so. */
export function turnsStep({ place }: Distortion, way: Direction): boolean {
  return !isSamePoint(place(neighbour(HERE, way)), neighbour(place(HERE), way));
}

/** The window as it should have been drawn. */
export function undistorted(window: readonly string[], { place }: Distortion): string[] {
  return makeWindow((offset) => {
    const tile = tileIn(window, place(offset));
    if (offset[0] === 0 && offset[1] === 0) return tileIn(window, HERE) === PERSON ? PERSON : tile;
    return tile === PERSON || tile === MISSING ? HIDDEN : tile;
  });
}
