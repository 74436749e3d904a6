import { type Chart, DARK, MOST_CELLS, NEW_IN_SIGHT, SOLID } from "./chart.ts";

export const FAR = 1e9;

/** A coin behind an unsure step loses less of its worth than a look does, since there may be a way round. */
const COIN_DOUBT = 0.3;
const NO_GAIN = 1e-4;

/** What a search may cross, and what it gains on the way. */
export interface Weights {
  /** What a step into the dark costs, in whole halves. One onto known floor costs 1. */
  darkStep: number;
  passable: Float32Array;
  /** It steps only onto dark tiles that are more passable than this. */
  passableAbove: number;
  /** Scales the chance of each step into the dark. */
  trust: number;
  /** For seeing a dark tile. */
  worth: Float32Array;
  /** For standing on a tile. */
  prizes: Float32Array;
}

// A decision makes dozens of searches, so they share these, and mark the tiles that they reach.
const marks = new Float64Array(MOST_CELLS);
const costs = new Float32Array(MOST_CELLS);
const gains = new Float32Array(MOST_CELLS);
const chances = new Float32Array(MOST_CELLS);
const lastWays = new Uint8Array(MOST_CELLS);
const firstWays = new Uint8Array(MOST_CELLS);
let mark = 0;

/**
 * Dijkstra's search, which of the cheapest ways to each tile keeps the one that gains the most.
 * Only the latest search can be read.
 */
export class Search {
  /** It stops past this cost, which `onGain` may lower. */
  limit = FAR;

  constructor(
    private readonly chart: Chart,
    private readonly origin: number,
    private readonly weights: Weights,
  ) {}

  /** Calls `onGain` for each tile whose last step gains something. Without it, gains are not worked out. */
  run(onGain?: (index: number, gain: number, cost: number) => void): this {
    const { origin } = this;
    const { cells, strides } = this.chart;
    const { darkStep, passable, passableAbove } = this.weights;
    marks[origin] = ++mark;
    [costs[origin], gains[origin], chances[origin]] = [0, 0, 1];
    // Each kind of step has one cost, so two sorted queues do the work of a heap.
    const lit = [origin];
    const dark: number[] = [];
    for (let litDone = 0, darkDone = 0; litDone < lit.length || darkDone < dark.length; ) {
      const isLitNext =
        darkDone === dark.length ||
        (litDone < lit.length &&
          (costs[lit[litDone] ?? 0] ?? 0) <= (costs[dark[darkDone] ?? 0] ?? 0));
      const index = (isLitNext ? lit[litDone++] : dark[darkDone++]) ?? 0;
      const cost = costs[index] ?? 0;
      if (cost > this.limit) break;
      if (onGain && index !== origin && this.enter(index, cost - (isLitNext ? 1 : darkStep))) {
        onGain(index, gains[index] ?? 0, cost);
      }
      for (let way = 0; way < strides.length; way++) {
        const next = index + (strides[way] ?? 0);
        const isDark = cells[next] === DARK;
        if (cells[next] === SOLID || marks[next] === mark) continue;
        if (isDark && (passable[next] ?? 0) <= passableAbove) continue;
        marks[next] = mark;
        costs[next] = cost + (isDark ? darkStep : 1);
        (isDark ? dark : lit).push(next);
      }
    }
    return this;
  }

  costTo(index: number): number {
    return marks[index] === mark ? (costs[index] ?? FAR) : FAR;
  }

  firstWayTo(index: number): number {
    return firstWays[index] ?? 0;
  }

  waysTo(end: number): number[] {
    const ways: number[] = [];
    for (
      let index = end;
      index !== this.origin;
      index -= this.chart.strides[ways.at(-1) ?? 0] ?? 0
    ) {
      ways.push(lastWays[index] ?? 0);
    }
    return ways.reverse();
  }

  /** Chooses the step onto a tile from among those that cost `costBefore`. True if it gains anything. */
  private enter(index: number, costBefore: number): boolean {
    const { chart, weights } = this;
    const { worth } = weights;
    const passable =
      chart.cells[index] === DARK ? (weights.passable[index] ?? 0) * weights.trust : 1;
    const prize = weights.prizes[index] ?? 0;
    let most = -1;
    let added = 0;
    for (let way = 0; way < chart.strides.length; way++) {
      const from = index - (chart.strides[way] ?? 0);
      if (costs[from] !== costBefore || marks[from] !== mark) continue;
      const chance = (chances[from] ?? 0) * passable;
      let sight = 0;
      for (let at = way * NEW_IN_SIGHT; at < (way + 1) * NEW_IN_SIGHT; at++) {
        sight += worth[index + (chart.sightOffsets[at] ?? 0)] ?? 0;
      }
      const adds = chance * sight + (prize > 0 ? prize * chance ** COIN_DOUBT : 0);
      if ((gains[from] ?? 0) + adds <= most) continue;
      most = (gains[from] ?? 0) + adds;
      added = adds;
      gains[index] = most;
      chances[index] = chance;
      lastWays[index] = way;
      firstWays[index] = from === this.origin ? way : (firstWays[from] ?? 0);
    }
    return added > NO_GAIN;
  }
}
