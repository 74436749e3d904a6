import { type Brush, colour, newBrush } from "./brush.ts";
import type { Box } from "./scene.ts";

// Pictures with one pixel for each tile.

type PixelAt = (x: number, y: number) => number;

/** A colour as `ImageData` has it, when that is read four bytes at a time. */
export function pixelOf(name: string, opacity: number): number {
  const rgb = Number.parseInt(colour(name).trim().slice(1), 16);
  const bytes = Uint8ClampedArray.of(rgb >> 16, (rgb >> 8) & 255, rgb & 255, opacity * 255);
  return new Uint32Array(bytes.buffer)[0] ?? 0;
}

export function imageOf({ left, top, width, height }: Box, pixelAt: PixelAt): ImageData {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0, index = 0; y < height; y++)
    for (let x = 0; x < width; x++) pixels[index++] = pixelAt(left + x, top + y);
  return image;
}

const film = newBrush(1, 1);

/** Lays a colour over each tile. Softened, the colours run into each other. */
export function tint(brush: Brush, box: Box, pixelAt: PixelAt, isSoft = false): void {
  Object.assign(film.canvas, { width: box.width, height: box.height });
  film.putImageData(imageOf(box, pixelAt), 0, 0);
  brush.imageSmoothingEnabled = isSoft;
  brush.drawImage(film.canvas, box.left, box.top);
}
