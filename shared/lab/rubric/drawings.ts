// The maps that show each level of a bot, as rows of tiles with an @ at the start.
import { generateMap } from "../../dungeon/generate/generate.ts";
import { Rock } from "../../dungeon/generate/rock.ts";
import {
  type Direction,
  EXIT,
  FLOOR,
  GOLD,
  neighbour,
  type Point,
  stepsBetween,
  tileAt,
  waysFrom,
} from "../../dungeon/grid.ts";
import { RouteFinder } from "../../dungeon/map/best-route.ts";
import { pick, type Random } from "../../game/random.ts";
import { unwrap } from "../../game/result.ts";

export const START = "@";

export const between = (random: Random, least: number, most: number): number =>
  least + random.below(most - least + 1);

function room(width: number, height: number): Rock {
  const rock = new Rock(width + 2, height + 2);
  rock.hollow([1, 1], [width, height]);
  return rock;
}

/** Puts each of the tiles on a place of its own, and gives the places in that order. */
function scatter(rock: Rock, tiles: string, places: Point[], random: Random): Point[] {
  let free = places;
  return [...tiles].map((tile) => {
    const place = pick(random, free);
    free = free.filter((each) => each !== place);
    rock.set(place, tile);
    return place;
  });
}

/** No wall is beside the start, so any first step will do. */
export function openStart(random: Random): string[] {
  const [width, height] = [between(random, 4, 5), 3];
  const rock = room(width, height);
  const start: Point = [between(random, 2, width - 1), 2];
  rock.set(start, START);
  const others = rock.inside.filter((point) => stepsBetween(point, start) > 0);
  scatter(rock, GOLD + GOLD + EXIT, others, random);
  return rock.rows;
}

/** All is against a wall, where even a bot that turns only at walls will pass. */
export function smallRoom(random: Random): string[] {
  const [width, height] = [between(random, 4, 5), 3];
  const rock = room(width, height);
  const rim = rock.inside.filter(([x, y]) => x === 1 || y === 1 || x === width || y === height);
  scatter(rock, START + GOLD + GOLD + EXIT, rim, random);
  return rock.rows;
}

/** The only step from the start is on to gold. */
export function goldPassage(random: Random): string[] {
  const gap = (): string => FLOOR.repeat(random.below(3));
  const passage = `#@G${gap()}G${gap()}G${gap()}E#`;
  const wall = "#".repeat(passage.length);
  return [wall, passage, wall];
}

export function maze(random: Random, width: number, height: number, gold: number): string[] {
  const seed = String(random.below(2 ** 32));
  const { rows } = unwrap(generateMap({ style: "maze", width, height, gold }, seed));
  const rock = new Rock(width, height);
  for (const point of rock.inside) rock.set(point, tileAt(rows, point));
  const floor = rock.inside.filter((point) => tileAt(rows, point) === FLOOR);
  scatter(rock, START, floor, random);
  return rock.rows;
}

/** A small maze whose start has just these ways out, each on to this tile. */
export function mazeLeftBy(random: Random, ways: Direction[], tile = FLOOR): string[] {
  for (;;) {
    const rows = maze(random, 9, 7, 3).map((row) => row.replace(START, FLOOR));
    const tileOn = (point: Point): string => tileAt(rows, point);
    const beside = (point: Point): Point[] => ways.map((way) => neighbour(point, way));
    const rock = new Rock(9, 7);
    const start = rock.inside.find(
      (point) =>
        waysFrom(point, tileOn).length === ways.length &&
        [point, ...beside(point)].every((each) => tileOn(each) === FLOOR),
    );
    if (!start) continue;
    // Gold or the exit is moved, and not added to.
    for (const point of rock.inside) rock.set(point, tileOn(point));
    rock.set(rock.inside.find((point) => tileOn(point) === tile) ?? start, FLOOR);
    for (const point of beside(start)) rock.set(point, tile);
    rock.set(start, START);
    return rock.rows;
  }
}

