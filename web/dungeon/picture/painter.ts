import type { Point } from "../../../shared/dungeon/grid.ts";
import { type Brush, brushOn, colour, paintText } from "./brush.ts";
import type { Camera } from "./camera.ts";
import { Motion } from "./motion.ts";
import { paintActors } from "./paint-actors.ts";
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
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const brush = brushOn(canvas);
    brush.reset();

    const followed = scene.followed === undefined ? undefined : motion.placeOf(scene.followed, now);
    const frame = this.camera.frame(canvas, scene.bounds, followed);
    const pixel = devicePixelRatio / frame.size;
    brush.setTransform(frame.size, 0, 0, frame.size, frame.x, frame.y);
    this.terrain.paint(brush, scene, frame, scene.reach ? followed : undefined);
    if (followed && scene.reach) paintGlow(brush, followed, scene.reach + 1);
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

function paintGlow(brush: Brush, [x, y]: Point, reach: number): void {
  const glow = brush.createRadialGradient(x + 0.5, y + 0.5, 0, x + 0.5, y + 0.5, reach);
  glow.addColorStop(0, `${colour("dungeon-torch")}58`);
  glow.addColorStop(1, `${colour("dungeon-torch")}00`);
  brush.fillStyle = glow;
  brush.fillRect(x + 0.5 - reach, y + 0.5 - reach, 2 * reach, 2 * reach);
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
