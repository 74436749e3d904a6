import type { Chart } from "./chart.ts";
import type { Leg } from "./scouting.ts";
import { FAR, Search, type Weights } from "./search.ts";

/** Every order of this many is tried. */
const MOST_COINS = 5;

/** Once it has seen an exit and all the gold that it needs: the first leg of the shortest way through them. */
export function planTour(chart: Chart, needed: number, weights: Weights): Leg | undefined {
  const { here, exits } = chart;
  if (exits.length === 0 || chart.coins.length < needed || needed > MOST_COINS) return undefined;
  const nearest = (search: Search, places: number[]): number[] =>
    places
      .filter((place) => search.costTo(place) < FAR)
      .sort((a, b) => search.costTo(a) - search.costTo(b));

  // This search also picks, of equal ways, the one that sees the most.
  const fromHere = new Search(chart, here, weights).run(() => undefined);
  const stops = nearest(fromHere, needed > 0 ? chart.coins : exits).slice(
    0,
    needed > 0 ? MOST_COINS : 1,
  );
  const legs = stops.map((end) => ({
    end,
    ways: fromHere.waysTo(end),
    cost: fromHere.costTo(end),
  }));
  if (needed === 0) return legs[0];

  const onward = stops.map((coin) => {
    const search = new Search(chart, coin, weights).run();
    return {
      toCoins: stops.map((other) => search.costTo(other)),
      toExit: search.costTo(nearest(search, exits)[0] ?? 0),
    };
  });
  function rest(visited: number[]): number {
    const { toCoins = [], toExit = FAR } = onward[visited.at(-1) ?? 0] ?? {};
    if (visited.length === needed) return toExit;
    return Math.min(
      FAR,
      ...toCoins.map((cost, next) =>
        visited.includes(next) ? FAR : cost + rest([...visited, next]),
      ),
    );
  }
  const totals = legs.map(({ cost }, first) => cost + rest([first]));
  const least = Math.min(...totals);
  return least < FAR ? legs[totals.indexOf(least)] : undefined;
}
