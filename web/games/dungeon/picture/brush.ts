import type { Point } from "#shared/dungeon/grid.ts";
import type { Shape } from "./shapes.tsx";

/** A canvas on which a tile is one unit square. */
export type Brush = CanvasRenderingContext2D;

const colours: Partial<Record<string, string>> = {};
const paths: Partial<Record<string, Path2D>> = {};

/** From the style sheet. The dungeon's colours are the same by day and night, so they are read once. */
export function colour(name: string): string {
  colours[name] ??= getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  return colours[name];
}

export function brushOn(canvas: HTMLCanvasElement): Brush {
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("This browser cannot draw on a canvas");
  return brush;
}

export function newBrush(width: number, height: number): Brush {
  return brushOn(Object.assign(document.createElement("canvas"), { width, height }));
}

export function paintShape(brush: Brush, point: Point, shape: Shape = [], scale = 1): void {
  brush.save();
  brush.translate(...point);
  brush.scale(scale, scale);
  brush.strokeStyle = colour("dungeon-dark");
  brush.lineWidth = 0.045;
  brush.lineJoin = "round";
  brush.lineCap = "round";
  for (const [outline, fill] of shape) {
    paths[outline] ??= new Path2D(outline);
    brush.fillStyle = colour(fill);
    brush.fill(paths[outline]);
    brush.stroke(paths[outline]);
  }
  brush.restore();
}

/** Centred on `point`, and `height` tiles tall. */
export function paintText(
  brush: Brush,
  text: string,
  point: Point,
  height: number,
  fill: string,
): void {
  brush.save();
  brush.translate(...point);
  // Browsers round very small font sizes, so the text is set large and scaled down.
  brush.scale(height / 40, height / 40);
  brush.font = "bold 40px sans-serif";
  brush.textAlign = "center";
  brush.textBaseline = "middle";
  brush.fillStyle = colour(fill);
  if (fill !== "dungeon-dark") {
    brush.strokeStyle = colour("dungeon-dark");
    brush.lineWidth = 8;
    brush.lineJoin = "round";
    brush.strokeText(text, 0, 0);
  }
  brush.fillText(text, 0, 0);
  brush.restore();
}
