// Judges whether gold and exits are still there once the player has walked over them.
import { EXIT, FLOOR, GOLD, isSamePoint, neighbour, type Point } from "../../dungeon/grid.ts";
import { tileIn } from "../read/look.ts";
import type { JudgedRound, Step } from "./round.ts";
import { HERE, plus, shiftsBetween } from "./windows.ts";

/** A step on, a step off and a look. A villain that was out of sight cannot take gold and go in so few. */
const TURNS_OF_VISIT = 3;

/** A step onto gold or an exit, from the place of a look. */
export interface Visit {
  from: Point;
  offset: Point;
  before: string[];
  lookedAt: number;
}

export function visitOf(round: JudgedRound, { direction, before, reply }: Step): Visit | undefined {
  if (!direction || !before || reply.succeeded === false) return undefined;
  const offset = neighbour(HERE, direction);
  const tile = tileIn(before, offset);
  const isSafe = tile === EXIT || (tile === GOLD && !round.villain);
  return isSafe
    ? { from: round.whereabouts.position, offset, before, lookedAt: round.lookedAt }
    : undefined;
}

/** For a look from where the visit began. True if the tile has gone. */
export function judgeVisit(
  round: JudgedRound,
  window: string[],
  expected: (window: string[]) => string,
): boolean {
  const { visit, whereabouts } = round;
  if (!visit || isSamePoint(plus(visit.from, visit.offset), whereabouts.position)) return false;
  round.visit = undefined;
  const { from, before, offset, lookedAt } = visit;
  const isBack = shiftsBetween(before, window).some((shift) => isSamePoint(shift, HERE));
  if (!isBack || !isSamePoint(from, whereabouts.position)) return false;

  const [was, is] = [tileIn(before, offset), tileIn(window, offset)];
  const thing = was === GOLD ? "gold" : "exit";
  if (is === was) round.pass(`keeps ${thing}`);
  const mayBeTaken = was === GOLD && round.turns - lookedAt > TURNS_OF_VISIT;
  if (is !== FLOOR || mayBeTaken) return false;
  const why = `The player stepped onto the ${thing} and off again, and now the ${thing} has gone. A step must leave each tile as it was.`;
  round.fail(`keeps ${thing}`, why, expected(before));
  return true;
}
