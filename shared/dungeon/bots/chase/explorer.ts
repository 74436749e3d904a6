import type { Plan } from "../../../game/rules.ts";
import { DIRECTIONS, isSamePoint } from "../../grid.ts";
import type { DungeonAction, DungeonView } from "../../schemas.ts";
import { wayTo } from "../../view/paths.ts";
import { wayToNeed } from "../clever.ts";
import { Chart, DARK } from "../explorer/chart.ts";
import { dropPlan } from "../explorer/explorer.ts";
import type { Outlook } from "../explorer/guess.ts";
import type { Leg } from "../explorer/scouting.ts";
import type { Weights } from "../explorer/search.ts";
import { planTour } from "../explorer/tour.ts";
import { weigh } from "../explorer/weights.ts";
import { follow, nextWay } from "./clever.ts";
import { dangerFrom } from "./danger.ts";
import { bestLookout } from "./lookout.ts";
import { favourPockets } from "./pockets.ts";
import { collect, LEAVE, LOOK } from "./random.ts";
import { waysAlong } from "./routes.ts";
import { type Sighting, villainWithin } from "./sighting.ts";

/** A look shows more at once than a step in classic does, so the deeper dark counts for more. */
const OUTLOOK: Outlook = { fade: 0.75, doorway: 0.03, boldness: 0.6 };
/** The worth of a tile that it has only seen or crossed with somebody on it. */
const COVERED_WORTH = 0.3;
/** It steps into the dark without looking, on the way to a coin or an exit, at this chance of floor. */
const WORTH_A_PROBE = 0.7;
/** For this many turns after seeing the villain, it weighs the risk of every step. */
const WARY = 32;
/** Meanwhile, the next stop on its tour is worth this much. */
const STOP_WORTH = 100;

/** The steps in the order of `DIRECTIONS`, and a look. A plan keeps the index of its ending. */
const ACTIONS: DungeonAction[] = [
  ...DIRECTIONS.map((direction): DungeonAction => ({ type: "move", direction })),
  LOOK,
];

/**
 * Plans where to look, and keeps out of the villain's reach. Every plan ends in a look, a pickup or a
 * step into the dark, and it thinks again only then or when wary, so it cannot dither.
 */
export function sneakByPlan(view: DungeonView, plan: Plan): DungeonAction | undefined {
  const here = collect(view);
  const villain = villainWithin(view, WARY);
  if (here || villain) dropPlan(plan);
  if (villain && here !== LEAVE) return evade(view, villain) ?? here ?? LOOK;
  return here ?? keepOn(view, plan) ?? setOut(view, plan);
}

function survey(view: DungeonView): { chart: Chart; weights: Weights; tour: Leg | undefined } {
  const chart = new Chart(view.memory, view.position);
  const needed = Math.max(view.goal - view.gold, 0);
  const { scouting: weights, onTour } = weigh(chart, view.gold, needed, OUTLOOK);
  favourPockets(chart, weights.worth);
  for (const index of chart.covered) weights.worth[index] = COVERED_WORTH;
  return { chart, weights, tour: planTour(chart, needed, onTour) };
}

/** The first step of the best walk for its risk, unless it is best to stay. */
function evade(view: DungeonView, villain: Sighting): DungeonAction | undefined {
  const { chart, weights, tour } = survey(view);
  if (tour) weights.prizes[tour.end] = STOP_WORTH;
  const danger = dangerFrom(villain, chart, weights.passable);
  // If it could look twice running, it might stare at the villain for ever.
  const mayLookHere = view.chase?.latest?.action.type !== "look";
  const [way = -1] = waysAlong(chart, bestLookout(chart, weights, mayLookHere, danger) ?? []);
  return ACTIONS[way];
}

/** Makes a plan, and takes its first turn. With nothing of promise on the chart, it does as `clever` does. */
function setOut(view: DungeonView, plan: Plan): DungeonAction | undefined {
  const { chart, weights, tour } = survey(view);
  // Scouting would lose track of whatever slips off the edge of a partial chart.
  const errand = !tour && chart.isPart ? wayToNeed(view) : undefined;
  if (errand) return follow(view, errand);
  const path = tour ? pathOf(chart, tour.ways) : bestLookout(chart, weights, true);
  if (!path) {
    const far = nextWay(view);
    return far && follow(view, far);
  }

  const end = path.at(-1) ?? chart.here;
  const isFetching = tour !== undefined || (weights.prizes[end] ?? 0) > 0;
  const dark = path.find((index) => chart.cells[index] === DARK);
  const bound = dark === undefined ? end : (path[path.indexOf(dark) - 1] ?? chart.here);
  [plan.x, plan.y] = chart.pointOf(end);
  [plan.boundX, plan.boundY] = chart.pointOf(bound);
  const probes =
    dark !== undefined && (!isFetching || (weights.passable[dark] ?? 0) >= WORTH_A_PROBE);
  plan.ending = probes ? chart.strides.indexOf(dark - bound) : ACTIONS.indexOf(LOOK);
  return keepOn(view, plan);
}

function pathOf({ here, strides }: Chart, ways: number[]): number[] {
  const path = [here];
  for (const way of ways) path.push((path.at(-1) ?? here) + (strides[way] ?? 0));
  return path;
}

/** The next step to the last known tile of its path, and once there, what it went there to do. */
function keepOn({ memory, position }: DungeonView, plan: Plan): DungeonAction | undefined {
  const { boundX, boundY, ending } = plan;
  if (boundX === undefined || boundY === undefined || ending === undefined) return undefined;
  if (isSamePoint(position, [boundX, boundY])) {
    dropPlan(plan);
    return ACTIONS[ending];
  }
  const direction = wayTo(memory, position, (_, x, y) => x === boundX && y === boundY)?.firstStep;
  return direction && { type: "move", direction };
}
