import { type Chart, DARK } from "../explorer/chart.ts";

/** The smallest pockets count for this many times their worth, and those of `SMALL` for its root. */
const BONUS = 2;
const SMALL = 8;
/** Worth is raised to this power, since a tile that is unlikely to be floor may still be a door. */
const DOUBT = 0.65;
const FAINT = 0.02;

/** Raises the worth of small pockets of the dark, which would each cost a walk back if left. */
export function favourPockets({ cells, strides }: Chart, worth: Float32Array): void {
  const isDone = new Uint8Array(cells.length);
  const claim = (index: number): boolean => {
    if (isDone[index] || cells[index] !== DARK || (worth[index] ?? 0) <= FAINT) return false;
    isDone[index] = 1;
    return true;
  };
  for (let first = 0; first < cells.length; first++) {
    if (!claim(first)) continue;
    const pocket = [first];
    let size = 0;
    for (const index of pocket) {
      size += worth[index] ?? 0;
      for (const stride of strides) if (claim(index + stride)) pocket.push(index + stride);
    }
    const bonus = BONUS ** (SMALL / (SMALL + size));
    for (const index of pocket) worth[index] = bonus * (worth[index] ?? 0) ** DOUBT;
  }
}
