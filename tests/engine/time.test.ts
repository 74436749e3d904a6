import { describe, expect, test } from "vitest";
import { END_TURN, RESTART, step, steps, take } from "../support/actions.ts";
import { arena, host } from "../support/engine.ts";
import { hall } from "../support/maps.ts";

const HALL = { mapText: `win 1\n${".".repeat(200)}GE`, start: [100, 0] };
const race = (pace, seats, settings) =>
  host("dungeon", { options: { ...HALL, pace }, seats, settings });
const PAIR = ["human", "human"];

describe("a live race", () => {
  test("lets everyone move when they like", () => {
    const table = race("live", PAIR);
    table.play(1, ...steps("EEE"));
    expect(table.play(0, step("W"))).toMatchObject({
      toMove: [0, 1],
      view: { scores: [{ moves: 1 }, { moves: 3 }] },
    });
  });

  test("holds each person to a burst of twenty, and then ten a second", () => {
    const table = race("live", PAIR);
    const tryFor = (seat) => table.act(seat, ...steps("E".repeat(30)));
    expect(tryFor(0).value.answer).toMatchObject({
      accepted: 20,
      refused: { code: "too_fast", retryMs: 100 },
    });
    expect(tryFor(0).error.code).toBe("too_fast");
    expect(tryFor(1).value.answer.accepted).toBe(20);
    table.wakeFromSnapshot();
    table.wait(1000);
    expect(tryFor(0).value.answer.accepted).toBe(10);
    table.wait(60_000);
    expect(tryFor(0).value.answer.accepted).toBe(20);
  });

  test("has no limit against bots, which keep level with the busiest person", () => {
    const moves = (table) => table.view().view.scores.map((score) => score.moves);
    const alone = race("live", ["human", "random", "clever"]);
    expect(moves(alone)).toEqual([0, 0, 0]);
    alone.act(0, ...steps("E".repeat(40)));
    expect(moves(alone)).toEqual([40, 40, 40]);

    const table = race("live", [...PAIR, "clever"]);
    table.play(0, ...steps("EEE"));
    table.play(1, ...steps("EE"));
    expect(moves(table)).toEqual([3, 2, 3]);
  });

  test.each([
    ["behind", 0, 1],
    ["ahead", 1, 0],
  ])("has a bot that is handed a seat which is %s keep pace from then on", (_, walker, idler) => {
    const table = race("live", PAIR);
    table.play(walker, ...steps("EW".repeat(8)));
    table.play(idler, step("E"));
    const had = table.view().view.scores[1].moves;
    table.where[1] = "away";
    const gained = (action) => table.play(0, action).view.scores[1].moves - had;
    expect(gained({ type: "addbot", bot: "random", seat: 1 })).toBe(0);
    table.wakeFromSnapshot();
    expect([gained(step("E")), gained(step("W"))]).toEqual([1, 2]);
    table.play(0, RESTART);
    expect(table.play(0, step("E")).view.scores[1].moves).toBe(1);
  });

  test("has its bots keep pace when the leader comes back", () => {
    const table = race("live", [...PAIR, "human"]);
    table.play(2, ...steps("EW".repeat(8)));
    table.where = { 1: "away", 2: "away" };
    for (const seat of [2, 1]) table.play(0, { type: "addbot", bot: "random", seat });
    table.join("key 2");
    expect(table.view().view.scores[1].moves).toBe(0);
    table.wait(2000);
    expect(table.play(2, step("E")).view.scores[1].moves).toBe(1);
  });
});

