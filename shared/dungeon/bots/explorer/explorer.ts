import type { Random } from "../../../game/random.ts";
import type { Plan } from "../../../game/rules.ts";
import { DIRECTIONS, type Direction, isSamePoint } from "../../grid.ts";
import type { DungeonAction, DungeonView } from "../../schemas.ts";
import { recall, UNSEEN } from "../../view/memory.ts";
import { wayTo } from "../../view/paths.ts";
import { nearestWay, standsOnNeededGold, wayToNeed } from "../clever.ts";
import { wander } from "../random.ts";
import { Chart, DARK } from "./chart.ts";
import { guessDark } from "./guess.ts";
import { Habits } from "./habits.ts";
import { type Leg, scout } from "./scouting.ts";
import type { Weights } from "./search.ts";
import { planTour } from "./tour.ts";

/** A coin in sight is worth about the floor that it takes to find one; more if it completes the purse. */
const [COIN, LAST_COINS] = [0.7, 1.5];
/** Floor that is counted in with what has been seen, so that an early coin is not thought common. */
const PRIOR_FLOOR = 40;
const TRUST = 0.4;

/** A step into the dark costs more on a map where it more often meets a wall. */
function darkStep(least: number, caution: number, openness: number): number {
  return Math.round(2 * least * (1 + caution * (1 - openness))) / 2;
}

function weigh(chart: Chart, gold: number, needed: number): { scouting: Weights; onTour: Weights } {
  const { coins } = chart;
  const habits = new Habits(chart);
  const prizes = new Float32Array(chart.cells.length);
  const floorToACoin = (habits.floor.length + PRIOR_FLOOR) / (gold + coins.length + 1);
  const prize = needed && floorToACoin * (coins.length >= needed ? LAST_COINS : COIN);
  for (const coin of coins) prizes[coin] = prize;
  const scouting: Weights = {
    ...guessDark(chart, habits),
    prizes,
    darkStep: darkStep(1, 3, habits.openness),
    passableAbove: 0,
    trust: TRUST,
  };
  // What it has seen through a wall must be reached somehow, so a tour may cross any of the dark.
  const onTour = { ...scouting, darkStep: darkStep(1.4, 4, habits.openness), passableAbove: -1 };
  return { scouting, onTour };
}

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

/**
 * Plans ahead from a guess of what the dark holds. It changes its mind only on seeing something new,
 * so it cannot dither, and with nothing of promise in range it does as `clever` does.
 */
export function explore(view: DungeonView, random: Random, plan: Plan): DungeonAction {
  const isOnGold = standsOnNeededGold(view);
  const direction = isOnGold ? undefined : keepOn(view, plan);
  if (direction) return { type: "move", direction };
  for (const key of Object.keys(plan)) delete plan[key];
  if (isOnGold) return { type: "pickup" };

  const chart = new Chart(view.memory, view.position);
  const needed = Math.max(view.goal - view.gold, 0);
  const { scouting, onTour } = weigh(chart, view.gold, needed);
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
