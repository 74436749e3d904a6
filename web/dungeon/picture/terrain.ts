import { EXIT, FLOOR, GOLD, ITEMS, type Point, WALL } from "../../../shared/dungeon/grid.ts";
import { COVERED, UNSEEN } from "../../../shared/dungeon/memory.ts";
import { type Brush, colour, newBrush } from "./brush.ts";
import type { Frame } from "./camera.ts";
import type { Box, Scene } from "./scene.ts";
import { AROUND, FLOOR_KINDS, TileSprites } from "./tile-sprites.ts";

/** How much of the dark lies on a tile that is out of sight. */
const DIMNESS = 0.6;
const PLAIN_DIM_OPACITY = 0.6;
const FADE_A_TILE = 0.1;

const PLAIN_COLOURS: [tiles: string, colour: string][] = [
  [WALL, "dungeon-wall"],
  [FLOOR + COVERED, "dungeon-floor"],
  [GOLD, "flame"],
  [EXIT, "dungeon-exit"],
  [ITEMS, "steel"],
];

/** A colour as `ImageData` has it, when that is read four bytes at a time. */
function pixelOf(name: string, opacity: number): number {
  const rgb = Number.parseInt(colour(name).trim().slice(1), 16);
  const bytes = Uint8ClampedArray.of(rgb >> 16, (rgb >> 8) & 255, rgb & 255, opacity * 255);
  return new Uint32Array(bytes.buffer)[0] ?? 0;
}

/** The tiles of the scene that are on the canvas. */
function visibleBox({ canvas }: Brush, { bounds }: Scene, frame: Frame): Box {
  const { size, x, y } = frame;
  const left = Math.max(Math.floor(-x / size), bounds.left);
  const top = Math.max(Math.floor(-y / size), bounds.top);
  const right = Math.min(Math.ceil((canvas.width - x) / size), bounds.left + bounds.width);
  const bottom = Math.min(Math.ceil((canvas.height - y) / size), bounds.top + bounds.height);
  return { left, top, width: right - left, height: bottom - top };
}

/** Paints the tiles that are on the canvas and no others, so the cost does not grow with the map. */
export class Terrain {
  private sprites = new TileSprites(1);
  private readonly sheet = newBrush(1, 1);

  paint(brush: Brush, scene: Scene, frame: Frame, torch: Point | undefined): void {
    const box = visibleBox(brush, scene, frame);
    if (box.width <= 0 || box.height <= 0) return;
    if (frame.isDetailed) {
      this.paintSprites(brush, scene, frame, box);
      if (scene.isLit) this.paintDark(brush, scene.isLit, box, torch);
    } else {
      this.paintPlain(brush, scene, box);
    }
    const { isMarked } = scene;
    if (!isMarked) return;
    const mark = pixelOf("blood", 0.55);
    this.paintPixels(brush, box, (point) => (isMarked(point) ? mark : 0));
  }

  private paintSprites(brush: Brush, { tileAt }: Scene, { size }: Frame, box: Box): void {
    if (this.sprites.size !== size) this.sprites = new TileSprites(size);
    const isOpen = (x: number, y: number): boolean => {
      const tile = tileAt([x, y]);
      return tile !== WALL && tile !== UNSEEN;
    };
    brush.imageSmoothingEnabled = false;
    for (let y = box.top; y < box.top + box.height; y++) {
      for (let x = box.left; x < box.left + box.width; x++) {
        const tile = tileAt([x, y]);
        if (tile === UNSEEN) continue;
        const sprite =
          tile === WALL
            ? this.sprites.wall(
                AROUND.reduce(
                  (mask, [dx, dy], bit) => mask | (Number(isOpen(x + dx, y + dy)) << bit),
                  0,
                ),
              )
            : this.sprites.floor(
                tile,
                (Math.imul(x * 73 + y * 151, 0x9e3779b1) >>> 16) % FLOOR_KINDS,
                tileAt([x, y - 1]) === WALL,
              );
        brush.drawImage(sprite, x, y, 1, 1);
      }
    }
  }

  private paintPlain(brush: Brush, { tileAt, isLit }: Scene, box: Box): void {
    const [dim, lit] = [PLAIN_DIM_OPACITY, 1].map((opacity) => {
      const byCode = new Uint32Array(128);
      for (const [tiles, name] of PLAIN_COLOURS)
        for (const tile of tiles) byCode[tile.charCodeAt(0)] = pixelOf(name, opacity);
      return byCode;
    });
    this.paintPixels(
      brush,
      box,
      (point) => (isLit?.(point) === false ? dim : lit)?.[tileAt(point).charCodeAt(0)] ?? 0,
    );
  }

  /** One pixel a tile, blurred by being enlarged, which softens the edge of the light. */
  private paintDark(
    brush: Brush,
    isLit: (point: Point) => boolean,
    box: Box,
    torch: Point | undefined,
  ): void {
    const dark = pixelOf("dungeon-dark", DIMNESS);
    const shadeAt = ([x, y]: Point): number =>
      torch
        ? pixelOf("dungeon-dark", (Math.hypot(x - torch[0], y - torch[1]) - 1) * FADE_A_TILE)
        : 0;
    this.paintPixels(
      brush,
      box,
      (point) => (isLit(point) ? shadeAt(point) : dark),
      torch !== undefined,
    );
  }

  private paintPixels(
    brush: Brush,
    box: Box,
    pixelAt: (point: Point) => number,
    isSoft = false,
  ): void {
    const { left, top, width, height } = box;
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let y = 0, index = 0; y < height; y++)
      for (let x = 0; x < width; x++) pixels[index++] = pixelAt([left + x, top + y]);
    const { canvas } = this.sheet;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.sheet.putImageData(image, 0, 0);
    brush.imageSmoothingEnabled = isSoft;
    brush.drawImage(canvas, left, top);
  }
}
