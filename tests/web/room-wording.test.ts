import { expect, test } from "vitest";
import { wordCounting } from "../../web/pages/game/attempt-words.ts";
import { wordResult } from "../../web/play/room/wording.ts";

test.each([
  ["game", { won: true, moves: 1, reason: "escaped" }, "Out in 1 move"],
  ["game", { won: true, moves: 1200, reason: "caught" }, "Won in 1,200 moves"],
  ["game", { won: false, moves: 9, reason: "escaped" }, "Lost after 9 moves"],
  ["game", { won: false, moves: 9, reason: "caught" }, "Caught after 9 moves"],
  ["game", { won: false, moves: 9, gold: 2, reason: "timed_out" }, "Ran out of time with 2 gold"],
  ["pairs", { won: true, reason: "timed_out", opponent: "Ada" }, "Beat Ada"],
  ["pairs", { won: false, reason: "timed_out", opponent: "Ada" }, "Ran out of time against Ada"],
  ["pairs", { won: true, reason: "opponent_removed" }, "Won, since the opponent left the room"],
  ["lesson", { won: false }, "Not passed yet"],
  ["bot", { won: false }, "Handed in, not run yet"],
  ["bot", { won: false, score: { points: 7.5, outOf: 10 } }, "7.5 of 10 points"],
])("a result of a %s challenge, %j, reads as %j", (kind, result, words) => {
  expect(wordResult({ kind }, result)).toBe(words);
});

test.each([
  ["open", "on its way"],
  ["closed", "counts only if it ended before then"],
])("a win that a challenge which is %s has not counted says %j", (status, words) => {
  const game = { id: "a1", outcome: { reason: "escaped", winners: [0] } };
  expect(wordCounting(game, { you: 1 }, { status, results: [] })).toContain(words);
});
