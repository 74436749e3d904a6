import { describe, expect, test } from "vitest";
import { randomStream } from "../../shared/game/random.ts";
import { heapBots } from "../../shared/heap/bots.ts";
import { LARGEST_HEAP, Learner } from "../../shared/heap/learner.ts";
import { review, winningTake, wordHint, wordReview } from "../../shared/heap/tutor.ts";

const sticks = (remaining) => ({ remaining, maxTake: 3, lastWins: false });
const inTurn = (...counts) => counts.map((count, index) => ({ seat: index % 2, count }));

test("a hint gives the winning move, or says that there is none", () => {
  expect(wordHint(sticks(8))).toBe("Take 3. That leaves 5, which is lost for whoever is to move.");
  expect(wordHint(sticks(9))).toMatch(/^No move wins/);
  expect(wordHint({ remaining: 2, maxTake: 2, lastWins: true })).toBe("Take 2 pebbles, and win.");
});

test("a review names the last move that threw the win away, and the winning one", () => {
  const found = review(sticks(10), 0, inTurn(2, 1, 1, 1, 1, 3, 1), 0);
  expect(found.slips.map(({ move }) => move)).toEqual([1, 3]);
  expect(wordReview(found, false)).toBe(
    "Move 3 threw the win away: you took 1 of 7. Taking 2 would have left 5, which is lost for whoever is to move.",
  );
});

test("a review says when the round was lost from the start, whichever seat that was", () => {
  expect(wordReview(review(sticks(5), 0, inTurn(1, 3, 1), 0), false)).toMatch(
    /lost from the start.*other seat/,
  );
  expect(review(sticks(6), 0, inTurn(1, 1, 3, 1), 1)).toEqual({ wasLostAtStart: true, slips: [] });
});

test.each([
  ["after the opponent's slip", 9, [1, 1], "take 2 of the 7"],
  ["after both have slipped", 10, [2, 1], "take 2 of the 7"],
  ["on the opponent's turn", 10, [1], "9 is lost for whoever is to move, and that was not you"],
])("a review of a round given up %s says that it was still won", (_when, count, takes, how) => {
  expect(wordReview(review(sticks(count), 0, inTurn(...takes), 0), false)).toBe(
    `You could still have won when the round ended: ${how}.`,
  );
});

describe.each([false, true])("the learner, when the last one wins is %s", (lastWins) => {
  const heapOf = (remaining) => ({ remaining, maxTake: 3, lastWins });
  const wonHeaps = (most) =>
    Array.from({ length: most }, (_, index) => heapOf(index + 1)).filter(winningTake);

  test("starts with no preference", () => {
    expect(new Learner(heapOf(4)).hats).toEqual([[3], [3, 3], [3, 3, 3], [3, 3, 3]]);
  });

  test("picks the winning move in every won position of 21 and 3 after 20,000 rounds, from any seed", () => {
    for (let seed = 0; seed < 10; seed++) {
      const learner = new Learner(heapOf(21));
      const random = randomStream(String(seed), "training");
      while (learner.rounds < 20_000) learner.practise(random);
      expect(wonHeaps(21).map(({ remaining }) => learner.favourite(remaining))).toEqual(
        wonHeaps(21).map(winningTake),
      );
    }
  });

  test("as a house bot has done that training, and above its largest heap still moves legally", () => {
    const takeFrom = (heap) =>
      heapBots.get("learner").choose(heap, randomStream("1", "bot"), {}).count;
    expect(wonHeaps(21).map(takeFrom)).toEqual(wonHeaps(21).map(winningTake));
    expect([1, 2, 3]).toContain(takeFrom(heapOf(LARGEST_HEAP + 1)));
    expect(takeFrom({ remaining: 3, maxTake: 4e9, lastWins })).toBe(lastWins ? 3 : 2);
  });
});
