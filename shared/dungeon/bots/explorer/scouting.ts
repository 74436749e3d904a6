import { stepsBetween } from "../../grid.ts";
import type { Chart } from "./chart.ts";
import { Search, type Weights } from "./search.ts";

/** A leg is rated by its gain over its length to this power, so that near things are not left behind. */
const THRIFT = 1.35;
const OVERHEAD = 0.8;
/** On a large map each costs more to try, and a move has the same time. */
const [MOST_OPENINGS, MOST_ON_LARGE_MAP] = [5, 3];
/** Openings that begin the same way and end this near each other count as one. */
const APART = 5;
/** In logarithms: an opening that rates this much below the best is not tried. */
const OUTCLASSED = 2.5;
/** Each step later, a gain counts for this much. */
const PATIENCE = 0.88;
const HORIZON = 17;
/** In a trial run, a leg is sought this far past the nearest that is worth anything. */
const LEEWAY = 5;
const WORTH_A_LEG = 0.3;
/** With this much to gain nearby, and no coin to weigh, far places need not be rated. */
const PLENTY = 3;
/** In a trial run, it walks into the dark only where that is likelier than not to be open. */
const LIKELY = 0.5;
/** An opening's own rating breaks near ties between trial runs. */
const RATING_WEIGHT = 0.025;

export interface Leg {
  end: number;
  /** Indices into `DIRECTIONS`. */
  ways: number[];
}

function rate(gain: number, cost: number): number {
  return Math.log(gain) - THRIFT * Math.log(cost + OVERHEAD);
}

/** Where to look next: the best of a few openings, each judged by playing on from it in the head. */
export function scout(chart: Chart, weights: Weights): Leg | undefined {
  const openings = findOpenings(chart, weights);
  if (openings.length < 2) return openings[0];
  const values = openings.map(
    (leg) => Math.log(playOn(chart, weights, leg)) + RATING_WEIGHT * leg.rating,
  );
  return openings[values.indexOf(Math.max(...values))];
}

function findOpenings(chart: Chart, weights: Weights): (Leg & { rating: number })[] {
  const ends: { end: number; rating: number }[] = [];
  let best = Number.NEGATIVE_INFINITY;
  const search = new Search(chart, chart.here, weights);
  search.run((end, gain, cost) => {
    if (gain > PLENTY && chart.coins.length === 0)
      search.limit = Math.min(search.limit, cost + HORIZON);
    const rating = rate(gain, cost);
    best = Math.max(best, rating);
    if (rating >= best - OUTCLASSED) ends.push({ end, rating });
  });

  const most = chart.isPart ? MOST_ON_LARGE_MAP : MOST_OPENINGS;
  const openings: (Leg & { rating: number })[] = [];
  for (const { end, rating } of ends.sort((a, b) => b.rating - a.rating)) {
    if (openings.length === most || rating < best - OUTCLASSED) break;
    const isAlike = (other: Leg): boolean =>
      other.ways[0] === search.firstWayTo(end) &&
      stepsBetween(chart.pointOf(other.end), chart.pointOf(end)) < APART;
    if (!openings.some(isAlike)) openings.push({ end, rating, ways: search.waysTo(end) });
  }
  return openings;
}

/** What would be gained by taking a leg and then always the best next one, sooner counting for more. */
function playOn(chart: Chart, given: Weights, opening: Leg): number {
  const [worth, prizes] = [given.worth.slice(), given.prizes.slice()];
  const weights = { ...given, worth, prizes, darkStep: 1, passableAbove: LIKELY, trust: 1 };
  let [at, steps, total] = [chart.here, 0, 0];
  for (
    let leg: Leg | undefined = opening;
    leg;
    leg = steps < HORIZON ? nextLeg(chart, at, weights, HORIZON + LEEWAY - steps) : undefined
  ) {
    for (const way of leg.ways) {
      at += chart.strides[way] ?? 0;
      let gain = prizes[at] ?? 0;
      prizes[at] = 0;
      for (const offset of chart.comesIntoSight(way)) {
        gain += worth[at + offset] ?? 0;
        worth[at + offset] = 0;
      }
      total += gain * PATIENCE ** ++steps;
    }
  }
  return total;
}

function nextLeg(chart: Chart, from: number, weights: Weights, longest: number): Leg | undefined {
  const search = new Search(chart, from, weights);
  search.limit = longest;
  let [best, end] = [Number.NEGATIVE_INFINITY, from];
  search.run((index, gain, cost) => {
    if (gain > WORTH_A_LEG) search.limit = Math.min(search.limit, cost + LEEWAY);
    const rating = rate(gain, cost);
    if (rating > best) [best, end] = [rating, index];
  });
  return end === from ? undefined : { end, ways: search.waysTo(end) };
}
