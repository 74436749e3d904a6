import { FLOOR, type Point, WALL } from "../grid.ts";

/** A block of wall to carve a map from. Its border cannot be carved. */
export class Rock {
  private readonly tiles: string[][];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.tiles = Array.from({ length: height }, () => Array<string>(width).fill(WALL));
  }

  get rows(): string[] {
    return this.tiles.map((row) => row.join(""));
  }

  /** Every tile within the border, in reading order. */
  get inside(): Point[] {
    const points: Point[] = [];
    for (let y = 1; y < this.height - 1; y++) {
      for (let x = 1; x < this.width - 1; x++) points.push([x, y]);
    }
    return points;
  }

  isInside([x, y]: Point): boolean {
    return x > 0 && y > 0 && x < this.width - 1 && y < this.height - 1;
  }

  isOpen(point: Point): boolean {
    return (this.tiles[point[1]]?.[point[0]] ?? WALL) !== WALL;
  }

  set(point: Point, tile: string = FLOOR): void {
    const row = this.tiles[point[1]];
    if (row && this.isInside(point)) row[point[0]] = tile;
  }

  /** Carves the rectangle that has these two corners. */
  hollow([x1, y1]: Point, [x2, y2]: Point): void {
    for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
      for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) this.set([x, y]);
    }
  }

  /** Carves a passage with one bend. */
  tunnel(from: Point, to: Point, goesAcrossFirst: boolean): void {
    const bend: Point = goesAcrossFirst ? [to[0], from[1]] : [from[0], to[1]];
    this.hollow(from, bend);
    this.hollow(bend, to);
  }
}
