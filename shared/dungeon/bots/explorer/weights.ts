import type { Chart } from "./chart.ts";
import { guessDark, type Outlook } from "./guess.ts";
import { Habits } from "./habits.ts";
import type { Weights } from "./search.ts";

/** A coin in sight is worth about the floor that it takes to find one; more if it completes the purse. */
const [COIN, LAST_COINS] = [0.7, 1.5];
/** Floor that is counted in with what has been seen, so that an early coin is not thought common. */
const PRIOR_FLOOR = 40;
const TRUST = 0.4;

/** A step into the dark costs more on a map where it more often meets a wall. */
function darkStep(least: number, caution: number, openness: number): number {
  return Math.round(2 * least * (1 + caution * (1 - openness))) / 2;
}

/** What each tile is worth and costs to a player who has `gold` and needs `needed` more. */
export function weigh(
  chart: Chart,
  gold: number,
  needed: number,
  outlook: Outlook,
): { scouting: Weights; onTour: Weights } {
  const { coins } = chart;
  const habits = new Habits(chart, outlook.boldness);
  const prizes = new Float32Array(chart.cells.length);
  const floorToACoin = (habits.floor.length + PRIOR_FLOOR) / (gold + coins.length + 1);
  const prize = needed && floorToACoin * (coins.length >= needed ? LAST_COINS : COIN);
  for (const coin of coins) prizes[coin] = prize;
  const scouting: Weights = {
    ...guessDark(chart, habits, outlook),
    prizes,
    darkStep: darkStep(1, 3, habits.openness),
    passableAbove: 0,
    trust: TRUST,
  };
  // What it has seen through a wall must be reached somehow, so a tour may cross any of the dark.
  const onTour = { ...scouting, darkStep: darkStep(1.4, 4, habits.openness), passableAbove: -1 };
  return { scouting, onTour };
}
