import { REACH } from "../../variants.ts";
import { type Chart, MOST_CELLS } from "../explorer/chart.ts";
import type { Weights } from "../explorer/search.ts";
import type { Danger } from "./danger.ts";
import { inLook, Routes } from "./routes.ts";

/** A walk is rated by its gain over its turns to this power, so that near things are not left behind. */
const THRIFT = 1.6;
const OVERHEAD = 2;
/** A coin that is left for later only gets further away. */
const GREED = 1.5;
const NO_GAIN = 0.01;
/** Past a place that gains this much, it seeks only so many turns further, or more for a coin. */
const PLENTY = 2;
const [LEEWAY, LEEWAY_FOR_COINS] = [20, 60];
/** In logarithms: how much it prefers a look that leaves less than the usual unseen round its edge. */
const TIDINESS = 0.19;
const USUAL_BEYOND = 4;
/** The turns that it would go round to avoid the worst risk. */
const DETOUR = 8;
/** In logarithms: what risk takes from a rating on the way, and in the turn that it stands still. */
const FEAR = 1;
const FEAR_STANDING = 20;
/** With the villain about, any look is worth something. */
const WATCH = 0.5;

const risks = new Float32Array(MOST_CELLS);

/** The path to where a look or a pickup gains the most for the turns and the risk that it takes. */
export function bestLookout(
  chart: Chart,
  { worth, prizes, passable }: Weights,
  mayLookHere: boolean,
  danger?: Danger,
): number[] | undefined {
  const toll = danger && ((at: number, steps: number): number => DETOUR * danger(at, steps));
  const routes = new Routes(chart, chart.here, (dark) => passable[dark] ?? 0, toll);
  const leeway = chart.coins.length > 0 ? LEEWAY_FOR_COINS : LEEWAY;
  let best = { rating: Number.NEGATIVE_INFINITY, end: -1 };

  routes.run(({ at, from, steps, cost, chance }) => {
    const risk = danger && steps > 0 ? (risks[from] ?? 0) + danger(at, steps) : 0;
    risks[at] = risk;
    const prize = GREED * (prizes[at] ?? 0);
    if (prize === 0 && steps === 0 && !mayLookHere) return;
    const gain = chance * (prize || inLook(chart, worth, at) + (danger ? WATCH : 0));
    if (gain < NO_GAIN) return;
    if (gain > PLENTY) routes.limit = Math.min(routes.limit, cost + leeway);
    const rating =
      Math.log(gain) -
      THRIFT * Math.log(steps + Number(prize === 0) + OVERHEAD) +
      (prize ? 0 : -TIDINESS * Math.log((1 + justBeyondLook(chart, worth, at)) / USUAL_BEYOND)) -
      (danger ? FEAR * risk + FEAR_STANDING * danger(at, steps + 1) : 0);
    if (rating > best.rating) best = { rating, end: at };
  });
  return best.end < 0 ? undefined : routes.pathTo(best.end);
}

/** The worth of the ring of tiles that a look from `at` just fails to show. */
function justBeyondLook({ width }: Chart, worth: Float32Array, at: number): number {
  const ring = REACH + 1;
  let sum = 0;
  for (let along = -ring; along < ring; along++) {
    const [top, right] = [along - ring * width, ring + along * width];
    sum += (worth[at + top] ?? 0) + (worth[at - top] ?? 0);
    sum += (worth[at + right] ?? 0) + (worth[at - right] ?? 0);
  }
  return sum;
}
