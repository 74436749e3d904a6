import {
  BOT,
  EXIT,
  FLOOR,
  GOLD,
  HIDDEN,
  isSamePoint,
  offsetFrom,
  PERSON,
  type Point,
  tileAt,
  WALL,
} from "../../dungeon/grid.ts";
import { COVERED, NO_MEMORY, recall, remember, UNSEEN } from "../../dungeon/view/memory.ts";
import { MISSING, makeWindow, OFFSETS, tileIn } from "../read/look.ts";
import { HERE, isGround, plus } from "./windows.ts";

/** The tiles of a look that differ from the map, as offsets from the player. */
export interface Misfit {
  walls: Point[];
  /** Gold and exits. */
  things: Point[];
  /** Those beyond the map's edge that are not shown as wall. */
  beyond: Point[];
}

/** Where the player is, worked out from its looks. Points count from where it started. */
export class Chart {
  position: Point = HERE;
  /** Where the player has picked up gold. */
  taken: Point[] = [];
  /** The kinds of tile on the map that no look has yet shown rightly. */
  readonly unshown: Set<string>;
  private memory = NO_MEMORY;
  /** The tiles of the map on which it may have started. */
  private starts: Point[] = [];
  /** Cleared once a look has shown gold or an exit wrongly. */
  private trustsLooks = true;

  constructor(private readonly rows: readonly string[] | undefined) {
    const isOnMap = (tile: string): boolean => Boolean(rows?.some((row) => row.includes(tile)));
    this.unshown = new Set([WALL, GOLD, EXIT].filter(isOnMap));
  }

  get isLocated(): boolean {
    return this.starts.length === 1;
  }

  /** For when the player has gone nobody knows where. */
  forget(): void {
    this.memory = NO_MEMORY;
    this.starts = [];
    this.taken = [];
  }

  /** Takes in a look, which may differ from the map by `coinsMoved`. With no map it gives nothing. */
  see(window: readonly string[], coinsMoved: number): Misfit | undefined {
    const misfit = this.rows && this.locate(this.rows, window, coinsMoved);
    if (misfit?.things.length) this.trustsLooks = false;
    const known = window.map((row) => row.replaceAll(MISSING, HIDDEN));
    this.memory = remember(this.memory, this.position, known);
    return misfit;
  }

  /** Notes that the tile underfoot holds no gold. */
  clear(): void {
    this.memory = remember(this.memory, this.position, [FLOOR]);
  }

  isUnseen(point: Point): boolean {
    return recall(this.memory, point) === UNSEEN;
  }

  isTaken(point: Point): boolean {
    return this.taken.some((each) => isSamePoint(each, point));
  }

  /** What is known to lie at a point. */
  tileAt(point: Point): string | undefined {
    const tile = this.guess(point);
    return isGround(tile) && (this.isLocated || tile === recall(this.memory, point))
      ? tile
      : undefined;
  }

  /** What lies there if the player is in the first of the places where it may be. */
  guess(point: Point): string {
    if (this.isTaken(point)) return FLOOR;
    const seen = recall(this.memory, point);
    if (isGround(seen) && this.trustsLooks && !this.isBeyond(point)) return seen;
    return this.drawnAt(point) ?? (seen === COVERED ? FLOOR : seen);
  }

  /** Whether the looks have shown one thing there, and the map another. */
  isDisputed(point: Point): boolean {
    const seen = recall(this.memory, point);
    return !this.trustsLooks && isGround(seen) && seen !== this.guess(point);
  }

  isBeyond(point: Point): boolean {
    const [start] = this.starts;
    return (
      start !== undefined && this.rows !== undefined && isOutside(this.rows, plus(start, point))
    );
  }

  /** The look that the rules give, with the players and the corners that `shown` has. */
  expected(shown: readonly string[]): string[] {
    return makeWindow((offset) => {
      const tile = tileIn(shown, offset);
      const point = plus(this.position, offset);
      if (isSamePoint(offset, HERE) ? tile === PERSON : tile === BOT || tile === HIDDEN)
        return tile;
      return this.isTaken(point) ? FLOOR : (this.drawnAt(point) ?? tile);
    });
  }

  private drawnAt(point: Point): string | undefined {
    const [start] = this.starts;
    return start && this.rows && tileAt(this.rows, plus(start, point));
  }

  /** Keeps the starts that explain the look best. The whole map is searched if none explains it all. */
  private locate(rows: readonly string[], window: readonly string[], coinsMoved: number): Misfit {
    const fit = (start: Point): Fit => this.fit(rows, start, window, coinsMoved);
    let fits = bestOf(this.starts.map(fit));
    if (fits[0]?.cost !== 0) {
      const anywhere = rows.flatMap((row, y) =>
        [...row].flatMap((tile, x) =>
          tile === WALL ? [] : fit(offsetFrom(this.position, [x, y])),
        ),
      );
      const others = bestOf(anywhere);
      const [tracked] = fits;
      // A wrong tile or two is likelier than a leap to some place that happens to look alike.
      if (!tracked || (others[0]?.cost === 0 && tracked.cost >= WALL_COST)) {
        if (tracked) this.forget();
        fits = others;
      }
    }
    this.starts = fits.map(({ start }) => start);
    return fits[0] ?? { walls: [], things: [], beyond: [] };
  }

  private fit(
    rows: readonly string[],
    start: Point,
    window: readonly string[],
    coinsMoved: number,
  ): Fit {
    const fit: Fit = { start, cost: 0, walls: [], things: [], beyond: [] };
    const coins: Point[] = [];
    for (const offset of OFFSETS) {
      const point = plus(this.position, offset);
      const place = plus(start, point);
      const [shown, drawn] = [tileIn(window, offset), tileAt(rows, place)];
      if (shown === drawn || shown === HIDDEN || this.isTaken(point)) continue;
      if (isOutside(rows, place)) fit.beyond.push(offset);
      else if (!isGround(shown)) continue;
      else if (shown === WALL || drawn === WALL) fit.walls.push(offset);
      else if ([shown, drawn].includes(FLOOR) && [shown, drawn].includes(GOLD)) coins.push(offset);
      else fit.things.push(offset);
    }
    if (coins.length > coinsMoved) fit.things.push(...coins);
    fit.cost = WALL_COST * fit.walls.length + fit.things.length + Math.min(fit.beyond.length, 1);
    return fit;
  }
}

interface Fit extends Misfit {
  start: Point;
  cost: number;
}

/** One wrong wall counts for more than any number of other wrong tiles. */
const WALL_COST = OFFSETS.length + 1;

function bestOf(fits: readonly Fit[]): Fit[] {
  const least = fits.reduce((cost, fit) => Math.min(cost, fit.cost), Number.POSITIVE_INFINITY);
  return fits.filter(({ cost }) => cost === least);
}

function isOutside(rows: readonly string[], [x, y]: Point): boolean {
  return rows[y]?.[x] === undefined;
}
