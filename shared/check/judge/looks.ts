// Judges the answer to LOOK: its shape, and what it shows beside the map.
import {
  BOT,
  DIRECTIONS,
  type Direction,
  EXIT,
  GOLD,
  HIDDEN,
  isSamePoint,
  neighbour,
  PERSON,
  type Point,
  widestOf,
} from "../../dungeon/grid.ts";
import { REACH } from "../../dungeon/variants.ts";
import { isInSight } from "../../dungeon/view/view.ts";
import { counted } from "../../text.ts";
import { isFullSize, type Look, MISSING, OFFSETS, tileIn } from "../read/look.ts";
import type { TestId } from "../test-ids.ts";
import { judgeStep } from "./moves.ts";
import type { JudgedRound } from "./round.ts";
import { judgeVisit } from "./visits.ts";
import type { Misfit, Whereabouts } from "./whereabouts.ts";
import { HERE, plus, undistorted } from "./windows.ts";

const FIVE_BY_FIVE = "five rows of five tiles, with the player in the middle";
const TILE_NAMES: Partial<Record<string, string>> = {
  "#": "wall",
  ".": "floor",
  G: "gold",
  E: "an exit",
};

export function judgeLook(round: JudgedRound, look: Look): void {
  const { whereabouts, setting } = round;
  if (!look.isCentred) {
    judgeNoLook(round, wordSize(look));
    return;
  }
  const window = setting.distortion ? undistorted(look.window, setting.distortion) : look.window;
  judgeStep(round, window);
  if (judgeVisit(round, window, (before) => plainly(round, before))) {
    // The game's map is no longer the one written, so other rules would get the blame.
    round.isOver = true;
    return;
  }
  // In either variant the game's own bot may take gold, a coin a turn, and the check may have
  // forgotten where the player took some.
  const misfit = whereabouts.see(window, round.turns - 1 + round.gold - whereabouts.taken.length);
  const villain = OFFSETS.find((offset) => tileIn(window, offset) === BOT);
  round.villain = villain && plus(whereabouts.position, villain);
  round.window = window;
  round.lookedAt = round.turns;
  if (misfit?.walls.length) round.isOffMap = true;

  const gaps = OFFSETS.filter((offset) => tileIn(window, offset) === MISSING);
  const isCutByEdge =
    gaps.length > 0 && gaps.every((gap) => whereabouts.isBeyond(plus(whereabouts.position, gap)));
  if (!isCutByEdge) judgeShape(round, look, gaps.length > 0 && !misfit);
  if (misfit && !round.isOffMap) {
    judgeContents(round, look, window, misfit, isCutByEdge);
    judgeEdges(round, window, misfit);
  }
  judgeTakenGold(round, window);
}

/** For a LOOK that got no look. Near an edge, the edge is the likelier cause. */
export function judgeNoLook(round: JudgedRound, why: string): void {
  judgeStep(round);
  // The other case is to blame only where the usual one has just worked.
  if (round.caseTest && !round.window) return;
  const sides = round.whereabouts.isLocated
    ? sidesInSight(round.whereabouts, round.whereabouts.position)
    : [];
  for (const side of sides)
    round.fail(edgeTest(round, side), `Near the map's edge: ${why}`, "# for each tile beyond it");
  if (sides.length > 0) return;
  round.fail("look shape", why, FIVE_BY_FIVE, true);
  const { mapName } = round.transcript;
  if (mapName !== "small") round.fail(`tiles ${mapName}`, why, FIVE_BY_FIVE, true);
}

/** The sides on which a look from there reaches past the map's edge. */
export function sidesInSight(whereabouts: Whereabouts, from: Point): Direction[] {
  return DIRECTIONS.filter((side) => whereabouts.isBeyond(neighbour(neighbour(from, side), side)));
}

function wordSize({ rows }: Look): string {
  const widths = new Set(rows.map(({ length }) => length));
  const tiles = widths.size > 1 ? "different lengths" : counted(widestOf(rows), "tile");
  return `The look has ${counted(rows.length, "row")} of ${tiles}.`;
}

