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
export class Whereabouts {
  position: Point = HERE;
  /** Where the player has picked up gold. */
  taken: Point[] = [];
  /** The kinds of tile on the map that no look has yet shown rightly. */
  readonly unshown: Set<string>;
  /** Each point that it has looked from. */
  readonly lookouts = new Set<string>();
  private memory = NO_MEMORY;
  /** The tiles of the map on which it may have started. */
  private starts: Point[] = [];
  /** Cleared once a look has shown gold or an exit wrongly. */
  trustsLooks = true;

  constructor(private readonly rows: readonly string[] | undefined) {
    const isOnMap = (tile: string): boolean => Boolean(rows?.some((row) => row.includes(tile)));
    this.unshown = new Set([WALL, GOLD, EXIT].filter(isOnMap));
  }

  get isLocated(): boolean {
    return this.starts.length === 1 && (this.trustsLooks || this.isWellTravelled);
  }

  /** The walls of one look could fit a wrong place by chance, but not those of several. */
  get isWellTravelled(): boolean {
    return this.lookouts.size >= 4;
  }

  /** For when the player has gone nobody knows where. */
  forget(): void {
    this.memory = NO_MEMORY;
    this.starts = [];
    this.taken = [];
    this.lookouts.clear();
    this.trustsLooks = true;
  }

  /** Takes in a look, which may differ from the map by `coinsMoved`. With no map it gives nothing. */
  see(window: readonly string[], coinsMoved: number): Misfit | undefined {
    const misfit = this.rows && this.locate(this.rows, window, coinsMoved);
    this.lookouts.add(this.position.join());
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
    const isKnown = this.isLocated || this.isTaken(point) || tile === recall(this.memory, point);
    return isKnown && isGround(tile) ? tile : undefined;
  }

  /** What lies there if the player is in the first of the places where it may be. */
  guess(point: Point): string {
    if (this.isTaken(point)) return FLOOR;
    const seen = recall(this.memory, point);
    const trustsMap = this.isLocated && (!this.trustsLooks || this.isBeyond(point));
    if (isGround(seen) && !trustsMap) return seen;
    return this.drawnAt(point) ?? (seen === COVERED ? FLOOR : seen);
  }

  /** Whether the looks have shown one thing there, and the map another. */
  isDisputed(point: Point): boolean {
    const seen = recall(this.memory, point);
    return !this.trustsLooks && isGround(seen) && seen !== this.guess(point);
  }

  /** Whether the map has gold there, though none was seen. */
  isRobbed(point: Point): boolean {
    return this.drawnAt(point) === GOLD && this.guess(point) !== GOLD && !this.isTaken(point);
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

  /** Keeps the starts that explain the look best. The whole map is searched if none explains its walls. */
  private locate(rows: readonly string[], window: readonly string[], coinsMoved: number): Misfit {
    const fit = (start: Point): Fit => this.fit(rows, start, window, coinsMoved);
    let fits = bestOf(this.starts.map(fit));
    const [tracked] = fits;
    // A wrong coin or exit is likelier than a leap to some place that happens to look alike.
    if (!tracked || tracked.walls.length > 0) {
      const anywhere = rows.flatMap((row, y) =>
        [...row].flatMap((tile, x) => (tile === WALL ? [] : [offsetFrom(this.position, [x, y])])),
      );
      const others = bestOf(anywhere.map(fit));
      const hasLeapt = tracked && others[0]?.walls.length === 0;
      if (hasLeapt) this.forget();
      if (!tracked || hasLeapt) fits = others;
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
      if (fit.walls.length > MOST_WRONG_WALLS) break;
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
    const drawnBeyond = fit.beyond.filter((offset) => tileIn(window, offset) !== MISSING);
    fit.cost = WALL_COST * fit.walls.length + fit.things.length + drawnBeyond.length;
    return fit;
  }
}

interface Fit extends Misfit {
  start: Point;
  cost: number;
}

/** One wrong wall counts for more than any number of other wrong tiles. */
const WALL_COST = OFFSETS.length + 1;
/** Past this, one bad fit is as good as another. */
const MOST_WRONG_WALLS = 2;

/** Those that are perfect; or else all whose walls are right, best first; or else the least bad. */
function bestOf(fits: readonly Fit[]): Fit[] {
  const sorted = fits.toSorted((a, b) => a.cost - b.cost);
  const bound = sorted[0]?.cost === 0 ? 1 : WALL_COST;
  return sorted.filter(({ cost }, index) => index === 0 || cost < bound);
}

function isOutside(rows: readonly string[], [x, y]: Point): boolean {
  return rows[y]?.[x] === undefined;
}
