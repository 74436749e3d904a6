import { EXIT, FLOOR, GOLD, ITEMS, WALL } from "#shared/dungeon/grid.ts";
import type { Memory } from "#shared/dungeon/schemas.ts";
import { COVERED, NO_MEMORY, recall, UNSEEN } from "#shared/dungeon/view/memory.ts";
import { type Brush, newBrush } from "./brush.ts";
import type { Frame } from "./camera.ts";
import { imageOf, pixelOf } from "./pixels.ts";
import type { Box } from "./scene.ts";
import { AROUND, FLOOR_KINDS, TileSprites } from "./tile-sprites.ts";

const PLAIN_COLOURS: [tiles: string, colour: string][] = [
  [WALL, "dungeon-wall"],
  [FLOOR + COVERED, "dungeon-floor"],
  [GOLD, "flame"],
  [EXIT, "dungeon-exit"],
  [ITEMS, "steel"],
];
const NO_BOX: Box = { left: 0, top: 0, width: 0, height: 0 };

/**
 * The tiles that are on the canvas, kept on a sheet from one frame to the next. Only those that
 * have changed or come into view are painted, so no frame costs more on a larger map.
 */
export class Terrain {
  private sheet = newBrush(1, 1);
  private spare = newBrush(1, 1);
  /** A plain tile is one pixel of the sheet. */
  private sprites = new TileSprites(1);
  private box = NO_BOX;
  private tiles = NO_MEMORY;
  private readonly plainPixels = new Uint32Array(128);

  constructor() {
    for (const [tiles, name] of PLAIN_COLOURS)
      for (const tile of tiles) this.plainPixels[tile.charCodeAt(0)] = pixelOf(name, 1);
  }

  paint(brush: Brush, tiles: Memory, box: Box, { size, isDetailed }: Frame): void {
    const pixels = isDetailed ? size : 1;
    if (this.sprites.size !== pixels) [this.sprites, this.box] = [new TileSprites(pixels), NO_BOX];
    const [old, oldTiles] = [this.box, this.tiles];
    this.slideTo(box);
    this.tiles = tiles;

    const hasChanged = (y: number): boolean =>
      tiles.left !== oldTiles.left || tiles.rows[y - tiles.top] !== oldTiles.rows[y - oldTiles.top];
    const right = box.left + box.width;
    for (let y = box.top; y < box.top + box.height; y++) {
      // A wall is drawn to meet the tiles above and below it.
      if (y < old.top || y >= old.top + old.height || [y - 1, y, y + 1].some(hasChanged)) {
        this.paintRow(y, box.left, right);
      } else {
        this.paintRow(y, box.left, Math.min(old.left, right));
        this.paintRow(y, Math.max(old.left + old.width, box.left), right);
      }
    }
    const { canvas } = this.sheet;
    brush.imageSmoothingEnabled = false;
    brush.drawImage(canvas, box.left, box.top, box.width, box.height);
  }

  private slideTo(box: Box): void {
    const {
      sheet,
      spare,
      sprites: { size },
      box: old,
    } = this;
    if (String(Object.values(box)) === String(Object.values(old))) return;
    // Setting its size clears it too.
    Object.assign(spare.canvas, { width: box.width * size, height: box.height * size });
    if (old !== NO_BOX)
      spare.drawImage(sheet.canvas, (old.left - box.left) * size, (old.top - box.top) * size);
    [this.sheet, this.spare, this.box] = [spare, sheet, box];
  }

  private paintRow(y: number, from: number, to: number): void {
    if (from >= to) return;
    const {
      sheet,
      tiles,
      plainPixels,
      sprites: { size },
      box: { left, top },
    } = this;
    if (size === 1) {
      const row = tiles.rows[y - tiles.top] ?? "";
      const image = imageOf(
        { left: from, top: y, width: to - from, height: 1 },
        (x) => plainPixels[row.charCodeAt(x - tiles.left)] ?? 0,
      );
      sheet.putImageData(image, from - left, y - top);
      return;
    }
    sheet.clearRect((from - left) * size, (y - top) * size, (to - from) * size, size);
    for (let x = from; x < to; x++) {
      const sprite = this.spriteAt(x, y);
      if (sprite) sheet.drawImage(sprite, (x - left) * size, (y - top) * size);
    }
  }

  private spriteAt(x: number, y: number): HTMLCanvasElement | undefined {
    const beside = (dx: number, dy: number): string => recall(this.tiles, [x + dx, y + dy]);
    const tile = beside(0, 0);
    if (tile === UNSEEN) return undefined;
    if (tile === WALL) {
      const isOpen = AROUND.map(([dx, dy]) => ![WALL, UNSEEN].includes(beside(dx, dy)));
      return this.sprites.wall(isOpen.reduce((mask, open, bit) => mask | (Number(open) << bit), 0));
    }
    const scatter = Math.imul(x * 73 + y * 151, 0x9e3779b1) >>> 16;
    return this.sprites.floor(tile, scatter % FLOOR_KINDS, beside(0, -1) === WALL);
  }
}
