import { type Point, sizeOf } from "#shared/dungeon/grid.ts";
import { readHeader } from "#shared/dungeon/map/header.ts";
import { type ParsedMap, parseMap } from "#shared/dungeon/map/parse.ts";
import { isWinnable, regionsOf } from "#shared/dungeon/map/regions.ts";
import { numberedLines, readTiles } from "#shared/dungeon/map/tiles.ts";
import type { Remark, Result } from "#shared/game/result.ts";
import type { Sketch } from "./sketch.ts";

export interface Inspection {
  text: string;
  parsed: Result<ParsedMap>;
  width: number;
  /** A byte a tile, in reading order: 1 where it is mistyped or cut off. */
  marks: Uint8Array;
  cutOff: number;
}

/** Where nobody will ever stand. While no part can be won, that is taken to be all but the largest. */
function cutOffTiles({ rows, win = 0 }: Sketch): Point[] {
  const regions = regionsOf(rows).sort((a, b) => b.tiles.length - a.tiles.length);
  const lost = regions.filter((region) => !isWinnable(region, win));
  return lost.slice(lost.length === regions.length ? 1 : 0).flatMap(({ tiles }) => tiles);
}

function tilesAt(remarks: readonly Remark[], text: string, { rows }: Sketch): Point[] {
  const placed = remarks.filter(({ column }) => column !== undefined);
  if (placed.length === 0) return [];
  const { locate } = readTiles(readHeader(numberedLines(text)).body);
  return placed.flatMap(({ line, column }): Point[] => {
    const y = rows.findIndex((_, each) => locate([0, each]).line === line);
    const x = [...(rows[y] ?? "")].findIndex((_, each) => locate([each, y]).column === column);
    return x < 0 ? [] : [[x, y]];
  });
}

export function inspect(text: string, sketch: Sketch): Inspection {
  const parsed = parseMap(text);
  const { width, height } = sizeOf(sketch.rows);
  const cutOff = cutOffTiles(sketch);
  const mistyped = parsed.ok ? [] : tilesAt(parsed.error.faults ?? [], text, sketch);
  const marks = new Uint8Array(width * height);
  for (const [x, y] of [...cutOff, ...mistyped]) marks[y * width + x] = 1;
  return { text, parsed, width, marks, cutOff: cutOff.length };
}
