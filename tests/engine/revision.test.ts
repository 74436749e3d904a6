import { describe, expect, test } from "vitest";
import { refuse } from "../../shared/game/result.ts";
import { sticks } from "../../shared/heap/definition.ts";
import { chat, RESTART, take } from "../support/actions.ts";
import { host } from "../support/engine.ts";

/** Sticks, in which taking 3 is no longer allowed. */
const corrected = (revision) => ({
  ...sticks,
  rules: {
    ...sticks.rules,
    revision,
    apply: (state, seat, action, random) =>
      action.count === 3
        ? refuse("illegal_take", "Not any more.")
        : sticks.rules.apply(state, seat, action, random),
  },
});

/** Seat 0 has won the first round, which had a take of 3 in it. */
function afterOneRound() {
  const table = host("sticks", { options: { count: 4, first: 0 }, seats: ["human", "human"] });
  table.play(0, chat("Hello"), take(3));
  table.play(1, take(1));
  return table;
}

function inSecondRound(count) {
  const table = afterOneRound();
  for (const seat of [0, 1]) table.play(seat, RESTART);
  table.play(1, take(count));
  return table;
}

describe.each(["log", "snapshot"])("woken from its %s under corrected rules", (source) => {
  test.each([3, 1])("a round that opened with %i ends, and the game goes on", (count) => {
    const table = inSecondRound(count);
    table.wake(corrected(2), source);
    const ended = table.view();
    expect(ended).toMatchObject({
      round: 2,
      status: "over",
      outcome: { winners: [], reason: "rules_changed" },
      seats: [{ wins: 1 }, { wins: 0 }],
      chat: [{ text: "Hello" }],
    });
    expect(table.replay(1).value.steps).toHaveLength(2);
    expect(table.replay(2).value).toMatchObject({ revision: 1, steps: [{ action: take(count) }] });

    table.wake(corrected(2), source);
    expect(table.view()).toEqual(ended);

    for (const seat of [0, 1]) table.play(seat, RESTART);
    table.play(table.view().toMove[0], take(2));
    table.wake(corrected(2), source);
    expect(table.view()).toMatchObject({ round: 3, status: "playing", view: { remaining: 2 } });
  });

  test("a round that was over keeps its winner, and nothing is stored", () => {
    const table = afterOneRound();
    const { version, outcome } = table.view();
    table.wake(corrected(2), source);
    expect(table.view()).toMatchObject({ version, outcome, seats: [{ wins: 1 }, { wins: 0 }] });
  });
});

test("a log that its own revision refuses is a bug, and is not passed over", () => {
  expect(() => inSecondRound(3).wake(corrected(1), "log")).toThrow("Not any more.");
});
