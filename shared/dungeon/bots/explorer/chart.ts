import { EXIT, GOLD, type Point, WALL, widestOf } from "../../grid.ts";
import type { Memory } from "../../schemas.ts";
import { COVERED, UNSEEN } from "../../view/memory.ts";

export const DARK = 0;
export const OPEN = 1;
export const SOLID = 2;

/** Once it knows more tiles than this, it plans only nearby, so that a move costs the same on any map. */
const SMALL_AREA = 5000;
const [WIDE_RANGE, NEAR_RANGE] = [60, 24];
/** Darkness round what is known, to plan a few steps into. */
const MARGIN = 5;
/** Solid tiles round that, so that no look or step needs its bounds checked. */
const RIM = 3;

export const NEW_IN_SIGHT = 5;
export const MOST_CELLS: number = (2 * (WIDE_RANGE + RIM)) ** 2;

const [WALL_CODE, UNSEEN_CODE, GOLD_CODE, EXIT_CODE, COVERED_CODE] = [
  WALL,
  UNSEEN,
  GOLD,
  EXIT,
  COVERED,
].map((tile) => tile.charCodeAt(0));

/** The part of a memory that is near the player, as a flat array. A tile is known by its index. */
export class Chart {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  /** From an index to its neighbour's, in the order of `DIRECTIONS`. */
  readonly strides: readonly number[];
  /** Way after way: from the tile that a step ends on to the five that it brings into sight. */
  readonly sightOffsets: Int32Array;
  /** Whether the memory is so large that only what is near is charted. */
  readonly isPart: boolean;
  readonly here: number;
  readonly coins: number[] = [];
  readonly exits: number[] = [];
  /** Floor on which anything may lie, since somebody stood there whenever it was in sight. */
  readonly covered: number[] = [];

  constructor(memory: Memory, [x, y]: Point) {
    const { rows } = memory;
    const widest = widestOf(rows);
    this.isPart = widest * rows.length > SMALL_AREA;
    const range = this.isPart ? NEAR_RANGE : WIDE_RANGE;
    this.left = Math.max(memory.left - MARGIN, x - range) - RIM;
    this.top = Math.max(memory.top - MARGIN, y - range) - RIM;
    this.width = Math.min(memory.left + widest + MARGIN, x + range) + RIM - this.left;
    this.height = Math.min(memory.top + rows.length + MARGIN, y + range) + RIM - this.top;
    const { left, top, width, height } = this;
    this.strides = [-width, 1, width, -1];
    this.sightOffsets = Int32Array.from(
      this.strides.flatMap((ahead, way) => {
        const side = this.sideways(way);
        return [2 * ahead, 2 * ahead - side, 2 * ahead + side, ahead - 2 * side, ahead + 2 * side];
      }),
    );
    this.here = this.indexOf([x, y]);
    this.cells = new Uint8Array(width * height).fill(SOLID);

    const shift = left - memory.left;
    for (let row = RIM; row < height - RIM; row++) {
      const start = row * width;
      this.cells.fill(DARK, start + RIM, start + width - RIM);
      const tiles = rows[row + top - memory.top] ?? "";
      const end = Math.min(width - RIM, tiles.length - shift);
      for (let column = Math.max(RIM, -shift); column < end; column++) {
        const code = tiles.charCodeAt(column + shift);
        if (code === UNSEEN_CODE) continue;
        this.cells[start + column] = code === WALL_CODE ? SOLID : OPEN;
        if (code === GOLD_CODE) this.coins.push(start + column);
        if (code === EXIT_CODE) this.exits.push(start + column);
        if (code === COVERED_CODE) this.covered.push(start + column);
      }
    }
  }

  /** At right angles to a way. */
  sideways(way: number): number {
    return way % 2 === 1 ? this.width : 1;
  }

  comesIntoSight(way: number): Int32Array {
    return this.sightOffsets.subarray(way * NEW_IN_SIGHT, (way + 1) * NEW_IN_SIGHT);
  }

  has([x, y]: Point): boolean {
    const [column, row] = [x - this.left - RIM, y - this.top - RIM];
    return column >= 0 && column < this.width - 2 * RIM && row >= 0 && row < this.height - 2 * RIM;
  }

  indexOf([x, y]: Point): number {
    return (y - this.top) * this.width + x - this.left;
  }

  pointOf(index: number): Point {
    return [(index % this.width) + this.left, Math.floor(index / this.width) + this.top];
  }
}
