import { type Brush, colour, newBrush, paintShape } from "./brush.ts";
import { TILE_SHAPES } from "./shapes.tsx";

/** The eight tiles round a wall, clockwise from north. Its mask has a bit for each that is open. */
export const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

export const FLOOR_KINDS = 7;

const RIM = 0.06;
/** A wall's south side shows its face, as if seen from above and in front. */
const FACE = 0.36;
const ROUNDING = 0.16;
const CRACKS = [
  "M.2 .62l.14 .07 .06 .14",
  "M.62 .22l.1 .1 .12 .02",
  "M.3 .32h.02M.68 .7h.03M.74 .62h.01",
];

function fill(
  brush: Brush,
  name: string,
  ...box: [x: number, y: number, width: number, height: number]
): void {
  brush.fillStyle = colour(name);
  brush.fillRect(...box);
}

function paintFloor(brush: Brush, kind: number, isUnderWall: boolean): void {
  fill(brush, "dungeon-seam", 0, 0, 1, 1);
  brush.globalAlpha = 1 - (kind % 3) * 0.17;
  brush.fillStyle = colour("dungeon-floor");
  brush.beginPath();
  brush.roundRect(0.025, 0.025, 0.95, 0.95, 0.08);
  brush.fill();
  brush.globalAlpha = 1;
  brush.strokeStyle = colour("dungeon-seam");
  brush.lineWidth = 0.035;
  brush.lineCap = "round";
  brush.stroke(new Path2D(CRACKS[kind]));
  brush.globalAlpha = 0.22;
  if (isUnderWall) fill(brush, "dungeon-dark", 0, 0, 1, 0.14);
  brush.globalAlpha = 1;
}

function paintWall(brush: Brush, mask: number): void {
  const [n = 0, ne, e = 0, se, s = 0, sw, w = 0, nw] = AROUND.map((_, bit) => (mask >> bit) & 1);
  const outline = (inset: number, bottom: number): void => {
    const radii = [n & w, n & e, s & e, s & w].map((isCorner) => isCorner * (ROUNDING - inset));
    brush.beginPath();
    brush.roundRect(w * inset, n * inset, 1 - (w + e) * inset, bottom - (n + s) * inset, radii);
  };
  const layer = (name: string, inset: number, bottom: number): void => {
    outline(inset, bottom);
    brush.fillStyle = colour(name);
    brush.fill();
  };
  const brink = 1 - s * FACE;

  if (n + e + s + w > 1) fill(brush, "dungeon-seam", 0, 0, 1, 1);
  outline(0, 1);
  brush.clip();
  if (s) {
    fill(brush, "dungeon-wall-face", 0, 0, 1, 1);
    for (const y of [0.8, 0.97]) fill(brush, "dungeon-wall-edge", 0, y, 1, 0.035);
    for (const x of [0.24, 0.74]) fill(brush, "dungeon-wall-edge", x, brink, 0.035, 0.18);
    for (const x of [0, 0.49]) fill(brush, "dungeon-wall-edge", x, 0.8, 0.035, 0.2);
  }
  layer("dungeon-wall-rim", 0, brink);
  layer("dungeon-wall", RIM, brink);

  // Where two walls meet round a corner, the rim is carried across this one to join them.
  const drop = FACE + RIM;
  if (ne && !n && !e) fill(brush, "dungeon-wall-rim", 1 - RIM, 0, RIM, RIM);
  if (nw && !n && !w) fill(brush, "dungeon-wall-rim", 0, 0, RIM, RIM);
  if (se && !s && !e) fill(brush, "dungeon-wall-rim", 1 - RIM, 1 - drop, RIM, drop);
  if (sw && !s && !w) fill(brush, "dungeon-wall-rim", 0, 1 - drop, RIM, drop);
}

/** Pictures of tiles at one size, each painted when it is first wanted. */
export class TileSprites {
  private readonly painted = new Map<number, HTMLCanvasElement>();

  constructor(readonly size: number) {}

  wall(mask: number): HTMLCanvasElement {
    return this.painted.get(-1 - mask) ?? this.paint(-1 - mask, (brush) => paintWall(brush, mask));
  }

  floor(tile: string, kind: number, isUnderWall: boolean): HTMLCanvasElement {
    const key = (tile.charCodeAt(0) * FLOOR_KINDS + kind) * 2 + Number(isUnderWall);
    return (
      this.painted.get(key) ??
      this.paint(key, (brush) => {
        paintFloor(brush, kind, isUnderWall);
        paintShape(brush, [0, 0], TILE_SHAPES[tile]);
      })
    );
  }

  private paint(key: number, draw: (brush: Brush) => void): HTMLCanvasElement {
    const brush = newBrush(this.size, this.size);
    brush.scale(this.size, this.size);
    draw(brush);
    this.painted.set(key, brush.canvas);
    return brush.canvas;
  }
}
