import { ok, type Result, refuse } from "../../game/result.ts";
import {
  DIRECTIONS,
  EXIT,
  GOLD,
  isSamePoint,
  neighbour,
  type Point,
  sizeOf,
  tileAt,
  WALL,
} from "../grid.ts";
import type { DungeonMap, DungeonOptions } from "../schemas.ts";
import { variantOf } from "../variants.ts";

/** Tiles that can all be walked to from one another. */
export interface Region {
  tiles: Point[];
  gold: number;
  exits: number;
}

export function regionsOf(rows: readonly string[]): Region[] {
  const { width, height } = sizeOf(rows);
  const claimed = new Uint8Array(width * height);

  function claim(point: Point): boolean {
    const index = point[1] * width + point[0];
    if (tileAt(rows, point) === WALL || claimed[index]) return false;
    claimed[index] = 1;
    return true;
  }

  function flood(origin: Point): Region {
    const region = { tiles: [origin], gold: 0, exits: 0 };
    for (const point of region.tiles) {
      const tile = tileAt(rows, point);
      if (tile === GOLD) region.gold++;
      if (tile === EXIT) region.exits++;
      for (const direction of DIRECTIONS) {
        const next = neighbour(point, direction);
        if (claim(next)) region.tiles.push(next);
      }
    }
    return region;
  }

  const regions: Region[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (claim([x, y])) regions.push(flood([x, y]));
  }
  return regions;
}

export function isWinnable({ gold, exits }: Region, win: number): boolean {
  return exits > 0 && gold >= win;
}

/** A seed picks a start from their tiles by index: keep the order. */
export function winnableRegions({ rows, win }: DungeonMap): Region[] {
  return regionsOf(rows).filter((region) => isWinnable(region, win));
}

/** Every tile from which the map can be won. */
export function startsOf(map: DungeonMap): Point[] {
  return winnableRegions(map).flatMap(({ tiles }) => tiles);
}

export function checkStart(map: DungeonMap, start: Point): Result<Point> {
  const starts = startsOf(map);
  if (starts.some((each) => isSamePoint(each, start))) return ok(start);
  return refuse(
    "bad_start",
    `Nobody can start at ${start.join()}: ${whyNoStart(map.rows, start)}. ${starts[0]?.join()} would do.`,
  );
}

export function isHeroOnGold(options: DungeonOptions, start: Point): boolean {
  return variantOf(options).hasVillain && tileAt(options.map.rows, start) === GOLD;
}

/** For a start that somebody has asked for. */
export function checkChosenStart(options: DungeonOptions, start: Point): Result<Point> {
  return isHeroOnGold(options, start)
    ? refuse("bad_start", `The hero cannot start at ${start.join()}: choose a tile with no gold.`)
    : checkStart(options.map, start);
}

function whyNoStart(rows: readonly string[], [x, y]: Point): string {
  const { width, height } = sizeOf(rows);
  if (x >= width || y >= height) return `the map ends at ${width - 1},${height - 1}`;
  return tileAt(rows, [x, y]) === WALL ? "it is wall" : "the map cannot be won from there";
}
