// Each rule's tests: where the player must stand for one, with how much gold, and what it then sends.
import {
  DIRECTION_NAMES,
  DIRECTIONS,
  type Direction,
  EXIT,
  FLOOR,
  GOLD,
  neighbour,
  PERSON,
  type Point,
  stepsBetween,
  WALL,
} from "../dungeon/grid.ts";
import { REACH, VARIANTS } from "../dungeon/variants.ts";
import { isInSight } from "../dungeon/view/view.ts";
import { sidesInSight } from "./judge/looks.ts";
import type { Whereabouts } from "./judge/whereabouts.ts";
import { plus, shiftsBetween } from "./judge/windows.ts";
import type { MapName } from "./maps.ts";
import { makeWindow } from "./read/look.ts";
import type { CheckedVariant, RuleId } from "./report.ts";
import { BAD_LINES, type TestId } from "./test-ids.ts";

export interface Test {
  id: TestId;
  rule: RuleId;
  /** Follows "The check did not manage to". */
  aim: string;
  /** Where it may be tried, with the best first. */
  maps: readonly MapName[];
  /** Until these have passed, a fault here could be theirs. */
  after?: readonly TestId[];
  /** It is out of reach once this has failed. */
  unless?: TestId;
  /** The least and the most gold that the player may hold. */
  gold?(goal: number): [number, number];
  at?(whereabouts: Whereabouts, point: Point): boolean;
  /** In upper case for the case that the game knows, and in lower case for the other. */
  send: readonly string[];
  /** It ends the round. */
  isLast?: boolean;
  /** Its rule can pass without it. */
  isOptional?: boolean;
}

const WALLED: readonly MapName[] = ["tall", "small", "wide"];
/** Those with a goal that is soon reached. */
const WINNABLE: readonly MapName[] = ["wide", "small"];
export const MOVE_RULES = {
  N: "move-north",
  E: "move-east",
  S: "move-south",
  W: "move-west",
} as const;
const OPPOSITES = { N: "S", E: "W", S: "N", W: "E" } as const;
const ANY = Number.POSITIVE_INFINITY;

const none = (): [number, number] => [0, 0];
const some = (): [number, number] => [1, ANY];

function on(tile: string): Test["at"] {
  return (whereabouts, point) => whereabouts.guess(point) === tile;
}

/** Whether looks from these two points would show beyond doubt how the player got from one to the other. */
function isTelling(whereabouts: Whereabouts, from: Point, to: Point): boolean {
  const lookFrom = (point: Point): string[] =>
    makeWindow((offset) => {
      const isShown = isInSight(offset, REACH) && (offset[0] !== 0 || offset[1] !== 0);
      return isShown ? whereabouts.guess(plus(point, offset)) : PERSON;
    });
  return shiftsBetween(lookFrom(from), lookFrom(to)).length === 1;
}

function canStep(way: Direction): NonNullable<Test["at"]> {
  return (whereabouts, point) => {
    const ahead = neighbour(point, way);
    const isClear = [FLOOR, GOLD].includes(whereabouts.guess(ahead));
    return isClear && isTelling(whereabouts, point, ahead) && isTelling(whereabouts, point, point);
  };
}

function isStopped(way: Direction, byEdge: boolean): Test["at"] {
  return (whereabouts, point) => {
    const ahead = neighbour(point, way);
    return (
      whereabouts.guess(ahead) === WALL &&
      whereabouts.isBeyond(ahead) === byEdge &&
      isTelling(whereabouts, point, point)
    );
  };
}

function mapTests(map: MapName): Test[] {
  return [
    {
      id: `tiles ${map}`,
      rule: map === "small" ? "map-tiles" : "map-sizes",
      aim: "find where on the map the player was",
      maps: [map],
      after: map === "small" ? [] : ["tiles small"],
      at: (whereabouts, point) => !whereabouts.lookouts.has(point.join()),
      send: ["LOOK"],
    },
    {
      id: `map goal ${map}`,
      rule: "map-goal",
      aim: "hear the goal on each map",
      maps: [map],
      after: [`tiles ${map}`],
      gold: none,
      send: ["HELLO"],
      isOptional: map !== "small",
    },
  ];
}

