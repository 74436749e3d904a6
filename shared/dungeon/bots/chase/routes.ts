import type { Point } from "../../grid.ts";
import { REACH } from "../../variants.ts";
import { type Chart, DARK, MOST_CELLS, SOLID } from "../explorer/chart.ts";

/** The turns that are lost by a step into a wall. */
const BUMP = 1.5;
/** A route that is less likely than this to be open is not worth a thought. */
const HOPELESS = 0.05;
/** Costs are sorted into this many buckets a turn, which do the work of a heap. */
const BUCKETS_A_TURN = 4;

// Searches share these, and mark the tiles that they reach and those that they have finished with.
const reached = new Float64Array(MOST_CELLS);
const finished = new Float64Array(MOST_CELLS);
const costs = new Float32Array(MOST_CELLS);
const lengths = new Int32Array(MOST_CELLS);
const chances = new Float32Array(MOST_CELLS);
const previous = new Int32Array(MOST_CELLS);
let mark = 0;

/** The end of the cheapest route to a tile. */
export interface Stop {
  at: number;
  /** The tile before. For the origin, itself. */
  from: number;
  steps: number;
  /** In turns, with the likely bumps and the tolls. */
  cost: number;
  /** That no wall is in the way. */
  chance: number;
}

/** Dijkstra's search for a player who may step into the dark unseen. Only the latest can be read. */
export class Routes {
  /** It stops past this cost, which may be lowered as it runs. */
  limit = Number.POSITIVE_INFINITY;

  constructor(
    private readonly chart: Chart,
    private readonly origin: number,
    private readonly chanceOpen: (dark: number) => number,
    private readonly toll?: (at: number, steps: number) => number,
  ) {}

  /** Visits each tile, the cheapest first. */
  run(visit: (stop: Stop) => void): this {
    const { origin } = this;
    const { cells, strides } = this.chart;
    reached[origin] = ++mark;
    [costs[origin], lengths[origin], chances[origin], previous[origin]] = [0, 0, 1, origin];
    const buckets = [[origin]];
    for (let each = 0; each < buckets.length && each <= this.limit * BUCKETS_A_TURN; each++) {
      for (const at of buckets[each] ?? []) {
        if (finished[at] === mark) continue;
        finished[at] = mark;
        const [steps, cost, chance] = [lengths[at] ?? 0, costs[at] ?? 0, chances[at] ?? 0];
        visit({ at, from: previous[at] ?? at, steps, cost, chance });
        for (const stride of strides) {
          const to = at + stride;
          if (cells[to] === SOLID || finished[to] === mark) continue;
          const open = cells[to] === DARK ? this.chanceOpen(to) : 1;
          if (chance * open < HOPELESS) continue;
          const total = cost + 1 + BUMP * (1 / open - 1) + (this.toll?.(to, steps + 1) ?? 0);
          if (reached[to] === mark && (costs[to] ?? 0) <= total) continue;
          reached[to] = mark;
          costs[to] = total;
          lengths[to] = steps + 1;
          chances[to] = chance * open;
          previous[to] = at;
          const bucket = Math.floor(total * BUCKETS_A_TURN);
          buckets[bucket] ??= [];
          buckets[bucket].push(to);
        }
      }
    }
    return this;
  }

  /** The tiles from the origin to `end`, both included. */
  pathTo(end: number): number[] {
    const path = [end];
    for (let at = end; at !== this.origin; path.push(at)) at = previous[at] ?? this.origin;
    return path.reverse();
  }
}

/** The steps from a tile to each that costs `limit` or less to reach, nearest first. None from off the chart. */
export function stepsFrom(
  chart: Chart,
  origin: Point,
  chanceOpen: (dark: number) => number,
  limit: number,
): Map<number, number> {
  const found = new Map<number, number>();
  if (!chart.has(origin)) return found;
  const routes = new Routes(chart, chart.indexOf(origin), chanceOpen);
  routes.limit = limit;
  routes.run(({ at, steps }) => found.set(at, steps));
  return found;
}

/** A path's steps, as indices into `DIRECTIONS`. */
export function waysAlong({ strides }: Chart, path: number[]): number[] {
  return path.slice(1).map((to, step) => strides.indexOf(to - (path[step] ?? to)));
}

/** The sum of the tiles' values that a look from `at` would show. It does not show `at` itself. */
export function inLook({ width }: Chart, values: Float32Array, at: number): number {
  let sum = -(values[at] ?? 0);
  for (let row = at - REACH * width; row <= at + REACH * width; row += width)
    for (let tile = row - REACH; tile <= row + REACH; tile++) sum += values[tile] ?? 0;
  return sum;
}