/** Sets a drawing in an open room, whose walls are too far off to lead a bot anywhere. */
function inTheOpen(drawing: string[], random: Random): string[] {
  const [left, top] = [between(random, 2, 4), between(random, 2, 4)];
  const rock = room((drawing[0]?.length ?? 0) + 6, drawing.length + 6);
  for (const [y, row] of drawing.entries()) {
    for (const [x, tile] of [...row].entries()) rock.set([1 + left + x, 1 + top + y], tile);
  }
  return rock.rows;
}

/** The start, the gold and the exit are each in sight of the others, and never in a line. */
const IN_SIGHT = [
  [".E.", "@..", "..G"],
  ["@..", "..G", "E.."],
];

export function goldInSight(random: Random): string[] {
  return inTheOpen(pick(random, IN_SIGHT), random);
}

/** The whole way round is in sight from the start. */
const BEHIND_A_WALL = [".#...", ".#...", "@#G.E", "....."];
/** Here it begins with a step away from the gold, so that no bot finds it by only heading there. */
const ROUND_A_CORNER = ["...#..", ".@##..", ".#G..E", "......"];

export function goldBehindWall(random: Random, isHard: boolean): string[] {
  return inTheOpen(isHard ? ROUND_A_CORNER : BEHIND_A_WALL, random);
}

/** The exit is by the start, and the gold is far off, past crossings that all look alike. */
export function crossings(random: Random): string[] {
  const columns = [1];
  while (columns.length < 5) columns.push((columns.at(-1) ?? 0) + between(random, 2, 3));
  const last = columns.at(-1) ?? 0;
  const rock = new Rock(last + 2, 9);
  rock.hollow([1, 4], [last, 4]);
  for (const x of columns) rock.hollow([x, 1], [x, 7]);
  rock.set([1, 1], EXIT);
  rock.set([1, 2], START);
  rock.set([last, pick(random, [1, 7])], GOLD);
  return rock.rows;
}

const COINS_TO_PLAN = 5;

/** The steps of always going to the nearest gold, and then out. None, if two are ever equally near. */
function nearestFirst(from: Point, coins: Point[], exit: Point): number | undefined {
  const [next, second] = coins.toSorted((a, b) => stepsBetween(from, a) - stepsBetween(from, b));
  if (!next) return stepsBetween(from, exit);
  const steps = stepsBetween(from, next);
  if (second && stepsBetween(from, second) === steps) return undefined;
  const others = coins.filter((coin) => coin !== next);
  const rest = nearestFirst(next, others, exit);
  return rest === undefined ? undefined : steps + rest;
}

/** The fewest steps of taking the gold row by row or column by column, as a bot that reads its look might. */
function inReadingOrder(from: Point, coins: Point[], exit: Point): number {
  const byRows = [-1, 1].flatMap((x) => [-10, 10].map((y): Point => [x, y]));
  const lengths = [...byRows, ...byRows.map(([x, y]): Point => [y, x])].map(([dx, dy]) => {
    const stops = [...coins.toSorted((a, b) => (a[0] - b[0]) * dx + (a[1] - b[1]) * dy), exit];
    return stops.reduce(
      (sum, stop, index) => sum + stepsBetween(stops[index - 1] ?? from, stop),
      0,
    );
  });
  return Math.min(...lengths);
}

/** All is in sight from the start, and no habit finds the shortest way. */
export function goldToPlan(random: Random): string[] {
  const centre: Point = [3, 3];
  for (;;) {
    const rock = new Rock(7, 7);
    const seen = rock.inside.filter((point) => stepsBetween(centre, point) < 4);
    for (const point of seen) rock.set(point);
    const free = seen.filter((point) => stepsBetween(centre, point) > 0);
    const [exit = centre, ...coins] = scatter(
      rock,
      EXIT + GOLD.repeat(COINS_TO_PLAN),
      free,
      random,
    );
    const steps = nearestFirst(centre, coins, exit);
    if (steps === undefined || inReadingOrder(centre, coins, exit) < steps) continue;
    const best = new RouteFinder({ rows: rock.rows, win: COINS_TO_PLAN }).from(centre).moves;
    rock.set(centre, START);
    // With so little to save, only the best order saves it.
    if (steps === best + 2) return rock.rows;
  }
}
