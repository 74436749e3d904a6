import type { Point } from "#shared/dungeon/grid.ts";
import type { Memory } from "#shared/dungeon/schemas.ts";
import { UNSEEN } from "#shared/dungeon/view/memory.ts";
import { isInSight } from "#shared/dungeon/view/view.ts";
import { type Brush, colour } from "./brush.ts";
import { pixelOf, tint } from "./pixels.ts";
import { type Box, boxRound, type Torch } from "./scene.ts";

const DARK = "dungeon-dark";
/** How much of the dark lies on a tile that is out of sight. */
const DIMNESS = 0.55;
const FADE_A_TILE = 0.1;

/** Dims all of `box` but what is in sight. `flame` is where the torch is now, on its way to its tile. */
export function paintTorchlight(
  brush: Brush,
  box: Box,
  { position: [x, y], reach }: Torch,
  flame: Point,
): void {
  const edge = reach + 1;
  const near = boxRound([x - edge, y - edge], [x + edge, y + edge]);
  const far = new Path2D();
  for (const { left, top, width, height } of [box, near]) far.rect(left, top, width, height);
  brush.fillStyle = colour(DARK);
  brush.globalAlpha = DIMNESS;
  brush.fill(far, "evenodd");
  brush.globalAlpha = 1;

  const darkAt = (tileX: number, tileY: number): number =>
    isInSight([tileX - x, tileY - y], reach)
      ? (Math.hypot(tileX - flame[0], tileY - flame[1]) - 1) * FADE_A_TILE
      : DIMNESS;
  tint(brush, near, (tileX, tileY) => pixelOf(DARK, darkAt(tileX, tileY)), true);

  const [centreX, centreY] = [flame[0] + 0.5, flame[1] + 0.5];
  const glow = brush.createRadialGradient(centreX, centreY, 0, centreX, centreY, edge);
  glow.addColorStop(0, `${colour("dungeon-torch")}58`);
  glow.addColorStop(1, `${colour("dungeon-torch")}00`);
  brush.fillStyle = glow;
  brush.fillRect(centreX - edge, centreY - edge, 2 * edge, 2 * edge);
}

export function dimUnseen(brush: Brush, box: Box, { left, top, rows }: Memory): void {
  const dark = pixelOf(DARK, DIMNESS);
  tint(brush, box, (x, y) => ((rows[y - top]?.[x - left] ?? UNSEEN) === UNSEEN ? dark : 0));
}