describe("a clock", () => {
  test("loses a heap game", () => {
    const table = host("sticks", { seats: PAIR, settings: { clock: 10 } });
    expect(table.wait(9999).value.change).toBeUndefined();
    expect(table.play(0, take(1)).deadlines).toEqual([{ seat: 1, at: 19_999, passes: 0 }]);
    table.wait(10_000);
    expect(table.view()).toMatchObject({
      outcome: { winners: [0], reason: "timed_out" },
      deadlines: [],
    });
    expect(table.replay().value.steps.at(-1)).toEqual({
      type: "pass",
      seat: 1,
      cause: "timed_out",
    });
  });

  test("passes a turn in the dungeon, and the third pass in a row resigns the seat", () => {
    const table = race("turns", PAIR, { clock: 10 });
    const missTurns = (count) => {
      for (let turn = 0; turn < count; turn++) {
        table.wait(10_000);
        table.play(1, step("E"));
      }
      return table.view().seats[0].playing;
    };
    expect(missTurns(2)).toBe(true);
    table.play(0, step("E"));
    table.play(1, step("E"));
    expect(missTurns(2)).toBe(true);
    expect(missTurns(1)).toBe(false);
  });

  test("times an arena turn as a whole", () => {
    const table = arena("win 1\n1....2GE", PAIR, { settings: { clock: 10 } });
    table.wait(6000);
    expect(table.play(0, step("E")).deadlines).toEqual([{ seat: 0, at: 10_000, passes: 0 }]);
    table.wait(4000);
    expect(table.view().toMove).toEqual([1]);
    expect(table.play(1, END_TURN).deadlines).toEqual([{ seat: 0, at: 20_000, passes: 1 }]);
  });

  test("runs for each racer in a live race, and afresh in a new round", () => {
    const table = race("live", PAIR, { clock: 10 });
    table.wait(4000);
    expect(table.play(1, step("E")).deadlines.map(({ at }) => at)).toEqual([10_000, 14_000]);
    table.wait(1000);
    table.play(0, RESTART);
    expect(table.play(1, RESTART).deadlines.map(({ at }) => at)).toEqual([15_000, 15_000]);
  });

  test.each([
    [null, 60_000],
    [120, 60_000],
    [30, 40_000],
  ])("that the host sets to %s does not put off the host's own deadline", (clock, at) => {
    const table = host("sticks", { seats: PAIR, settings: { clock: 60 } });
    table.wait(10_000);
    const { deadlines } = table.play(0, { type: "configure", settings: { clock } });
    expect(deadlines).toMatchObject([{ seat: 0, at }]);
    expect(table.play(0, take(1)).deadlines).toMatchObject(
      clock ? [{ at: 10_000 + clock * 1000 }] : [],
    );
  });

  test("can be lifted from somebody else's turn", () => {
    const table = host("sticks", { seats: PAIR, settings: { clock: 60 } });
    expect(
      table.play(0, take(1), { type: "configure", settings: { clock: null } }).deadlines,
    ).toEqual([]);
  });

  test("comes to an end in a game that everyone has left", () => {
    const table = race("turns", [...PAIR, "random"], { clock: 1 });
    for (let second = 0; second < 6; second++) table.wait(1000);
    expect([table.view().outcome.reason, table.game.nextDeadline]).toEqual([
      "abandoned",
      undefined,
    ]);
  });
});

test("offers of a restart are held to the rate of chat", () => {
  const table = host("sticks", { seats: PAIR });
  const offer = (count) => table.act(1, { ...RESTART, options: { count } });
  const verdicts = Array.from({ length: 11 }, (_, count) => offer(count + 1).error?.code);
  expect(verdicts).toEqual([...Array(10).fill(undefined), "too_fast"]);
  expect(table.view().proposal.options.count).toBe(10);
  table.wait(1000);
  expect(offer(11).ok).toBe(true);
});

test("an offer that brings a large map counts as several lines, and one that keeps it does not", () => {
  const table = host("dungeon", { seats: PAIR, options: { mapText: hall(256) } });
  for (const first of [0, 1, 0, 1]) table.play(0, { ...RESTART, options: { first } });
  const offer = (first) => table.act(1, { ...RESTART, options: { mapText: hall(256), first } });
  expect([0, 1, 0].map((first) => offer(first).error?.code)).toEqual([
    undefined,
    undefined,
    "too_fast",
  ]);
});