function directionTests(way: Direction): Test[] {
  const name = DIRECTION_NAMES[way];
  const step = [`MOVE ${way}`, "LOOK"];
  return [
    {
      id: `move ${way}`,
      rule: MOVE_RULES[way],
      aim: `see a step ${name}`,
      maps: WALLED,
      at: canStep(way),
      send: step,
    },
    {
      id: `wall ${way}`,
      rule: "walls",
      aim: `walk ${name} into a wall`,
      maps: WALLED,
      after: [`move ${way}`],
      at: isStopped(way, false),
      send: step,
    },
    {
      id: `edge ${way}`,
      rule: "edge",
      aim: `look past the map's ${name} edge`,
      maps: ["tall", "small"],
      after: ["tiles small"],
      at: (whereabouts, point) => sidesInSight(whereabouts, point).includes(way),
      send: ["LOOK"],
    },
    {
      id: `look off ${way}`,
      rule: "open-edge",
      aim: `look from the ${name} edge of a map that has no wall round it`,
      maps: ["open"],
      after: DIRECTIONS.map((side): TestId => `edge ${side}`),
      at: (whereabouts, point) => whereabouts.isBeyond(neighbour(point, way)),
      send: ["LOOK"],
      isOptional: true,
    },
    {
      id: `step off ${way}`,
      rule: "open-edge",
      aim: `step off the ${name} edge of a map that has no wall round it`,
      maps: ["open"],
      after: [`wall ${way}`, "tiles small"],
      at: isStopped(way, true),
      send: step,
    },
  ];
}

/** A step onto gold or an exit, with too little gold to win there. */
function treadingTests(way: Direction): Test[] {
  const back = OPPOSITES[way];
  const beside =
    (tile: string): Test["at"] =>
    (whereabouts, point) => {
      const ahead = neighbour(point, way);
      return (
        whereabouts.guess(ahead) === tile &&
        whereabouts.guess(point) !== EXIT &&
        isTelling(whereabouts, point, ahead)
      );
    };
  const exit = {
    maps: WALLED,
    at: beside(EXIT),
    gold: (goal: number): [number, number] => [0, goal - 1],
  };
  const visit = {
    rule: "look-contents",
    after: ["tiles small", `move ${way}`, `move ${back}`],
    send: [`MOVE ${way}`, `MOVE ${back}`, "LOOK"],
  } as const;
  return [
    {
      ...visit,
      id: "keeps gold",
      aim: "walk over gold and look back",
      maps: WALLED,
      at: beside(GOLD),
    },
    {
      ...visit,
      ...exit,
      id: "keeps exit",
      aim: "walk over an exit and look back",
      unless: "onto exit",
    },
    {
      ...exit,
      id: "onto exit",
      rule: "walls",
      aim: "step onto an exit",
      after: DIRECTIONS.map((each): TestId => `move ${each}`),
      send: [`MOVE ${way}`, "LOOK"],
      isOptional: true,
    },
  ];
}

function goldTests(isChase: boolean): Test[] {
  const tests: Test[] = [
    { id: "goal told", rule: "goal", aim: "send HELLO", maps: WALLED, gold: none, send: ["HELLO"] },
    {
      id: "pickup gold",
      rule: "pickup",
      aim: "pick up gold",
      maps: WALLED,
      at: on(GOLD),
      send: ["PICKUP"],
    },
    {
      id: "pickup nothing",
      rule: "pickup",
      aim: "try a pickup on bare floor",
      maps: WALLED,
      at: (whereabouts, point) =>
        whereabouts.tileAt(point) === FLOOR &&
        !whereabouts.isTaken(point) &&
        !whereabouts.isRobbed(point),
      send: ["PICKUP"],
    },
    {
      id: "pickup again",
      rule: "gold-once",
      aim: "pick up the same gold twice",
      maps: WALLED,
      after: ["pickup nothing"],
      gold: some,
      at: (whereabouts, point) => whereabouts.isTaken(point),
      send: ["PICKUP"],
    },
    {
      id: "pickup clears",
      rule: "gold-once",
      aim: "look back at gold that it had taken",
      maps: WALLED,
      gold: some,
      at: ({ taken }, point) => taken.some((each) => stepsBetween(each, point) === 1),
      send: ["LOOK"],
    },
  ];
  const chaseTests: Test[] = [
    {
      id: "owned none",
      rule: "gold-owned",
      aim: "send GOLD",
      maps: WALLED,
      gold: none,
      send: ["GOLD"],
    },
    {
      id: "owned some",
      rule: "gold-owned",
      aim: "send GOLD after a pickup",
      maps: WALLED,
      gold: some,
      send: ["GOLD"],
    },
    {
      id: "goal steady",
      rule: "goal",
      aim: "send HELLO after a pickup",
      maps: WALLED,
      after: ["goal told"],
      gold: some,
      send: ["HELLO"],
    },
  ];
  return isChase ? [...tests, ...chaseTests] : tests;
}

