import {
  ARMOUR,
  DIRECTIONS,
  type Direction,
  LANTERN,
  neighbour,
  type Point,
  SWORD,
} from "../../shared/dungeon/grid.ts";
import type { Figure } from "../../shared/dungeon/schemas.ts";
import type { Seat } from "../../shared/game/rules.ts";
import { HEART, ITEM_SHAPES, type Shape } from "./shapes.ts";

/** A canvas on which a tile is one unit square, with the page's colours. */
export interface Brush {
  context: CanvasRenderingContext2D;
  colour(name: string): string;
}

export function brushFor(context: CanvasRenderingContext2D): Brush {
  const style = getComputedStyle(context.canvas);
  const colours: Partial<Record<string, string>> = {};
  context.lineJoin = "round";
  context.lineCap = "round";
  return { context, colour: (name) => (colours[name] ??= style.getPropertyValue(`--${name}`)) };
}

const COIN = new Path2D("M.5 .25a.25 .25 0 1 0 .001 0z");
const COIN_STAMP = new Path2D("M.5 .39v.22");
const DOORWAY = new Path2D("M.18 .92V.42a.32 .32 0 0 1 .64 0v.5z");
const STAIRS = new Path2D("M.3 .78h.4M.36 .63h.28M.42 .48h.16");
const CLOAK = new Path2D("M.2 .9Q.22 .4 .5 .4T.8 .9z");
const HEAD = new Path2D("M.5 .1a.18 .18 0 1 0 .001 0z");

/** A wall's side that faces open floor. Its south face is deeper, as if seen from above. */
const WALL_SIDES: Record<Direction, [x: number, y: number, width: number, height: number]> = {
  N: [0, 0, 1, 0.06],
  E: [0.94, 0, 0.06, 1],
  S: [0, 0.76, 1, 0.24],
  W: [0, 0, 0.06, 1],
};

function stamp(
  { context, colour }: Brush,
  [x, y]: Point,
  shape: Path2D,
  fill: string,
  outline: string,
): void {
  context.save();
  context.translate(x, y);
  context.fillStyle = colour(fill);
  context.strokeStyle = colour(outline);
  context.lineWidth = 0.055;
  context.fill(shape);
  context.stroke(shape);
  context.restore();
}

export function paintFloor({ context, colour }: Brush, [x, y]: Point): void {
  context.fillStyle = colour("dungeon-seam");
  context.fillRect(x, y, 1, 1);
  context.fillStyle = colour("dungeon-floor");
  context.fillRect(x + 0.025, y + 0.025, 0.95, 0.95);
}

export function paintWall(
  { context, colour }: Brush,
  point: Point,
  isOpen: (point: Point) => boolean,
): void {
  context.fillStyle = colour("dungeon-wall");
  context.fillRect(...point, 1, 1);
  context.fillStyle = colour("dungeon-wall-edge");
  for (const side of DIRECTIONS) {
    const [x, y, width, height] = WALL_SIDES[side];
    if (isOpen(neighbour(point, side))) context.fillRect(point[0] + x, point[1] + y, width, height);
  }
}

export function paintCoin(brush: Brush, point: Point): void {
  stamp(brush, point, COIN, "gold", "gold-edge");
  stamp(brush, point, COIN_STAMP, "gold", "gold-edge");
}

export function paintExit(brush: Brush, point: Point): void {
  stamp(brush, point, DOORWAY, "dungeon-exit", "dungeon-dark");
  stamp(brush, point, STAIRS, "dungeon-exit", "dungeon-dark");
}

export function paintShape(brush: Brush, point: Point, shape: Shape = [], scale = 1): void {
  if (shape.length === 0) return;
  const { context } = brush;
  context.save();
  context.translate(...point);
  context.scale(scale, scale);
  for (const [path, fill] of shape) stamp(brush, [0, 0], new Path2D(path), fill, "dungeon-dark");
  context.restore();
}

/** Where a figure holds each item, from the corner of its tile. */
const GRIPS: Partial<Record<string, Point>> = {
  [SWORD]: [0.6, 0.25],
  [ARMOUR]: [-0.06, 0.45],
  [LANTERN]: [0.6, 0.56],
};
const MOST_HEARTS = 5;

function paintKit(brush: Brush, { health = 0, items = "" }: Figure, [x, y]: Point): void {
  for (const item of items) {
    const [dx, dy] = GRIPS[item] ?? [0, 0];
    paintShape(brush, [x + dx, y + dy], ITEM_SHAPES[item], 0.48);
  }
  const hearts = Math.min(health, MOST_HEARTS);
  for (let heart = 0; heart < hearts; heart++) {
    paintShape(brush, [x + 0.49 + (heart - hearts / 2) * 0.26, y - 0.18], HEART, 0.28);
  }
}

export function paintFigure(
  brush: Brush,
  figure: Figure,
  point: Point,
  wearsNumber: boolean,
): void {
  const { seat } = figure;
  stamp(brush, point, CLOAK, `seat-${seat}`, "dungeon-dark");
  stamp(brush, point, HEAD, `seat-${seat}`, "dungeon-dark");
  paintKit(brush, figure, point);
  if (!wearsNumber) return;
  const { context, colour } = brush;
  context.save();
  context.translate(point[0] + 0.5, point[1] + 0.82);
  // Browsers round very small font sizes, so the text is set large and scaled down.
  context.scale(0.01, 0.01);
  context.font = "bold 34px sans-serif";
  context.textAlign = "center";
  context.fillStyle = colour("dungeon-dark");
  context.fillText(String(seat + 1), 0, 0);
  context.restore();
}

/** A line through the tiles walked, from a dot at the start. */
export function paintRoute(
  { context, colour }: Brush,
  seat: Seat,
  route: readonly Point[],
  shift: number,
): void {
  const line = route.map(([x, y]): Point => [x + 0.5 + shift, y + 0.5 + shift]);
  const [start] = line;
  if (!start) return;
  context.strokeStyle = colour(`seat-${seat}`);
  context.fillStyle = colour(`seat-${seat}`);
  context.lineWidth = 0.13;
  context.beginPath();
  for (const point of line) context.lineTo(...point);
  context.stroke();
  context.beginPath();
  context.arc(...start, 0.2, 0, 2 * Math.PI);
  context.fill();
}

export function paintRing({ context, colour }: Brush, [x, y]: Point): void {
  context.strokeStyle = colour("blood");
  context.lineWidth = 0.22;
  context.beginPath();
  context.arc(x + 0.5, y + 0.5, 0.6, 0, 2 * Math.PI);
  context.stroke();
}
