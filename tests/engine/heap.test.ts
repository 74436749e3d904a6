import { describe, expect, test } from "vitest";
import { randomStream } from "../../shared/game/random.ts";
import { Round } from "../../shared/game/round.ts";
import { pebbles, sticks } from "../../shared/heap/definition.ts";
import { take } from "../support/actions.ts";
import { host } from "../support/engine.ts";

const LARGEST = 4_294_967_295;
const FRIENDS = ["human", "human"];
const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);

describe.each([pebbles, sticks])("$id", ({ id, rules, bots }) => {
  const begin = (count, maxTake) =>
    Round.begin(rules, { options: { count, maxTake, first: 0 }, lineup: FRIENDS, seed: "seed" });

  test("perfect agrees with a search of the whole game tree", () => {
    for (const maxTake of upTo(12)) {
      // The search knows no formula: it asks the rules what each move does.
      const isWon = [];
      for (const count of upTo(200)) {
        const winning = upTo(13).filter((taken) => {
          const round = begin(count, maxTake);
          if (!round.take({ type: "play", seat: 0, action: take(taken) }).ok) return false;
          return round.outcome ? round.outcome.winners[0] === 0 : !isWon[round.view(0).remaining];
        });
        isWon[count] = winning.length > 0;
        const choice = begin(count, maxTake).consult(bots.get("perfect"), 0).action.count;
        expect(isWon[count] ? winning : [1], `${count} and ${maxTake}`).toContain(choice);
      }
    }
  });

  test("random reaches every legal move about evenly, and no other", () => {
    for (const [count, maxTake, legal] of [
      [20, 5, 5],
      [3, 9, 3],
      [1, 1, 1],
    ]) {
      const chance = randomStream("seed", id);
      const view = begin(count, maxTake).view(0);
      const tally = {};
      for (const _ of upTo(1000 * legal)) {
        const choice = bots.get("random").choose(view, chance).count;
        tally[choice] = (tally[choice] ?? 0) + 1;
      }
      expect(Object.keys(tally).map(Number)).toEqual(upTo(legal));
      for (const times of Object.values(tally)) expect(Math.abs(times - 1000)).toBeLessThan(120);
    }
  });

  test("left to chance, either player opens about half the time", () => {
    const openers = upTo(2000).map(
      (seed) => host(id, { options: { first: "random" }, seats: FRIENDS, seed }).view().toMove[0],
    );
    expect(Math.abs(openers.filter((seat) => seat === 0).length - 1000)).toBeLessThan(90);
    expect(new Set(openers)).toEqual(new Set([0, 1]));
  });

  test("the largest heap is played like any other", () => {
    const options = { count: LARGEST, maxTake: LARGEST, first: 1 };
    expect(host(id, { options, seats: ["human", "perfect"] }).view().view.remaining).toBe(
      id === "pebbles" ? 0 : 1,
    );
    expect(host(id, { options }).view().view.remaining).toBeLessThan(LARGEST);
  });
});

test("the defaults are 15 and 2 by chance, and 21 and 3 from the first seat", () => {
  expect(host("pebbles").view().options).toEqual({ count: 15, maxTake: 2, first: "random" });
  expect(host("sticks").view().options).toEqual({ count: 21, maxTake: 3, first: 0 });
});

test.each([
  ["pebbles", 0],
  ["sticks", 1],
])("in %s, when seat 0 takes the last one, seat %i wins", (rules, winner) => {
  const table = host(rules, { options: { count: 2, first: 0 }, seats: FRIENDS });
  expect(table.play(0, take(2)).outcome).toEqual({ winners: [winner], reason: "took_last" });
});

test.each([
  [15, 2, 3, "You can take 1 or 2 pebbles, not 3."],
  [15, 5, 0, "You can take 1 to 5 pebbles, not 0."],
  [15, 5, -1, "You can take 1 to 5 pebbles, not -1."],
  [1, 5, 2, "You can take only 1 pebble, not 2."],
  [5000, 9999, 5001, "You can take 1 to 5,000 pebbles, not 5,001."],
])("from %i with at most %i a move, %i is refused", (count, maxTake, taken, message) => {
  const table = host("pebbles", { options: { count, maxTake, first: 0 } });
  expect(table.act(0, take(taken)).error).toEqual({ code: "illegal_take", message });
});

test("a view lists only the latest hundred moves", () => {
  const table = host("sticks", { options: { count: 1000, maxTake: 1 } });
  const { view } = table.play(0, ...upTo(60).map(() => take(1)));
  expect([view.moveCount, view.moves.length, view.remaining]).toEqual([120, 100, 880]);
});
