import {
  DIRECTIONS,
  EXIT,
  FLOOR,
  GOLD,
  neighbour,
  type Point,
  type Size,
  sizeOf,
  WALL,
  widestOf,
  withTile,
} from "#shared/dungeon/grid.ts";
import { readHeader } from "#shared/dungeon/map/header.ts";
import { makeMap } from "#shared/dungeon/map/parse.ts";
import { numberedLines, readTiles } from "#shared/dungeon/map/tiles.ts";
import type { DungeonMap } from "#shared/dungeon/schemas.ts";
import { LIMITS } from "#shared/limits.ts";
import type { Box } from "../../games/dungeon/picture/scene.ts";

/** A map in the making. Its rows are a rectangle of tiles, but it need not be one that can be won. */
export interface Sketch {
  name: string;
  /** Missing while the text gives no whole number. */
  win: number | undefined;
  rows: string[];
}

/** A walled room, with a coin and an exit where there is space for them. */
export function emptyRoom({ width, height }: Size): DungeonMap {
  const solid = resized([], { width, height });
  const rows = withBox(solid, { left: 1, top: 1, width: width - 2, height: height - 2 }, FLOOR);
  const middle = height >> 1;
  const withGold = withTiles(rows, [[2, middle]], GOLD);
  return { name: "Empty room", win: 1, rows: withTiles(withGold, [[width - 3, middle]], EXIT) };
}

/** As much as can be made out of any text. */
export function sketchOf(text: string): Sketch {
  const { name, win, body } = readHeader(numberedLines(text.slice(0, LIMITS.mapBytes)));
  const { rows } = readTiles(body);
  const side = (length: number): number => Math.min(Math.max(length, 1), LIMITS.mapSide);
  return {
    name,
    win,
    rows: resized(rows, { width: side(widestOf(rows)), height: side(rows.length) }),
  };
}

/** The plain format. A missing `win` stays missing, for the author to give. */
export function writeSketch({ name, win, rows }: Sketch): string {
  const text = makeMap({ name, win: win ?? 0, rows });
  return win === undefined ? text.replace("\nwin 0\n", "\nwin\n") : text;
}

/** Cut at the right and the bottom, or grown there with wall. */
export function resized(rows: readonly string[], { width, height }: Size): string[] {
  return Array.from({ length: height }, (_, y) =>
    (rows[y] ?? "").slice(0, width).padEnd(width, WALL),
  );
}

/** Points outside the rows are passed over, here and below. */
export function withTiles(
  rows: readonly string[],
  points: readonly Point[],
  tile: string,
): string[] {
  const next = [...rows];
  for (const [x, y] of points) {
    const row = next[y];
    if (row?.[x] !== undefined) next[y] = withTile(row, x, tile);
  }
  return next;
}

export function withBox(
  rows: readonly string[],
  { left, top, width, height }: Box,
  tile: string,
): string[] {
  const [from, to] = [Math.max(left, 0), Math.min(left + width, sizeOf(rows).width)];
  return rows.map((row, y) =>
    y >= top && y < top + height && from < to
      ? row.slice(0, from) + tile.repeat(to - from) + row.slice(to)
      : row,
  );
}

/** Changes the tile at `origin`, and every like one that joins it. */
export function flooded(rows: readonly string[], origin: Point, tile: string): string[] {
  const grid = rows.map((row) => [...row]);
  const old = rows[origin[1]]?.[origin[0]];
  const edge = old === undefined || old === tile ? [] : [origin];
  for (let point = edge.pop(); point; point = edge.pop()) {
    const row = grid[point[1]];
    if (!row || row[point[0]] !== old) continue;
    row[point[0]] = tile;
    for (const direction of DIRECTIONS) edge.push(neighbour(point, direction));
  }
  return grid.map((row) => row.join(""));
}

/** Each tile shares a side with the last, so that a passage drawn on the slant can be walked. */
export function lineBetween([x, y]: Point, [toX, toY]: Point): Point[] {
  const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
  const line: Point[] = [[x, y]];
  for (let dx = 0, dy = 0; dx < across || dy < down; ) {
    if ((dx + 0.5) * down < (dy + 0.5) * across) dx++;
    else dy++;
    line.push([x + dx * Math.sign(toX - x), y + dy * Math.sign(toY - y)]);
  }
  return line;
}
