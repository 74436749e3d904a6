import { stepsBetween } from "../../grid.ts";
import { isInLook } from "../../view/chase.ts";
import { type Chart, DARK } from "../explorer/chart.ts";
import { stepsFrom } from "./routes.ts";
import type { Sighting } from "./sighting.ts";

/** The chance that an unseen tile is floor. */
export const OPEN_DARK = 0.6;
/** The share of its turns in which a hero stands still, to look or to pick up. */
const REST = 0.3;
/** The same for one who has been seen twice on one tile. */
const LONG_REST = 0.85;
/** Beside a step onwards, the odds of one back, of one away from the villain, and of one into the dark. */
const BACK = 0.15;
const SHY = 1.5;
const DARKWARD = 0.6;

/** Where the hero could be. */
export interface Trail {
  /** The steps from the sighting to each tile that it could reach. */
  walks: Map<number, number>;
  /** By tile, the chance that it is there now, and after each of its next turns. */
  forecast: Float32Array[];
}

/** The chance spreads from the sighting, and each later look clears the tiles that it showed. */
export function followTrail(
  chart: Chart,
  { where, age, wasStill, misses }: Sighting,
  ahead: number,
): Trail {
  const { cells, strides, here } = chart;
  const walks = stepsFrom(chart, where, () => OPEN_DARK, age + ahead + 1);
  const gapAt = (index: number): number => stepsBetween(chart.pointOf(index), chart.pointOf(here));
  const rest = wasStill ? LONG_REST : REST;
  const tiles = [...walks].map(([at, walk]) => {
    const odds = strides.map((stride) => {
      const onward = walks.get(at + stride);
      if (onward === undefined) return 0;
      const odds = (onward > walk ? 1 : BACK) * (gapAt(at + stride) > gapAt(at) ? SHY : 1);
      return cells[at + stride] === DARK ? odds * DARKWARD : odds;
    });
    const total = odds.reduce((sum, each) => sum + each) || 1;
    return { at, shares: odds.map((each) => ((1 - rest) * each) / total) };
  });

  const forecast: Float32Array[] = [];
  let chances = new Float32Array(cells.length);
  chances[chart.indexOf(where)] = 1;
  for (let turn = 1; turn <= age + ahead + 1; turn++) {
    const next = new Float32Array(cells.length);
    for (const { at, shares } of tiles) {
      const chance = chances[at] ?? 0;
      if (chance === 0) continue;
      next[at] = (next[at] ?? 0) + chance * rest;
      for (const [way, share] of shares.entries()) {
        const to = at + (strides[way] ?? 0);
        next[to] = (next[to] ?? 0) + chance * share;
      }
    }
    const miss = misses.find(({ after }) => after === turn);
    if (miss) for (const { at } of tiles) if (isInLook(miss.from, chart.pointOf(at))) next[at] = 0;
    if (turn === age + 1) next[here] = 0;
    if (turn > age) forecast.push(next);
    chances = next;
  }
  return { walks, forecast };
}
