// Judges a step, or a bad command, by the looks on either side of it.
import {
  BOT,
  DIRECTION_NAMES,
  DIRECTIONS,
  type Direction,
  EXIT,
  isSamePoint,
  neighbour,
  type Point,
  stepsBetween,
  WALL,
} from "../../dungeon/grid.ts";
import { OFFSETS, tileIn } from "../read/look.ts";
import type { Reply } from "../read/reply.ts";
import type { TestId } from "../test-ids.ts";
import type { JudgedRound, Step } from "./round.ts";
import { visitOf } from "./visits.ts";
import { HERE, plus, shiftsBetween } from "./windows.ts";

/** The test that a step from here would be. */
export function stepTest({ whereabouts }: JudgedRound, direction: Direction): TestId {
  const ahead = neighbour(whereabouts.position, direction);
  if (whereabouts.isLocated && whereabouts.isBeyond(ahead)) return `step off ${direction}`;
  return whereabouts.tileAt(ahead) === WALL ? `wall ${direction}` : `move ${direction}`;
}

export function wordVerdict({ isChase }: JudgedRound, succeeded: boolean): string {
  const word = succeeded ? "Success" : "Fail";
  return isChase ? word : word.toUpperCase();
}

/** Moves the player as the reply says, until a look shows better. */
export function takeStep(
  round: JudgedRound,
  sent: string,
  direction: Direction,
  reply: Reply,
): void {
  const { whereabouts } = round;
  const ahead = whereabouts.tileAt(neighbour(whereabouts.position, direction));
  const shift =
    ahead === WALL ? HERE : ahead === undefined ? undefined : neighbour(HERE, direction);
  const isOtherCase = round.caseTest !== undefined;
  const test = stepTest(round, direction);
  const step = { test, sent, direction, shift, before: round.window, reply, isOtherCase };
  round.isTileFresh = round.window !== undefined && round.turns - round.lookedAt <= 2;
  if (ahead !== WALL && whereabouts.tileAt(whereabouts.position) === EXIT)
    round.exitsLeft.push(whereabouts.position);
  round.step = step;
  round.visit ??= visitOf(round, step);
  round.window = undefined;
  whereabouts.position = plus(whereabouts.position, assumedShift(round, step));
}

export function takeBadLine(round: JudgedRound, test: TestId, sent: string, reply: Reply): void {
  round.step = { test, sent, shift: HERE, before: round.window, reply, isOtherCase: false };
  round.window = undefined;
}

function assumedShift({ setting }: JudgedRound, { direction, shift, reply }: Step): Point {
  if (!direction || (reply.isPlain && !reply.succeeded)) return HERE;
  const stray = setting.habits.strays[direction];
  return stray ? neighbour(HERE, stray) : (shift ?? neighbour(HERE, direction));
}

/** Judges the step that is waiting, if a look has followed it, and corrects the whereabouts. */
export function judgeStep(round: JudgedRound, after?: string[]): void {
  const { step, whereabouts, caseTest } = round;
  round.step = undefined;
  if (!step?.before || !step.shift || !after) return;
  const { before, shift } = step;
  const assumed = assumedShift(round, step);
  const shifts = shiftsBetween(before, after);
  const actual = [assumed, shift].find((each) => includes(shifts, each)) ?? onlyOf(shifts);
  whereabouts.position = plus(
    plus(whereabouts.position, [-assumed[0], -assumed[1]]),
    actual ?? HERE,
  );
  const isErratic = step.direction && round.setting.habits.strays[step.direction] === null;
  if (!actual || (isErratic && shifts.length > 1)) whereabouts.forget();

  // A game may refuse a step onto the villain.
  if (step.direction && includes(shifts, HERE) && !isSamePoint(shift, HERE) && isCrowded(after))
    return;
  round.caseTest = step.isOtherCase ? "case move" : undefined;
  const isOntoExit =
    !isSamePoint(shift, HERE) && !step.isOtherCase && tileIn(before, shift) === EXIT;
  if (isOntoExit && actual && isSamePoint(actual, HERE)) blameExit(round);
  else if (!includes(shifts, shift)) blame(round, step, actual);
  else if (!step.direction) round.pass(step.test);
  else if (shifts.length === 1) judgeWords(round, step, !isSamePoint(shift, HERE));
  if (
    isOntoExit &&
    includes(shifts, shift) &&
    shifts.length === 1 &&
    round.gold < (round.goal ?? 0)
  )
    round.pass("onto exit");
  round.caseTest = caseTest;
}

/** It is the tile that stopped the player, so the fault is the same in every direction. */
function blameExit(round: JudgedRound): void {
  round.isExitShut = true;
  const why =
    "An exit stopped the player. Only a wall may do that, however little gold the player has.";
  round.fail("onto exit", why, `${wordVerdict(round, true)}, and one step onto the exit`);
}

function judgeWords(round: JudgedRound, { test, reply }: Step, hasMoved: boolean): void {
  const expected = wordVerdict(round, hasMoved);
  if (!reply.isPlain || reply.succeeded === hasMoved) round.passIfWorded(test, reply, expected);
  else if (hasMoved) round.fail(test, "The player moved, but was told that it failed.", expected);
  else round.fail(test, "The player was stopped, but was told that it had moved.", expected);
}

function blame(round: JudgedRound, step: Step, actual: Point | undefined): void {
  const { test, sent, direction } = step;
  const way = actual && DIRECTIONS.find((each) => isSamePoint(neighbour(HERE, each), actual));
  const isStill = actual && isSamePoint(actual, HERE);
  const went = way
    ? `went ${DIRECTION_NAMES[way]}`
    : isStill
      ? "did not move"
      : "went further than the next tile";
  const seen = `The looks before and after show that the player ${went}.`;
  if (!direction) round.fail(test, `"${sent}" is no command. ${seen}`, "no move");
  else if (test === `move ${direction}`) {
    if (!step.isOtherCase) round.setting.habits.strays[direction] = way ?? null;
    const expected = `${wordVerdict(round, true)}, and one step ${DIRECTION_NAMES[direction]}`;
    round.fail(test, `The way was clear. ${seen}`, expected);
  } else {
    const obstacle = test === `wall ${direction}` ? "A wall" : "The map's edge";
    round.fail(test, `${obstacle} was in the way. ${seen}`, wordVerdict(round, false));
  }
}

function isCrowded(window: readonly string[]): boolean {
  return OFFSETS.some((at) => tileIn(window, at) === BOT && stepsBetween(at, HERE) <= 2);
}

function includes(points: readonly Point[], point: Point): boolean {
  return points.some((each) => isSamePoint(each, point));
}

function onlyOf(points: readonly Point[]): Point | undefined {
  return points.length === 1 ? points[0] : undefined;
}
