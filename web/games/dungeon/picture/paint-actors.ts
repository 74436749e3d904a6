import { ARMOUR, isSamePoint, LANTERN, type Point, SWORD } from "#shared/dungeon/grid.ts";
import { type Brush, colour, paintShape, paintText } from "./brush.ts";
import type { Actor, Scene } from "./scene.ts";
import { figureShape, HEART, TILE_SHAPES } from "./shapes.tsx";

/** Where a figure holds each item, from the corner of its tile. */
const GRIPS: Partial<Record<string, Point>> = {
  [SWORD]: [0.62, 0.3],
  [ARMOUR]: [-0.06, 0.48],
  [LANTERN]: [0.62, 0.56],
};
const MOST_HEARTS = 5;

/** `least` is the size, in tiles, below which a figure could not be made out. */
export function paintActors(
  brush: Brush,
  { actors, wearsNumbers }: Scene,
  placeOf: (actor: Actor) => Point,
  least: number,
): void {
  // Routes, and figures on one tile, stand a little apart so that none hides another.
  const spread = (among: Actor[], actor: Actor): number =>
    (among.indexOf(actor) - (among.length - 1) / 2) * Math.min(0.8 / among.length, 0.4);
  const scale = Math.max(least, 1);

  for (const actor of actors) paintRoute(brush, actor, spread(actors, actor) / 2.5, scale);
  for (const actor of actors) {
    const together = actors.filter(({ position }) => isSamePoint(position, actor.position));
    const [x, y] = placeOf(actor);
    brush.save();
    brush.globalAlpha = actor.isOut ? 0.5 : 1;
    brush.translate(x + 0.5, y + 0.5);
    brush.scale(scale, scale);
    brush.translate(spread(together, actor) - 0.5, -0.5);
    paintFigure(brush, actor);
    if (wearsNumbers) paintText(brush, String(actor.seat + 1), [0.5, 0.77], 0.3, "dungeon-dark");
    brush.restore();
  }
}

function paintFigure(brush: Brush, { seat, isBot, headgear, health = 0, items = "" }: Actor): void {
  paintShape(brush, [0, 0], figureShape(seat, isBot, headgear));
  for (const item of items) paintShape(brush, GRIPS[item] ?? [0, 0], TILE_SHAPES[item], 0.48);
  const hearts = Math.min(health, MOST_HEARTS);
  for (let heart = 0; heart < hearts; heart++) {
    paintShape(brush, [0.49 + (heart - hearts / 2) * 0.26, -0.3], HEART, 0.28);
  }
}

/** A line through the tiles walked, from a dot at the start. */
function paintRoute(brush: Brush, { seat, route = [] }: Actor, shift: number, scale: number): void {
  const [start] = route;
  if (!start) return;
  brush.save();
  brush.translate(0.5 + shift, 0.5 + shift);
  brush.strokeStyle = colour(`seat-${seat}`);
  brush.fillStyle = colour(`seat-${seat}`);
  brush.lineWidth = Math.max(0.13, scale / 16);
  brush.lineJoin = "bevel";
  brush.beginPath();
  for (const point of route) brush.lineTo(...point);
  brush.stroke();
  brush.beginPath();
  brush.arc(...start, 0.2 * scale, 0, 2 * Math.PI);
  brush.fill();
  brush.restore();
}
