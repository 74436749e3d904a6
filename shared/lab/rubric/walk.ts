import { DIRECTIONS, EXIT, GOLD, neighbour, type Point, tileAt, WALL } from "../../dungeon/grid.ts";
import { wayTo } from "../../dungeon/view/paths.ts";
import type { Layout } from "../experiment.ts";

/** From the start or from a coin, to the next coin or out. */
export interface Leg {
  steps: number;
  /** The fewest steps to the nearest of what it needed. */
  shortest: number;
  hasArrived: boolean;
}

/** Where a bot went in a round. Steps into walls, looks and pickups are not steps. */
export interface Walk {
  steps: number;
  coins: number;
  /** The first ends with the first coin, and the last is the one that the round ended in. */
  legs: Leg[];
}

/** `actions` are in short, as a row has them. */
export function walkOf({ map, start }: Layout, actions: string, hasWon: boolean): Walk {
  const taken = new Set<string>();
  const isCoin = (point: Point): boolean =>
    tileAt(map.rows, point) === GOLD && !taken.has(String(point));
  const legFrom = (from: Point): Leg => {
    const way = wayTo({ left: 0, top: 0, rows: map.rows }, from, (tile, x, y) =>
      taken.size < map.win ? isCoin([x, y]) : tile === EXIT,
    );
    return { steps: 0, shortest: way?.length ?? 0, hasArrived: false };
  };

  let place = start;
  let leg = legFrom(place);
  const legs = [leg];
  for (const letter of actions) {
    const direction = DIRECTIONS.find((each) => each === letter);
    if (direction && tileAt(map.rows, neighbour(place, direction)) !== WALL) {
      place = neighbour(place, direction);
      leg.steps++;
    } else if (letter === "*" && isCoin(place)) {
      taken.add(String(place));
      leg.hasArrived = true;
      leg = legFrom(place);
      legs.push(leg);
    }
  }
  leg.hasArrived = hasWon;
  const steps = legs.reduce((sum, each) => sum + each.steps, 0);
  return { steps, coins: taken.size, legs };
}
