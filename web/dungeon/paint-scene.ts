import { EXIT, GOLD, isSamePoint, type Point, WALL } from "../../shared/dungeon/grid.ts";
import { UNSEEN } from "../../shared/dungeon/memory.ts";
import type { Actor, Scene } from "./scene.ts";
import { ITEM_SHAPES } from "./shapes.ts";
import {
  type Brush,
  brushFor,
  paintCoin,
  paintExit,
  paintFigure,
  paintFloor,
  paintRing,
  paintRoute,
  paintShape,
  paintWall,
} from "./sprites.ts";

/** Along the shorter side of the canvas, while the camera follows a player. */
const TILES_IN_VIEW = 9;
const LARGEST_TILE_PX = 48;
const DIMNESS = 0.62;

/** Paints only the tiles on the canvas, so the cost does not grow with the map. */
export function paintScene(canvas: HTMLCanvasElement, scene: Scene, camera: Point): void {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext("2d");
  if (!context) return;
  const { width, height } = canvas;
  const size = tileSize(canvas, scene);

  // From here on a tile is one unit, and its edges fall on whole pixels.
  const left = Math.round(width / 2 - (camera[0] + 0.5) * size);
  const top = Math.round(height / 2 - (camera[1] + 0.5) * size);
  context.setTransform(size, 0, 0, size, left, top);
  const brush = brushFor(context);
  for (let y = Math.floor(-top / size); y < (height - top) / size; y++) {
    for (let x = Math.floor(-left / size); x < (width - left) / size; x++)
      paintTile(brush, scene, [x, y]);
  }
  if ("follow" in scene.framing) paintTorchlight(brush, camera, scene.framing.reach + 1);
  if (scene.heading) paintRing(brush, scene.heading);
  paintActors(brush, scene, camera);
}

function tileSize({ width, height }: HTMLCanvasElement, { framing }: Scene): number {
  const fitting =
    "follow" in framing
      ? Math.min(width, height) / TILES_IN_VIEW
      : Math.min(width / (framing.width + 0.5), height / (framing.height + 0.5));
  return Math.max(Math.floor(Math.min(fitting, LARGEST_TILE_PX * devicePixelRatio)), 1);
}

function paintTile(brush: Brush, scene: Scene, point: Point): void {
  const tile = scene.tileAt(point);
  if (tile === UNSEEN) return;
  if (tile === WALL)
    paintWall(brush, point, (beside) => ![WALL, UNSEEN].includes(scene.tileAt(beside)));
  else paintFloor(brush, point);
  if (tile === GOLD) paintCoin(brush, point);
  if (tile === EXIT) paintExit(brush, point);
  paintShape(brush, point, ITEM_SHAPES[tile]);
  if (scene.isLit(point)) return;
  const { context, colour } = brush;
  context.globalAlpha = DIMNESS;
  context.fillStyle = colour("dungeon-dark");
  context.fillRect(...point, 1, 1);
  context.globalAlpha = 1;
}

function paintTorchlight({ context, colour }: Brush, [x, y]: Point, reach: number): void {
  const glow = context.createRadialGradient(x + 0.5, y + 0.5, 0, x + 0.5, y + 0.5, reach);
  glow.addColorStop(0, colour("dungeon-torch"));
  glow.addColorStop(1, "transparent");
  context.fillStyle = glow;
  context.globalCompositeOperation = "source-atop";
  context.fillRect(x + 0.5 - reach, y + 0.5 - reach, 2 * reach, 2 * reach);
  context.globalCompositeOperation = "source-over";
}

function paintActors(brush: Brush, { actors, framing, wearsNumbers }: Scene, camera: Point): void {
  // Routes, and figures on one tile, stand a little apart so that none hides another.
  const spread = (among: Actor[], actor: Actor): number =>
    (among.indexOf(actor) - (among.length - 1) / 2) * Math.min(0.6 / among.length, 0.3);

  for (const actor of actors) {
    if (actor.route) paintRoute(brush, actor.seat, actor.route, spread(actors, actor) / 2);
  }
  for (const actor of actors) {
    const together = actors.filter(({ position }) => isSamePoint(position, actor.position));
    const [x, y] = "follow" in framing && framing.follow === actor.seat ? camera : actor.position;
    brush.context.globalAlpha = actor.isOut ? 0.45 : 1;
    paintFigure(brush, actor, [x + spread(together, actor), y], wearsNumbers);
  }
}