function typingTests(): Test[] {
  const base = {
    rule: "letter-case",
    aim: "try each command in both cases",
    maps: WALLED,
  } as const;
  return [
    { ...base, id: "case look", send: ["look", "LOOK"] },
    { ...base, id: "case hello", after: ["goal told"], send: ["hello"] },
    ...DIRECTIONS.map(
      (way): Test => ({
        ...base,
        id: "case move",
        after: [`move ${way}`],
        at: canStep(way),
        send: [`move ${way.toLowerCase()}`, "LOOK"],
      }),
    ),
    { ...base, id: "case pickup", after: ["pickup gold"], at: on(GOLD), send: ["pickup"] },
    ...BAD_LINES.map(
      (line): Test => ({
        id: `bad ${line}`,
        rule: "bad-command",
        aim: "go on after each bad command",
        maps: WALLED,
        // Wherever the game sends the player, it will show.
        at: (whereabouts, point) =>
          DIRECTIONS.every((way) => whereabouts.guess(neighbour(point, way)) !== WALL) &&
          isTelling(whereabouts, point, point),
        send: [line, "LOOK"],
      }),
    ),
  ];
}

function endingTests(isChase: boolean): Test[] {
  const leave = { maps: WINNABLE, at: on(EXIT), send: [isChase ? "QUIT" : "LOOK"], isLast: true };
  return [
    {
      ...leave,
      id: "lose short",
      rule: "lose",
      aim: "reach an exit with one gold too few",
      gold: (goal) => [goal - 1, goal - 1],
      isLast: isChase,
      unless: "onto exit",
    },
    {
      ...leave,
      id: "win exactly",
      rule: "win",
      aim: "reach an exit with just enough gold",
      gold: (goal) => [goal, goal],
    },
    {
      ...leave,
      id: "win with more",
      rule: "win",
      aim: "reach an exit with gold to spare",
      gold: (goal) => [goal + 1, ANY],
    },
    {
      ...leave,
      id: "lose away",
      rule: "lose",
      aim: "quit with enough gold, away from an exit",
      gold: (goal) => [goal, ANY],
      at: on(FLOOR),
      send: ["QUIT"],
    },
  ];
}

/** Where several could be tried at once, the earlier goes first. */
export function testsOf(variant: CheckedVariant): Test[] {
  const isChase = VARIANTS[variant].hasVillain;
  const look = { maps: WALLED, send: ["LOOK"] };
  return [
    ...mapTests("small"),
    ...mapTests("tall"),
    { ...look, id: "look shape", rule: "look-shape", aim: "see a whole look" },
    {
      ...look,
      id: "look contents",
      rule: "look-contents",
      aim: "see a wall, gold and an exit where the map has them",
      at: (whereabouts, point) =>
        DIRECTIONS.some((way) => whereabouts.unshown.has(whereabouts.guess(neighbour(point, way)))),
      after: ["tiles small"],
    },
    ...goldTests(isChase),
    ...DIRECTIONS.flatMap(directionTests),
    ...DIRECTIONS.flatMap(treadingTests),
    ...typingTests(),
    ...mapTests("wide"),
    ...endingTests(isChase),
  ];
}
