/** [x, y]: x grows eastwards and y southwards. */
export type Point = readonly [number, number];

export const DIRECTIONS = ["N", "E", "S", "W"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DIRECTION_NAMES: Record<Direction, string> = {
  N: "north",
  E: "east",
  S: "south",
  W: "west",
};

const OFFSETS: Record<Direction, Point> = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

export const WALL = "#";
export const FLOOR = ".";
export const GOLD = "G";
export const EXIT = "E";
export const SWORD = "S";
export const ARMOUR = "A";
export const LANTERN = "L";
export const POTION = "H";
/** Any map may hold these, and classic reads them as floor. */
export const ITEM_NAMES: Partial<Record<string, string>> = {
  [SWORD]: "a sword",
  [ARMOUR]: "armour",
  [LANTERN]: "a lantern",
  [POTION]: "a potion",
};
export const ITEMS: string = Object.keys(ITEM_NAMES).join("");
export const PERSON = "P";
export const BOT = "B";
/** In a look, a tile that is out of sight. */
export const HIDDEN = "X";

export function neighbour(from: Point, direction: Direction): Point {
  const offset = OFFSETS[direction];
  return [from[0] + offset[0], from[1] + offset[1]];
}

/** The directions in which no wall stands, by the tiles that `tileOn` gives. */
export function waysFrom(from: Point, tileOn: (point: Point) => string): Direction[] {
  return DIRECTIONS.filter((direction) => tileOn(neighbour(from, direction)) !== WALL);
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** As if there were no walls. */
export function stepsBetween(a: Point, b: Point): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

export function offsetFrom([originX, originY]: Point, [x, y]: Point): Point {
  return [x - originX, y - originY];
}

/** Everything outside the rows is wall. */
export function tileAt(rows: readonly string[], point: Point): string {
  return rows[point[1]]?.[point[0]] ?? WALL;
}

/** The tiles of row `y` from one column up to another. */
export function stretchOf(rows: readonly string[], y: number, from: number, to: number): string {
  const row = y >= 0 && y < rows.length ? (rows[y] ?? "") : "";
  if (from >= 0 && to <= row.length) return row.slice(from, to);
  return (WALL.repeat(Math.max(-from, 0)) + row.slice(Math.max(from, 0), to)).padEnd(
    to - from,
    WALL,
  );
}

export function withTile(row: string, x: number, tile: string): string {
  return row.slice(0, x) + tile + row.slice(x + 1);
}

export interface Size {
  width: number;
  height: number;
}

export function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

/** For rows that may be ragged, as a memory's are. */
export function widestOf(rows: readonly string[]): number {
  let widest = 0;
  for (let y = 0; y < rows.length; y++) widest = Math.max(widest, rows[y]?.length ?? 0);
  return widest;
}
