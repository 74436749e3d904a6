// Judges winning and losing.
import { EXIT, isSamePoint } from "../../dungeon/grid.ts";
import { withoutPrompt } from "../read/look.ts";
import type { Reply } from "../read/reply.ts";
import type { TestId } from "../test-ids.ts";
import type { JudgedRound } from "./round.ts";

/** The test that leaving now would be, if enough is known. */
export function endingTest({ whereabouts, gold, goal }: JudgedRound): TestId | undefined {
  const tile = whereabouts.tileAt(whereabouts.position);
  if (goal === undefined || tile === undefined) return undefined;
  if (tile !== EXIT) return "lose away";
  return gold < goal ? "lose short" : gold === goal ? "win exactly" : "win with more";
}

function wordStanding({ whereabouts, gold, goal }: JudgedRound): string {
  const place = whereabouts.tileAt(whereabouts.position) === EXIT ? "on an exit" : "on no exit";
  return `The player was ${place}, with ${gold} gold of the ${goal} needed`;
}

function wordEnding({ isChase }: JudgedRound, isWin: boolean): string {
  return isWin ? "WIN" : isChase ? "LOSE" : "no win";
}

/** Judges whether the game was right to give, or not to give, a win. */
function judgeOutcome(
  round: JudgedRound,
  hasWon: boolean,
  isGuess: boolean,
  onRight: (test: TestId) => void,
): void {
  const { whereabouts, gold, claimedGold, goal = 0, toldGoal = goal, setting } = round;
  const test = endingTest(round);
  if (!test) return;
  const wins = (has: number, needs: number): boolean => test !== "lose away" && has >= needs;
  const shouldWin = wins(gold, goal);
  if (isGuess && hasWon !== shouldWin) {
    round.cannotRead(test, wordEnding(round, shouldWin));
    return;
  }
  if (shouldWin !== wins(gold, toldGoal))
    setting.habits.follows = hasWon === shouldWin ? "map" : "hello";

  if (hasWon === shouldWin) {
    // Only the nearest miss shows that the line is drawn in the right place.
    const isTelling = test === "lose short" ? gold === goal - 1 : gold >= goal;
    if (isTelling) onRight(test);
  } else if (
    hasWon !== wins(claimedGold ?? gold, toldGoal) &&
    hasWon !== wins(claimedGold ?? gold, goal)
  ) {
    const blamed: TestId = whereabouts.isDisputed(whereabouts.position)
      ? `tiles ${round.transcript.mapName}`
      : test;
    const did = hasWon ? "won" : "did not win";
    const mayBeErased =
      !hasWon && round.exitsLeft.some((exit) => isSamePoint(exit, whereabouts.position));
    round.fail(
      blamed,
      `${wordStanding(round)}, and ${did}.`,
      wordEnding(round, shouldWin),
      mayBeErased,
    );
  }
}

export function judgeQuit(round: JudgedRound, reply: Reply, verb: string): void {
  const test = endingTest(round);
  const hasWon = reply.ending === "win";
  if (!test) return;
  if (!round.isOver) {
    // The course names both words, so EXIT is tried next.
    if (verb !== "exit") return;
    if (reply.mayHaveEnded) round.cannotRead(test, "its end");
    else round.fail(test, "Neither QUIT nor EXIT ended the game.", "its end");
    return;
  }
  if (!round.isChase) {
    if (test === "lose away")
      judgeOutcome(round, hasWon, reply.isEndingGuessed, () => round.pass(test));
    return;
  }
  const isGuess = reply.ending ? reply.isEndingGuessed : reply.lines.length > 0 && !reply.isPlain;
  const expected = hasWon ? "WIN" : "LOSE";
  judgeOutcome(round, hasWon, isGuess, () => {
    // A winning message may follow the word.
    const lines = reply.lines.map((line) => (/^WIN\b/.test(withoutPrompt(line)) ? "WIN" : line));
    if (verb === "exit") round.stray(test, "EXIT works, but QUIT does not.", expected);
    else round.passIfWorded(test, { ...reply, lines }, expected);
  });
}

/** After any command but QUIT. `hasWon` is true if the game has said so, or has ended for no other cause. */
export function judgeStanding(round: JudgedRound, hasWon: boolean, isGuess = false): void {
  const test = endingTest(round);
  if (!round.isChase) {
    if (hasWon || test !== "lose away")
      judgeOutcome(round, hasWon, isGuess, (each) => round.pass(each));
  } else if (hasWon && test?.startsWith("win")) {
    const why = `${wordStanding(round)}, and won without QUIT. Standing there is not enough.`;
    if (isGuess) round.cannotRead(test, "no win until QUIT");
    else round.fail(test, why, "no win until QUIT");
  } else if (hasWon) judgeOutcome(round, true, isGuess, () => undefined);
}
