import type { Chart } from "../explorer/chart.ts";
import { stepsFrom } from "./routes.ts";
import type { Sighting } from "./sighting.ts";

/** The steps by which the villain is likely to gain on a tile in a turn. It has to look, and to guess. */
const SPEED = 0.3;
/** It has already had a turn when the hero acts on a look. */
const HEAD_START = 1;
/** Risk falls by about two thirds for each of this many steps out of its reach. */
const BLUR = 2;
/** With each turn it is less likely to be on the trail, and with each look that does not show it. */
const COOLING = 0.93;
const ALL_CLEAR = 0.9;
const FURTHEST = 24;

/** From 0 to 1: the risk in standing on a tile some turns from now. */
export type Danger = (at: number, turns: number) => number;

/** A tile is as dangerous as the villain is likely to have reached it by then. */
export function dangerFrom(
  { where, age, misses }: Sighting,
  chart: Chart,
  passable: Float32Array,
): Danger {
  const walks = stepsFrom(chart, where, (dark) => passable[dark] ?? 0, FURTHEST);
  const worry = ALL_CLEAR ** misses.length;
  return (at, turns) => {
    const walk = walks.get(at);
    if (walk === undefined) return 0;
    const outOfReach = walk - HEAD_START - SPEED * (age + turns);
    return (worry * COOLING ** (age + turns)) / (1 + Math.exp(outOfReach / BLUR));
  };
}
