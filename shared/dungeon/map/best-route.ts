import { EXIT, GOLD, type Point, sizeOf, WALL } from "../grid.ts";
import type { DungeonMap } from "../schemas.ts";

/** The search doubles in time and memory with each coin: this many take 19 MB. */
export const MOST_COINS_FOR_EXACT = 18;

const FAR = 1 << 28;

export interface BestRoute {
  moves: number;
  /** Otherwise `moves` is a lower bound. */
  isExact: boolean;
}

/** The fewest moves in which a player who knew the map could win. Pickups are not moves. */
export class RouteFinder {
  private readonly width: number;
  /** The map as one string, with a wall all round it. */
  private readonly tiles: string;
  /** Where a search begins: every tile is far, and a wall is further, so that it is never entered. */
  private readonly unreached: Int32Array;
  private readonly toExit: Int32Array;
  /** By a region's first coin: for each of its coins, the best route that begins by taking it. */
  private readonly finishes = new Map<number, number[]>();

  constructor(private readonly map: Pick<DungeonMap, "rows" | "win">) {
    this.width = sizeOf(map.rows).width + 2;
    const border = WALL.repeat(this.width);
    this.tiles = border + map.rows.map((row) => WALL + row + WALL).join("") + border;
    this.unreached = new Int32Array(this.tiles.length).map(
      (_, index) => FAR + Number(this.tiles[index] === WALL),
    );
    this.toExit = this.flood(this.indicesOf(EXIT)).distances;
  }

  from([x, y]: Point): BestRoute {
    const { win } = this.map;
    const start = (y + 1) * this.width + x + 1;
    if (win === 0) return { moves: at(this.toExit, start), isExact: true };
    const fromStart = this.flood([start]).distances;
    const coins = this.indicesOf(GOLD).filter((coin) => at(fromStart, coin) < FAR);
    if (win === 1 || coins.length > MOST_COINS_FOR_EXACT) {
      return { moves: this.lowerBound(coins, fromStart), isExact: win === 1 };
    }
    const [region = 0] = coins;
    const finishes = this.finishes.get(region) ?? this.searchSubsets(coins);
    this.finishes.set(region, finishes);
    const routes = coins.map((coin, index) => at(fromStart, coin) + at(finishes, index));
    return { moves: Math.min(...routes), isExact: true };
  }

  /** Held and Karp's method, backwards from the exit, so that one search serves every start. */
  private searchSubsets(coins: number[]): number[] {
    const count = coins.length;
    const between = coins.flatMap((coin) => {
      const { distances } = this.flood([coin]);
      return coins.map((other) => at(distances, other));
    });
    // For a set of coins and one of them: the moves from that one, by all the rest, to an exit.
    const moves = new Int32Array(count << count);
    const sizes = new Uint8Array(1 << count);
    const finishes = coins.map(() => FAR);
    for (let set = 1; set < sizes.length; set++) {
      const size = at(sizes, set >> 1) + (set & 1);
      sizes[set] = size;
      if (size > this.map.win) continue;
      for (let firsts = set; firsts; firsts &= firsts - 1) {
        const first = lowestBit(firsts);
        const rest = set ^ (1 << first);
        let least = rest ? FAR : at(this.toExit, at(coins, first));
        for (let seconds = rest; seconds; seconds &= seconds - 1) {
          const second = lowestBit(seconds);
          least = Math.min(
            least,
            (between[first * count + second] ?? FAR) + (moves[rest * count + second] ?? FAR),
          );
        }
        moves[set * count + first] = least;
        if (size === this.map.win) finishes[first] = Math.min(at(finishes, first), least);
      }
    }
    return finishes;
  }

  /** The greater of two things that no route can beat. With one coin to fetch, the first is exact. */
  private lowerBound(coins: number[], fromStart: Int32Array): number {
    const { win } = this.map;
    const ascending = (measure: (coin: number) => number): number[] =>
      coins.map(measure).sort((a, b) => a - b);
    // A route is no shorter than the way out by any one of its coins.
    const byFurthest =
      ascending((coin) => at(fromStart, coin) + at(this.toExit, coin))[win - 1] ?? FAR;

    // It reaches a first coin, each later one from no nearer than its nearest neighbour, and an exit.
    const { distances, sources } = this.flood(coins);
    const gaps = new Map<number, number>();
    for (let index = 0; index < sources.length; index++) {
      const source = sources[index];
      if (!source) continue;
      for (const beside of [index + 1, index + this.width]) {
        const other = sources[beside];
        if (!other || other === source) continue;
        const gap = at(distances, index) + 1 + at(distances, beside);
        for (const coin of [source, other]) gaps.set(coin, Math.min(gaps.get(coin) ?? FAR, gap));
      }
    }
    const [first = FAR] = ascending((coin) => at(fromStart, coin));
    const [last = FAR] = ascending((coin) => at(this.toExit, coin));
    const legs = ascending((coin) => gaps.get(coin) ?? 0).slice(0, win - 1);
    const byLegs = legs.reduce((total, leg) => total + leg, first + last);
    return Math.max(byFurthest, byLegs);
  }

  private indicesOf(tile: string): number[] {
    return Array.from(this.tiles.matchAll(new RegExp(tile, "g")), ({ index }) => index);
  }

  /** For each tile, the steps to the nearest of `origins`, and which that is. */
  private flood(origins: number[]): { distances: Int32Array; sources: Int32Array } {
    const { unreached, width } = this;
    const distances = unreached.slice();
    const sources = new Int32Array(unreached.length);
    for (const origin of origins) [distances[origin], sources[origin]] = [0, origin];
    const strides = [-width, 1, width, -1];
    const queue = [...origins];
    for (const index of queue) {
      for (const stride of strides) {
        const next = index + stride;
        if (distances[next] !== FAR) continue;
        distances[next] = (distances[index] ?? 0) + 1;
        sources[next] = sources[index] ?? 0;
        queue.push(next);
      }
    }
    return { distances, sources };
  }
}

function at(numbers: ArrayLike<number>, index: number): number {
  return numbers[index] ?? FAR;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
