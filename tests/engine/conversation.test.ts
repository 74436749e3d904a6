import { expect, test } from "vitest";
import { Playback } from "../../shared/game/replay/playback.ts";
import { experimentFor } from "../../shared/lab/rubric/judge.ts";
import { definitionOf } from "../../shared/registry.ts";
import { Conversation } from "../../shared/workshop/conversation.ts";

const map = { name: "Hall", win: 1, rows: [".GE"] };
const hall = (more = {}) =>
  new Conversation({
    rules: "dungeon",
    variant: "classic",
    seed: "1",
    against: [],
    map,
    start: [0, 0],
    ...more,
  });
const sticks = () =>
  new Conversation({
    rules: "sticks",
    seed: "1",
    against: ["perfect"],
    count: 6,
    maxTake: 3,
    first: 0,
  });

function sayUntilOver(conversation, ...lines) {
  let count = 0;
  while (!conversation.isOver) conversation.say(lines[count++ % lines.length]);
  return count;
}

test("a dungeon's lines are answered at once, and the last reply says who won", () => {
  const round = hall();
  const said = ["MOVE N", "", "DANCE", "MOVE E", "PICKUP", "MOVE E", "LOOK"].map((line) =>
    round.say(line),
  );
  expect(said).toMatchObject([
    { reply: ["FAIL"], why: expect.stringContaining("wall"), steps: 0 },
    undefined,
    { isStray: true },
    { reply: ["SUCCESS"], steps: 1 },
    { reply: ["SUCCESS, GOLD COINS: 1"] },
    { reply: ["SUCCESS", "WIN"], steps: 3 },
    undefined,
  ]);
  expect(Playback.of(definitionOf("dungeon"), round.replay("Mine")).ok).toBe(true);
});

test("the arena greets its player", () => {
  expect(hall({ variant: "arena" }).greeting).toEqual(["GOLD 1", "STARTTURN"]);
});

test("a heap asks again after a refused take, but not after a stray line", () => {
  const round = sticks();
  expect(round.greeting).toEqual(["TURN 6 3 sticks"]);
  expect(round.say("hello").reply).toEqual([expect.stringMatching(/^FAIL /)]);
  expect(round.say("4").reply).toEqual([expect.stringMatching(/^FAIL /), "TURN 6 3 sticks"]);
  expect(round.say("1")).toMatchObject({ reply: ["TURN 4 3 sticks"], steps: 2 });
  expect(round.say("3").reply).toEqual(["WIN"]);
});

test("a loop is stopped, and its lap is measured", () => {
  const round = hall();
  expect(sayUntilOver(round, "MOVE E", "LOOK", "MOVE W")).toBe(1000);
  expect(round.problem).toMatchObject({ kind: "loop", loop: { lap: 3, lines: 1000 } });
});

test.each([
  [hall, "print", "100 lines in a row"],
  [hall, "", "100 lines in a row"],
  [sticks, "9", "100 lines in a row"],
  [hall, "x".repeat(1001), "over 1,000 characters"],
])("a flood is stopped (%#)", (open, line, why) => {
  const round = open();
  sayUntilOver(round, line);
  expect(round.problem.message).toContain(why);
});

test("a round of an experiment gives the lab's row, with what stopped it", () => {
  const round = new Conversation({
    experiment: experimentFor("classic", "1"),
    scenario: 0,
    run: 0,
  });
  sayUntilOver(round, "LOOK");
  expect(round.row("Mine", 0)).toMatchObject({
    result: "move_limit",
    note: expect.stringContaining("loop"),
  });
});

test.each([
  [{ kind: "ended", message: "It ended too soon." }, "crashed", "ended too soon"],
  [{ kind: "limit", message: "It ran on.", isTimeout: true }, "timed_out", "ran on"],
  [{ kind: "error", message: "x is new.", line: 3 }, "crashed", "met an error at line 3: x is new"],
  [{ kind: "ended", message: "No line\ncame." }, "crashed", "stopped: No line came"],
])('a row\'s note follows "it" (%#)', (problem, result, note) => {
  const round = new Conversation({
    experiment: experimentFor("classic", "1"),
    scenario: 0,
    run: 0,
  });
  expect(round.row("Mine", 0, problem)).toMatchObject({ result, note });
});

test("a program's own problem counts only if its round was still going on", () => {
  const [round, error] = [hall(), { kind: "error", message: "Oops." }];
  expect([round.problemAfter(error), round.problemAfter(undefined).kind]).toEqual([error, "ended"]);
  sayUntilOver(round, "MOVE E", "PICKUP");
  expect(round.problemAfter(error)).toBeUndefined();
});
