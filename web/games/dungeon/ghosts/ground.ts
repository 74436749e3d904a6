import { EXIT, GOLD, type Point, sizeOf } from "#shared/dungeon/grid.ts";
import { brushOn, paintShape } from "../picture/brush.ts";
import type { Frame } from "../picture/camera.ts";
import type { Box } from "../picture/scene.ts";
import { TILE_SHAPES } from "../picture/shapes.tsx";
import { Terrain } from "../picture/terrain.ts";
import type { Runner } from "./field.ts";

/** Past this many tiles a side, only the part of the map that somebody walked is shown. */
const LONGEST_WHOLE_SIDE = 48;
const CROP_MARGIN = 6;
const FEWEST_PIXELS_DETAILED = 8;
/** More coins or exits than this would cover the map, if each were drawn large. */
const MOST_ENLARGED = 40;

/** The part of the map to show. */
export function shownPart(rows: string[], runners: Runner[]): Box {
  const { width, height } = sizeOf(rows);
  const span = (axis: number, length: number): [from: number, length: number] => {
    if (length <= LONGEST_WHOLE_SIDE || runners.length === 0) return [0, length];
    let [least, most] = [length, 0];
    for (const { track } of runners) {
      for (let index = axis; index < track.length; index += 2) {
        least = Math.min(least, track[index] ?? 0);
        most = Math.max(most, track[index] ?? 0);
      }
    }
    const from = Math.max(least - CROP_MARGIN, 0);
    return [from, Math.min(most + CROP_MARGIN + 1, length) - from];
  };
  const [[left, across], [top, down]] = [span(0, width), span(1, height)];
  return { left, top, width: across, height: down };
}

function pointsOf(rows: string[], tile: string): Point[] {
  const pattern = new RegExp(tile, "g");
  return rows.flatMap((row, y) =>
    Array.from(row.matchAll(pattern), ({ index }): Point => [index, y]),
  );
}

/** Fits `part` to the canvas, and says where it lies. Gold and exits are at least `least` pixels wide. */
export function paintGround(
  canvas: HTMLCanvasElement,
  rows: string[],
  part: Box,
  least: number,
): Frame {
  const { width, height } = canvas;
  const within = (room: number, tiles: number): number => Math.max(room - least, 1) / tiles;
  const fitted = Math.min(within(width, part.width), within(height, part.height));
  const isDetailed = fitted >= FEWEST_PIXELS_DETAILED;
  const size = isDetailed ? Math.floor(fitted) : fitted;
  const x = Math.round(width / 2 - (part.left + part.width / 2) * size);
  const y = Math.round(height / 2 - (part.top + part.height / 2) * size);
  const frame = { size, x, y, isDetailed };

  const brush = brushOn(canvas);
  brush.setTransform(size, 0, 0, size, x, y);
  new Terrain().paint(brush, { left: 0, top: 0, rows }, part, frame);
  if (isDetailed) return frame;
  brush.rect(part.left, part.top, part.width, part.height);
  brush.clip();
  const scale = least / size;
  for (const tile of [GOLD, EXIT]) {
    const points = pointsOf(rows, tile);
    for (const [across, down] of points.length <= MOST_ENLARGED ? points : [])
      paintShape(
        brush,
        [across + (1 - scale) / 2, down + (1 - scale) / 2],
        TILE_SHAPES[tile],
        scale,
      );
  }
  return frame;
}
