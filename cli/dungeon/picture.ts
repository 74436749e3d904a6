import {
  BOT,
  EXIT,
  GOLD,
  HIDDEN,
  isSamePoint,
  offsetFrom,
  PERSON,
  type Point,
  sizeOf,
  WALL,
} from "../../shared/dungeon/grid.ts";
import { recall, UNSEEN } from "../../shared/dungeon/memory.ts";
import type { DungeonMap } from "../../shared/dungeon/schemas.ts";
import { type Racer, tileFor } from "../../shared/dungeon/state.ts";
import { type Style, styled } from "../io/colour.ts";

const STYLES: Partial<Record<string, Style>> = {
  [WALL]: "blue",
  [GOLD]: ["bold", "yellow"],
  [EXIT]: ["bold", "green"],
  [PERSON]: ["bold", "cyan"],
  [BOT]: ["bold", "magenta"],
  [HIDDEN]: "gray",
};

export function colourTiles(tiles: string, stream: NodeJS.WriteStream): string {
  return tiles.replace(/(.)\1*/g, (run, tile: string) => {
    const style = STYLES[tile];
    return style ? styled(style, run, stream) : run;
  });
}

export interface Size {
  width: number;
  height: number;
}

/**
 * The map with the racer on it, for stderr; what the racer has not seen is grey.
 * If it is larger than `room`, the part around the racer.
 */
export function drawMap(map: DungeonMap, racer: Racer, room?: Size): string[] {
  const { width, height } = sizeOf(map.rows);
  const columns = around(racer.position[0], width, room?.width);
  return around(racer.position[1], height, room?.height).map((y) =>
    columns.map((x) => drawTile(map, racer, [x, y])).join(""),
  );
}

function around(centre: number, length: number, room = length): number[] {
  const shown = Math.min(length, room);
  const first = Math.min(Math.max(centre - Math.floor(shown / 2), 0), length - shown);
  return Array.from({ length: shown }, (_, index) => first + index);
}

function drawTile(map: DungeonMap, racer: Racer, point: Point): string {
  const isHere = isSamePoint(point, racer.position);
  const tile = isHere ? (racer.kind === "bot" ? BOT : PERSON) : tileFor(map, racer, point);
  const style =
    recall(racer.memory, offsetFrom(racer.start, point)) === UNSEEN ? "gray" : STYLES[tile];
  return style ? styled(style, tile, process.stderr) : tile;
}
