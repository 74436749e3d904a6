// Lines in, findings out: hands each turn of a transcript to the judge of its command.
import { DIRECTIONS, type Direction } from "../../dungeon/grid.ts";
import { clip } from "../../text.ts";
import { isFullSize } from "../read/look.ts";
import {
  isOwed,
  isQuit,
  type Reply,
  readReply,
  routineIn,
  type Turn,
  verbOf,
} from "../read/reply.ts";
import { BAD_LINES, CASE_VERBS, type TestId } from "../test-ids.ts";
import { endingTest, judgeQuit, judgeStanding } from "./endings.ts";
import { judgeGoal, judgeOwned, judgePickup, ownedTest, pickupTest } from "./gold.ts";
import { judgeLook, judgeNoLook } from "./looks.ts";
import { judgeStep, stepTest, takeBadLine, takeStep, wordVerdict } from "./moves.ts";
import { JudgedRound, type Setting, type Transcript } from "./round.ts";

const GOES_ON = "any complaint, and then the next turn";

/** A game whose looks fit nowhere on the map is judged by those looks alone. */
export function judgeTranscript(transcript: Transcript, setting: Setting): JudgedRound {
  const habits = structuredClone(setting.habits);
  const onMap = catchUp(new JudgedRound(transcript, setting, transcript.map));
  if (!onMap.isOffMap || !onMap.window) return onMap;

  Object.assign(setting.habits, { follows: undefined }, habits);
  const round = new JudgedRound(transcript, setting, undefined);
  round.findings.push({
    test: `tiles ${transcript.mapName}`,
    verdict: "fail",
    why: "This look fits nowhere on the map. The game has misread it, or has loaded another.",
    expected: `a part of the map, such as\n${onMap.whereabouts.expected(onMap.window).join("\n")}`,
    transcript,
    turns: onMap.turns,
  });
  return catchUp(round);
}

/** Judges the turns that have been added to the round's transcript. It stops at a look that is off the map. */
export function catchUp(round: JudgedRound): JudgedRound {
  for (const turn of round.transcript.turns.slice(round.turns)) {
    if (round.isOffMap) break;
    round.turns++;
    if (!round.isOver) judgeTurn(round, turn);
    round.caseTest = undefined;
  }
  return round;
}

/** Follows "The game". */
export function wordStop({ stop, stderr = [] }: Turn): string {
  if (stop === "timed_out") return "did not answer in time";
  if (stop === "hung") return "kept busy, and never took the next command";
  if (stop === "flooded") return "printed without end";
  if (stop === "exited") return "ended";
  const error = stderr.findLast((line) => /^\S*(Exception|Error)\b/.test(line)) ?? stderr.at(-1);
  return error ? `crashed (${clip(error, 200)})` : "crashed";
}

function judgeTurn(round: JudgedRound, turn: Turn): void {
  const sent = turn.sent ?? "";
  const reply = readReply(turn, round.routine);
  const verb = verbOf(sent);
  const bad = BAD_LINES.find((line) => line === sent.toUpperCase());
  const direction = DIRECTIONS.find((each) => sent.toUpperCase() === `MOVE ${each}`);
  const caseVerb = CASE_VERBS.find((each) => each === verb);
  if (caseVerb && !bad && (sent === sent.toLowerCase()) !== round.transcript.isLower)
    round.caseTest = `case ${caseVerb}`;
  round.isOver = reply.ending !== undefined || turn.stop !== undefined || turn.wasLast === true;
  if (turn.stop === "hung") return;
  if (!isOwed(sent)) judgeStep(round);

  // A game can crash half way through a look.
  const hasReplied =
    verb === "look"
      ? isFullSize(reply.look?.rows ?? [])
      : reply.isPlain || reply.numbers.length > 0;
  const hasBrokenDown = turn.stop && turn.stop !== "exited" && !reply.ending;
  if (round.awaitedEnd && !hasBrokenDown && reply.ending !== "lose") {
    round.awaitedEnd = undefined;
    judgeStanding(round, !reply.look && round.isOver);
    if (round.isOver) return;
  }

  if (isQuit(sent)) {
    const test = endingTest(round);
    if (!hasBrokenDown) judgeQuit(round, reply, verb);
    else if (test) round.fail(test, `The game ${wordStop(turn)}.`, "the end of the round");
  } else if (reply.ending === "lose") {
    // Whatever came with the villain's blow may have been cut short by it.
  } else if (bad !== undefined) judgeBadLine(round, turn, `bad ${bad}`, reply);
  else if (hasBrokenDown && !hasReplied) blameBreakdown(round, turn, direction);
  else if (direction) judgeMove(round, sent, direction, reply, turn);
  else if (reply.ending === "win") {
    if (verb === "pickup") round.gold++;
    round.caseTest = undefined;
    judgeStanding(round, true, reply.isEndingGuessed);
  } else if (round.isOver && !hasReplied) blameLateStop(round, turn);
  else if (verb === "hello") judgeGoal(round, reply);
  else if (verb === "gold") judgeOwned(round, reply);
  else if (verb === "pickup") judgePickup(round, reply);
  else if (!reply.look) {
    // A game may meet a bad command with a question, and take the next line for the answer.
    const wasAsked = round.step && !round.step.direction && round.turns - round.lookedAt === 2;
    if (!wasAsked) judgeNoLook(round, "LOOK got no rows of tiles.");
  } else {
    round.routine ??= routineIn(turn);
    const { caseTest } = round;
    round.caseTest = undefined;
    judgeLook(round, reply.look);
    if (caseTest) round.pass(caseTest);
  }
}

function judgeMove(
  round: JudgedRound,
  sent: string,
  way: Direction,
  reply: Reply,
  turn: Turn,
): void {
  takeStep(round, sent, way, reply);
  round.caseTest = undefined;
  const test = endingTest(round);
  const isOnExit = test !== undefined && test !== "lose away";
  // A step that may have gone astray says nothing of where the game was won.
  if (round.setting.habits.strays[way] === null) return;
  // In classic, a game that ends on an exit has given a win, in whatever words.
  const hasLeft = !round.isChase && isOnExit && turn.stop === "exited";
  if (hasLeft) judgeStanding(round, true);
  else if (reply.ending === "win") judgeStanding(round, true, reply.isEndingGuessed);
  else if (!round.isChase && isOnExit) round.awaitedEnd = test;
}

function judgeBadLine(round: JudgedRound, turn: Turn, test: TestId, reply: Reply): void {
  if (!turn.stop) takeBadLine(round, test, turn.sent ?? "", reply);
  // After a reply, a crash may well be the villain's.
  else
    round.fail(
      test,
      `The game ${wordStop(turn)}.`,
      GOES_ON,
      turn.stop === "crashed" && reply.lines.length > 0,
    );
}

/** A game can take a moment to end, so that its end is seen only at the next command. */
function blameLateStop(round: JudgedRound, turn: Turn): void {
  const { step } = round;
  if (step && !step.direction) round.fail(step.test, `The game ${wordStop(turn)}.`, GOES_ON);
}

function blameBreakdown(round: JudgedRound, turn: Turn, direction: Direction | undefined): void {
  const why = `The game ${wordStop(turn)}.`;
  const verb = verbOf(turn.sent);
  if (direction) {
    const test = stepTest(round, direction);
    round.fail(
      test,
      why,
      wordVerdict(round, test === `move ${direction}`),
      test === `move ${direction}`,
    );
  } else if (verb === "look") judgeNoLook(round, why);
  else if (verb === "pickup") round.fail(pickupTest(round), why, "a reply");
  else round.fail(verb === "gold" ? ownedTest(round) : "goal told", why, "a number");
}
