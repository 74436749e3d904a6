import type { Random } from "../../../game/random.ts";
import type { Plan } from "../../../game/rules.ts";
import { DIRECTIONS, type Direction, isSamePoint } from "../../grid.ts";
import type { DungeonAction, DungeonView } from "../../schemas.ts";
import { recall, UNSEEN } from "../../view/memory.ts";
import { wayTo } from "../../view/paths.ts";
import { nearestWay, standsOnNeededGold, wayToNeed } from "../clever.ts";
import { wander } from "../random.ts";
import { Chart, DARK } from "./chart.ts";
import type { Outlook } from "./guess.ts";
import { type Leg, scout } from "./scouting.ts";
import { planTour } from "./tour.ts";
import { weigh } from "./weights.ts";

/** Taken at face value, the evidence of the walls plays too timidly. */
const OUTLOOK: Outlook = { fade: 0.6, doorway: 0.35, boldness: 1.4 };

/** The first place on a leg from which something new is seen, and where it will think again. */
function firstNews(chart: Chart, { ways }: Leg): number {
  let at = chart.here;
  for (const way of ways) {
    at += chart.strides[way] ?? 0;
    if (chart.comesIntoSight(way).some((offset) => chart.cells[at + offset] === DARK)) break;
  }
  return at;
}

/** The next step to the place that it is bound for. It is free once it is there, or has seen it if it was dark. */
function keepOn({ memory, position }: DungeonView, plan: Plan): Direction | undefined {
  const { boundX, boundY } = plan;
  if (boundX === undefined || boundY === undefined) return undefined;
  const hasArrived = plan.isBoundForDark
    ? recall(memory, [boundX, boundY]) !== UNSEEN
    : isSamePoint(position, [boundX, boundY]);
  return hasArrived
    ? undefined
    : wayTo(memory, position, (_, x, y) => x === boundX && y === boundY)?.firstStep;
}

export function dropPlan(plan: Plan): void {
  for (const key of Object.keys(plan)) delete plan[key];
}

/**
 * Plans ahead from a guess of what the dark holds. It changes its mind only on seeing something new,
 * so it cannot dither, and with nothing of promise in range it does as `clever` does.
 */
export function explore(view: DungeonView, random: Random, plan: Plan): DungeonAction {
  const isOnGold = standsOnNeededGold(view);
  const direction = isOnGold ? undefined : keepOn(view, plan);
  if (direction) return { type: "move", direction };
  dropPlan(plan);
  if (isOnGold) return { type: "pickup" };

  const chart = new Chart(view.memory, view.position);
  const needed = Math.max(view.goal - view.gold, 0);
  const { scouting, onTour } = weigh(chart, view.gold, needed, OUTLOOK);
  const tour = planTour(chart, needed, onTour);
  // Scouting would lose track of whatever slips off the edge of a partial chart.
  const errand = !tour && chart.isPart ? wayToNeed(view) : undefined;
  const leg = errand ? undefined : (tour ?? scout(chart, scouting));
  const first = DIRECTIONS[leg?.ways[0] ?? -1];
  if (leg && first) {
    [plan.x, plan.y] = chart.pointOf(leg.end);
    [plan.boundX, plan.boundY] = chart.pointOf(firstNews(chart, leg));
    return { type: "move", direction: first };
  }
  const far = errand ?? nearestWay(view);
  if (!far) return wander(view, random);
  [plan.boundX, plan.boundY] = far.end;
  if (recall(view.memory, far.end) === UNSEEN) plan.isBoundForDark = 1;
  return { type: "move", direction: far.firstStep };
}
