// Judges PICKUP, GOLD and HELLO.
import { GOLD } from "../../dungeon/grid.ts";
import type { Reply } from "../read/reply.ts";
import type { TestId } from "../test-ids.ts";
import type { JudgedRound } from "./round.ts";

/** The test that a pickup here would be. */
export function pickupTest({ whereabouts }: JudgedRound): TestId {
  if (whereabouts.isTaken(whereabouts.position)) return "pickup again";
  return whereabouts.tileAt(whereabouts.position) === GOLD ? "pickup gold" : "pickup nothing";
}

function wordPickup({ isChase }: JudgedRound, succeeded: boolean, gold: number): string {
  if (isChase) return `${succeeded ? "Success" : "Fail"}. Gold owned: ${gold}`;
  return succeeded ? `SUCCESS, GOLD COINS: ${gold}` : "FAIL";
}

export function judgePickup(round: JudgedRound, reply: Reply): void {
  const { whereabouts } = round;
  const { position } = whereabouts;
  const test = pickupTest(round);
  const isGold = test === "pickup gold";
  const isKnown = whereabouts.tileAt(position) !== undefined && !whereabouts.isRobbed(position);
  const had = round.claimedGold ?? round.gold;
  const total = reply.numbers.at(-1);
  const byTotal = total === undefined ? undefined : total > had;
  const succeeded = reply.isPlain ? reply.succeeded : (byTotal ?? reply.succeeded);
  const right = had + Number(isGold);
  const expected = wordPickup(round, isGold, right);
  const isDisputed = whereabouts.isDisputed(position);
  const fail = (why: string): void => {
    if (isKnown) round.fail(isDisputed ? `tiles ${round.transcript.mapName}` : test, why, expected);
  };

  const isGuess = !reply.isPlain && total === undefined && !round.caseTest;
  const isSure = isKnown && (round.isTileFresh || !isGold);
  if (isGuess && isSure && reply.lines.length > 0 && Boolean(succeeded) !== isGold) {
    round.cannotRead(test, expected);
    // Nobody knows how much gold the player has now.
    round.isOver = true;
    return;
  }

  if (succeeded) {
    round.gold++;
    whereabouts.taken.push(position);
  }
  const isCounted = total === undefined || reply.numbers.includes(had + Number(succeeded));
  if (!isCounted) round.claimedGold = total;
  else if (round.claimedGold !== undefined) round.claimedGold += Number(succeeded);

  if (isGold && !succeeded) {
    // The villain may have had it, and words that cannot be read may have meant success.
    if (round.isTileFresh && succeeded === false)
      fail("There is gold here, but it was not picked up.");
    else if (round.caseTest) fail("It got no answer.");
    if (!round.caseTest) whereabouts.clear();
  } else if (!isGold && succeeded) {
    fail(
      test === "pickup again"
        ? "The gold here had been picked up already, and was given again."
        : "There is no gold here, but the pickup worked.",
    );
  } else if (test === "pickup again") round.pass(test);
  else if (!isCounted) fail(`The player should now have ${right} gold, not ${total}.`);
  else if (isKnown) round.passIfWorded(test, reply, expected);
}

export function ownedTest({ gold }: JudgedRound): TestId {
  return gold ? "owned some" : "owned none";
}

export function judgeOwned(round: JudgedRound, reply: Reply): void {
  const test = ownedTest(round);
  const [told] = reply.numbers;
  const expected = `Gold owned: ${round.gold}`;
  // None is often told in words. A game that has no GOLD fails once there is some.
  if (told === undefined && round.gold === 0 && reply.lines.length > 0)
    round.passIfWorded(test, reply, expected);
  else if (told === undefined) round.fail(test, "GOLD got no number.", expected);
  else if (reply.numbers.includes(round.gold)) round.passIfWorded(test, reply, expected);
  // A miscount is the pickup's fault, and GOLD only repeats it.
  else if (told === round.claimedGold) round.passIfWorded(test, reply, `Gold owned: ${told}`);
  else round.fail(test, `The player has picked up ${round.gold}, not ${told}.`, expected);
}

export function judgeGoal(round: JudgedRound, reply: Reply): void {
  const { map, transcript, toldGoal } = round;
  const wording = (goal: number | string): string =>
    round.isChase ? `Gold to win: ${goal}` : `GOLD ${goal}`;
  const told = reply.numbers.find((number) => number === map?.win) ?? reply.numbers[0];
  if (told === undefined) {
    round.fail("goal told", "HELLO got no number.", wording(map?.win ?? "and a number"));
  } else if (round.caseTest) round.pass(round.caseTest);
  else if (round.gold === 0) {
    round.setting.habits.toldGoals[transcript.mapName] = told;
    round.passIfWorded("goal told", reply, wording(told));
    const test: TestId = `map goal ${transcript.mapName}`;
    if (told === map?.win) round.pass(test);
    else if (map) round.fail(test, `The map asks for ${map.win}, not ${told}.`, wording(map.win));
  } else if (told === toldGoal) round.pass("goal steady");
  else if (toldGoal !== undefined) {
    const why = `The goal was ${toldGoal}, and must not change as gold is picked up.`;
    round.fail("goal steady", why, wording(toldGoal));
  }
}
