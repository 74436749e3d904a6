import { widestOf } from "#shared/dungeon/grid.ts";
import { type Brush, brushOn, colour, paintText } from "./brush.ts";
import type { Camera, Frame } from "./camera.ts";
import { Motion } from "./motion.ts";
import { paintActors } from "./paint-actors.ts";
import { dimUnseen, paintTorchlight } from "./paint-light.ts";
import { pixelOf, tint } from "./pixels.ts";
import type { Box, Scene } from "./scene.ts";
import { Terrain } from "./terrain.ts";

/** In CSS pixels. However far out the camera is, a figure can be found. */
const SMALLEST_FIGURE = 20;

/** Keeps a canvas showing a scene. It paints at most once a frame, and not at all while nothing moves. */
export class Painter {
  private readonly terrain = new Terrain();
  private readonly motion = new Motion();
  private readonly resizing: ResizeObserver;
  private readonly unwatchCamera: () => void;
  private scene: Scene | undefined;
  private request = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
  ) {
    this.resizing = new ResizeObserver(() => this.paint());
    this.resizing.observe(canvas);
    this.unwatchCamera = camera.setting.subscribe(() => this.paintSoon());
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.motion.show(scene, performance.now());
    this.paintSoon();
  }

  close(): void {
    cancelAnimationFrame(this.request);
    this.resizing.disconnect();
    this.unwatchCamera();
  }

  private paintSoon(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.paint();
    });
  }

  private paint(): void {
    const { canvas, scene, motion } = this;
    if (!scene) return;
    const now = performance.now();
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (width === 0 || height === 0) return;
    // Setting its size clears it and resets the brush, even if the size is the same.
    Object.assign(canvas, { width, height });
    const brush = brushOn(canvas);

    const followed = scene.followed === undefined ? undefined : motion.placeOf(scene.followed, now);
    const { left, top, rows } = scene.tiles;
    const bounds = { left, top, width: widestOf(rows), height: rows.length };
    const frame = this.camera.frame(canvas, bounds, followed);
    const box = visiblePart(bounds, canvas, frame);
    if (box.width <= 0 || box.height <= 0) return;
    const pixel = devicePixelRatio / frame.size;
    brush.setTransform(frame.size, 0, 0, frame.size, frame.x, frame.y);
    this.terrain.paint(brush, scene.tiles, box, frame);
    if (scene.torch) paintTorchlight(brush, box, scene.torch, followed ?? scene.torch.position);
    if (scene.seen) dimUnseen(brush, box, scene.seen);
    if (scene.isMarked) paintMarks(brush, box, scene.isMarked);
    scene.overlay?.(brush, box, pixel);
    if (scene.outlined) paintOutline(brush, scene.outlined, pixel);
    paintActors(
      brush,
      scene,
      ({ seat, position }) => motion.placeOf(seat, now) ?? position,
      SMALLEST_FIGURE * pixel,
    );
    for (const [{ text, colour, position }, age] of motion.floatsAt(now)) {
      brush.globalAlpha = 1 - age ** 3;
      paintText(brush, text, [position[0] + 0.5, position[1] - 0.2 - age * 0.7], 0.5, colour);
    }
    if (motion.isMoving(now)) this.paintSoon();
  }
}

function visiblePart(bounds: Box, canvas: HTMLCanvasElement, { size, x, y }: Frame): Box {
  const left = Math.max(Math.floor(-x / size), bounds.left);
  const top = Math.max(Math.floor(-y / size), bounds.top);
  const right = Math.min(Math.ceil((canvas.width - x) / size), bounds.left + bounds.width);
  const bottom = Math.min(Math.ceil((canvas.height - y) / size), bounds.top + bounds.height);
  return { left, top, width: right - left, height: bottom - top };
}

function paintMarks(brush: Brush, box: Box, isMarked: (x: number, y: number) => boolean): void {
  const mark = pixelOf("blood", 0.55);
  tint(brush, box, (x, y) => (isMarked(x, y) ? mark : 0));
}

/** Light on dark, so that it shows on any tile. `pixel` is a CSS pixel, in tiles. */
function paintOutline(brush: Brush, { left, top, width, height }: Box, pixel: number): void {
  for (const [name, pixels] of Object.entries({ "dungeon-dark": 5, "on-felt": 2.5 })) {
    brush.strokeStyle = colour(name);
    brush.lineWidth = pixels * pixel;
    brush.beginPath();
    brush.roundRect(left, top, width, height, 0.15);
    brush.stroke();
  }
}
