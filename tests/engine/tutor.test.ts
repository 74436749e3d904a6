import { describe, expect, test } from "vitest";
import { randomStream } from "../../shared/game/random.ts";
import { heapBots } from "../../shared/heap/bots.ts";
import { LARGEST_HEAP, Learner } from "../../shared/heap/learner.ts";
import { review, wordHint, wordReview } from "../../shared/heap/tutor.ts";
import { winningTake } from "../../shared/heap/winning.ts";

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
  expect(review(sticks(6), 0, inTurn(1, 1, 3, 1), 1)).toMatchObject({
    wasLostAtStart: true,
    slips: [],
  });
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

test("a winner who never moved is not praised for it", () => {
  expect(wordReview(review(sticks(22), 0, [], 1), true)).toBe(
    "Your side was lost from the start. The round ended early, while perfect play could still beat you.",
  );
  expect(wordReview(review(sticks(21), 0, [], 1), true)).toBe(
    "The round ended before you had moved.",
  );
});

describe("in every small round, held against a search of all its moves", () => {
  const takesFrom = ({ remaining, maxTake }) =>
    Array.from({ length: Math.min(remaining, maxTake) }, (_, index) => index + 1);
  const less = (heap, count) => ({ ...heap, remaining: heap.remaining - count });
  const isWon = (heap) =>
    heap.remaining ? takesFrom(heap).some((count) => !isWon(less(heap, count))) : !heap.lastWins;
  const canSlip = (heap) =>
    isWon(heap) && takesFrom(heap).some((count) => isWon(less(heap, count)));
  const HEAPS = [false, true].flatMap((lastWins) =>
    [1, 2, 3].flatMap((maxTake) =>
      [1, 2, 3, 4, 5, 6, 7, 8].map((remaining) => ({ remaining, maxTake, lastWins })),
    ),
  );
  /** Every way to play, and every place to stop. */
  const playsFrom = (heap) => [
    [],
    ...takesFrom(heap).flatMap((count) =>
      playsFrom(less(heap, count)).map((later) => [count, ...later]),
    ),
  ];

  /** Each text must be one of the claims, and true. Each claim must be made. */
  function check(claims, cases) {
    const unmade = new Set(claims.map(([pattern]) => pattern));
    for (const [text, facts] of cases) {
      const [pattern, holds] = claims.find(([pattern]) => pattern.test(text)) ?? expect.fail(text);
      const numbers = (text.match(/\d+/g) ?? []).map(Number);
      if (!holds(facts, ...numbers)) expect.fail(`${text} ${JSON.stringify(facts)}`);
      unmade.delete(pattern);
    }
    expect([...unmade]).toEqual([]);
  }

  test("each hint is true", () => {
    const claims = [
      [/^Take \d pebbles?, and win\.$/, (heap, count) => count === heap.remaining && heap.lastWins],
      [
        /^Take \d\. That leaves \d, which is lost/,
        (heap, count, left) =>
          takesFrom(heap).includes(count) &&
          left === heap.remaining - count &&
          !isWon(less(heap, count)),
      ],
      [/^No move wins.*watch for a slip\.$/, (heap) => !isWon(heap) && canSlip(less(heap, 1))],
      [/^No move wins.*only one/, (heap) => !isWon(heap) && takesFrom(heap).length === 1],
    ];
    check(
      claims,
      HEAPS.map((heap) => [wordHint(heap), heap]),
    );
  });

  function reviewsOf(start, counts, seat) {
    const heaps = [start];
    for (const count of counts) heaps.push(less(heaps.at(-1), count));
    // Whether this seat could force a win, at the start and after each move.
    const ahead = heaps.map((heap, index) => isWon(heap) === (index % 2 === seat));
    const own = counts.map((_, index) => index).filter((index) => index % 2 === seat);
    const { remaining } = heaps.at(-1);
    const facts = {
      counts,
      heaps,
      ahead,
      own,
      remaining,
      isAhead: ahead.at(-1),
      isToMove: counts.length % 2 === seat,
      chances: own.filter((index) => ahead[index]),
      slips: own.filter((index) => ahead[index] && !ahead[index + 1]),
    };
    // Either side may give up at any time.
    return (remaining ? [false, true] : [facts.isAhead]).map((hasWon) => [
      wordReview(review(start, 0, inTurn(...counts), seat), hasWon),
      { ...facts, hasWon },
    ]);
  }

  const isLastSlip = ({ slips, counts, heaps }, move, took, of, better, left = 0) =>
    slips.at(-1) === move - 1 &&
    counts[move - 1] === took &&
    heaps[move - 1].remaining === of &&
    left === of - better &&
    !isWon(less(heaps[move - 1], better));
  const wasSpared = ({ hasWon, remaining, isAhead }) => hasWon && remaining > 0 && !isAhead;
  const wasNeverAhead = ({ ahead }) => !ahead.includes(true);
  const isFaultless = ({ chances, slips, isAhead }) => chances.length && !slips.length && isAhead;

  test("each review is true", () => {
    const claims = [
      [
        /^You could still have won.*: take/,
        (it, count, of) =>
          !it.hasWon && it.isToMove && of === it.remaining && !isWon(less(it.heaps.at(-1), count)),
      ],
      [
        /^You could still have won.*not you\.$/,
        (it, left) => !it.hasWon && !it.isToMove && it.isAhead && left === it.remaining,
      ],
      [/^Move \d threw.*ended early/, (it, ...said) => isLastSlip(it, ...said) && wasSpared(it)],
      [/^Move \d threw/, (it, ...said) => isLastSlip(it, ...said) && !it.hasWon && !it.isAhead],
      [/^Move \d gave/, (it, ...said) => isLastSlip(it, ...said) && it.hasWon && it.isAhead],
      [/^This round was lost from the start/, (it) => !it.hasWon && wasNeverAhead(it)],
      [/^Your side was lost.*ended early/, (it) => wasNeverAhead(it) && wasSpared(it)],
      [/^Your side was lost.*had the chance\.$/, (it) => !it.ahead[0] && isFaultless(it)],
      [/^Your side was lost.*was a slip\.$/, (it) => it.ahead.indexOf(true) === it.counts.length],
      [/^You made no mistake\.$/, isFaultless],
      [/^The round ended before you had moved\.$/, (it) => it.own.length === 0],
    ];
    check(
      claims,
      HEAPS.flatMap((start) =>
        playsFrom(start).flatMap((counts) =>
          [0, 1].flatMap((seat) => reviewsOf(start, counts, seat)),
        ),
      ),
    );
  });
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