function judgeShape(round: JudgedRound, look: Look, isDoubtful: boolean): void {
  const { rows } = look;
  const fail = (why: string): void => round.fail("look shape", why, FIVE_BY_FIVE, isDoubtful);
  const stray = (why: string): void => round.stray("look shape", why, plainly(round, look.window));
  const corners = OFFSETS.filter((offset) => !isInSight(offset, REACH));
  const hidden = corners.filter((corner) => tileIn(rows, corner) === HIDDEN).length;
  const unseen = corners.filter((corner) => /[Xx?]/.test(tileIn(rows, corner))).length;
  if (!isFullSize(rows)) fail(wordSize(look));
  else if (round.isChase && unseen) fail("In the chase, a look shows its four corners too.");
  else if (!round.isChase && unseen < corners.length)
    fail("In classic, the four corners are out of sight, and are shown as X.");
  else if (look.isDecorated) stray("The rows have more in them than tiles, such as spaces.");
  else if (!round.isChase && !look.hasHeading) stray("The look has no LOOKREPLY above it.");
  else if (hidden < unseen) stray("The corners are not shown as X.");
  else round.pass("look shape");
}

function judgeContents(
  round: JudgedRound,
  { rows, player }: Look,
  window: string[],
  { things: [wrong], beyond }: Misfit,
  isCutByEdge: boolean,
): void {
  const { whereabouts, setting } = round;
  const right = whereabouts.expected(window);
  const expected = plainly(round, right);
  const fail = (why: string): void => round.fail("look contents", why, expected);
  const players = OFFSETS.filter((offset) => tileIn(window, offset) === PERSON).length;
  const isInMiddle = !player || !isFullSize(rows) || isSamePoint(player.at, [REACH, REACH]);
  const isStriking =
    !wrong && beyond.length === 0 && [GOLD, EXIT].every((tile) => window.join().includes(tile));
  if (!wrong) for (const tile of window.join("")) whereabouts.unshown.delete(tile);
  // Two maps that people drew may have the very same walls.
  const isKnown =
    whereabouts.isWellTravelled && (!round.transcript.isOwn || whereabouts.unshown.size === 0);
  if (whereabouts.isLocated && (isStriking || isKnown))
    round.pass(`tiles ${round.transcript.mapName}`);

  if (setting.distortion) fail(`Each look is ${setting.distortion.wording}.`);
  else if (wrong) {
    const [has, shows] = [right, window].map((each) => TILE_NAMES[tileIn(each, wrong)]);
    const [column, row] = plus(wrong, [REACH + 1, REACH + 1]);
    fail(`Row ${row}, column ${column} of the five by five shows ${shows}. The map has ${has}.`);
  } else if (round.isChase && !player) fail("The hero is not shown. It is P, in the middle.");
  else if (players > 1) fail("The player is shown more than once.");
  else if (!isInMiddle && !isCutByEdge) fail("The player is not in the middle.");
  else {
    if (whereabouts.unshown.size > 0) return;
    if (!player || player.letter === PERSON) round.pass("look contents");
    else round.stray("look contents", `The player is shown as ${player.letter}, not P.`, expected);
  }
}

function judgeEdges(round: JudgedRound, window: string[], { beyond }: Misfit): void {
  const { whereabouts } = round;
  if (!whereabouts.isLocated) return;
  for (const side of sidesInSight(whereabouts, whereabouts.position)) {
    const [dx, dy] = neighbour(HERE, side);
    const wrong = beyond.find(([x, y]) =>
      whereabouts.isBeyond(plus(whereabouts.position, [dx && x, dy && y])),
    );
    const isFurthest =
      round.transcript.mapName !== "open" ||
      whereabouts.isBeyond(neighbour(whereabouts.position, side));
    if (!wrong && isFurthest) round.pass(edgeTest(round, side));
    else if (wrong) {
      const how = tileIn(window, wrong) === MISSING ? "left out" : "not shown as wall";
      const expected = plainly(round, whereabouts.expected(window));
      round.fail(edgeTest(round, side), `The tiles beyond the map's edge are ${how}.`, expected);
    }
  }
}

/** With no wall round a map, a look reaches further out, which is the other rule's to judge. */
function edgeTest({ transcript }: JudgedRound, side: Direction): TestId {
  return transcript.mapName === "open" ? `look off ${side}` : `edge ${side}`;
}

function judgeTakenGold(round: JudgedRound, window: string[]): void {
  const { whereabouts } = round;
  for (const offset of OFFSETS) {
    if (!whereabouts.isTaken(plus(whereabouts.position, offset))) continue;
    const tile = tileIn(window, offset);
    if (tile === GOLD) {
      const why = "Gold that was picked up is still shown.";
      round.fail("pickup clears", why, plainly(round, whereabouts.expected(window)));
    } else if (TILE_NAMES[tile]) round.pass("pickup clears");
  }
}

function plainly({ isChase }: JudgedRound, window: readonly string[]): string {
  return (isChase ? window : ["LOOKREPLY", ...window]).join("\n");
}
