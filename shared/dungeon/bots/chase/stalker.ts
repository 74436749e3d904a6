import type { Random } from "../../../game/random.ts";
import type { Plan } from "../../../game/rules.ts";
import { DIRECTIONS } from "../../grid.ts";
import type { DungeonAction, DungeonView } from "../../schemas.ts";
import { isInLook, turnsSince } from "../../view/chase.ts";
import { type Wanted, wayTo } from "../../view/paths.ts";
import { Chart } from "../explorer/chart.ts";
import { dropPlan } from "../explorer/explorer.ts";
import { follow } from "./clever.ts";
import { blunder, LOOK } from "./random.ts";
import { inLook, Routes, waysAlong } from "./routes.ts";
import { type Sighting, sightingWithin } from "./sighting.ts";
import { followTrail, OPEN_DARK } from "./trail.ts";

/** The turns for which a sighting is worth following, and how far ahead it thinks meanwhile. */
const WARM = 20;
const AHEAD = 5;
/** The longest dash. A plan keeps its steps as the digits of one number, which has room for 26. */
const LONGEST = 24;
/** Beside a catch, the worth of the hero's walking into it, and of seeing the hero again. */
const AMBUSH = 0.5;
const GLIMPSE = 0.15;
/** A look is of use only within this many steps of where the hero could be: not through a long wall. */
const CLOSE = 2;
/** A trail is cold when no dash rates this well. */
const FAINT = 0.002;
/** With no trail, it looks after this many steps. */
const STEPS_A_LOOK = 3;

/** Follows the hero's trail while it is warm, and otherwise searches. It leaves the gold alone. */
export function stalk(view: DungeonView, random: Random, plan: Plan): DungeonAction {
  return pounce(view, plan) ?? prowl(view, plan) ?? blunder(view, random);
}

/** The next turn of a dash after the hero, which ends in a look, as does a step into a wall. */
export function pounce(view: DungeonView, plan: Plan): DungeonAction | undefined {
  const sighting = sightingWithin(view, WARM);
  if (sighting && plan.dash === undefined) planDash(view, sighting, plan);
  const { dash } = plan;
  if (dash === undefined) return undefined;
  const direction = DIRECTIONS[dash % DIRECTIONS.length];
  if (dash === 1 || !direction || view.chase?.latest?.succeeded === false) {
    dropPlan(plan);
    return LOOK;
  }
  plan.dash = Math.floor(dash / DIRECTIONS.length);
  return { type: "move", direction };
}

/** Plans the dash that is likeliest, for its length, to catch the hero or to bring it into sight. */
function planDash(view: DungeonView, sighting: Sighting, plan: Plan): void {
  const chart = new Chart(view.memory, view.position);
  const { walks, forecast } = followTrail(chart, sighting, AHEAD);
  const catches = new Map<number, number>();
  let best = { rating: FAINT, end: -1 };
  const routes = new Routes(chart, chart.here, () => OPEN_DARK);
  routes.limit = LONGEST;
  routes.run(({ at, from, steps, cost, chance }) => {
    const [before, after] = [steps - 1, steps].map((turn) => forecast[Math.min(turn, AHEAD)]);
    if (!before || !after) return;
    const caught =
      (catches.get(from) ?? 0) + chance * ((before[at] ?? 0) + AMBUSH * (after[at] ?? 0));
    catches.set(at, caught);
    const isClose = (walks.get(at) ?? Number.POSITIVE_INFINITY) <= sighting.age + steps + CLOSE;
    const seen = isClose ? chance * inLook(chart, after, at) : 0;
    const rating = (caught + GLIMPSE * seen) / (cost + 1);
    if (rating > best.rating) best = { rating, end: at };
  });
  if (best.end < 0) return;
  [plan.x, plan.y] = chart.pointOf(best.end);
  // The first step is the last digit, and a leading 1 marks the end.
  const ways = waysAlong(chart, routes.pathTo(best.end));
  plan.dash = ways.reduceRight((digits, way) => digits * DIRECTIONS.length + way, 1);
}

/** Makes for the nearest tile that its latest looks have not shown. If none, it forgets the older half. */
function prowl(view: DungeonView, plan: Plan): DungeonAction | undefined {
  const { memory, position, chase } = view;
  const latest = chase?.looks.at(-1);
  if (!chase || !latest || turnsSince(latest, chase) >= STEPS_A_LOOK) return LOOK;
  for (let kept = chase.looks.length; kept > 0; kept >>= 1) {
    const recent = chase.looks.slice(-kept);
    const isUnsearched: Wanted = (_, x, y) => !recent.some(({ from }) => isInLook(from, [x, y]));
    const way = wayTo(memory, position, isUnsearched);
    if (!way) continue;
    [plan.x, plan.y] = way.end;
    return follow(view, way);
  }
  return undefined;
}
