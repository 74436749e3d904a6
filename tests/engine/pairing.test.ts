import { expect, test } from "vitest";
import { randomStream } from "../../shared/game/random.ts";
import { pairUp } from "../../shared/room/state/pairing.ts";
import { BULK, bulk } from "../support/long.ts";

const idsUpTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const haveMet = (earlier, one, other) =>
  earlier.some((pair) => pair.includes(one) && pair.includes(other));
const repeatsIn = (pairs, earlier) => pairs.filter((pair) => haveMet(earlier, ...pair)).length;

/** Tries every way to pair them. */
function fewestRepeats([first, ...rest], earlier) {
  if (rest.length === 0) return 0;
  const repeats = rest.map((other, index) => {
    const own = Number(haveMet(earlier, first, other));
    return own + fewestRepeats(rest.toSpliced(index, 1), earlier);
  });
  return Math.min(...repeats);
}

test.each([1, 2, 3, 6, 7, 12, 29, 30])(
  "%i who stay meet each other once before any twice",
  (size) => {
    const earlier = [];
    for (let round = 0; round < (size % 2 ? size : size - 1); round++) {
      const pairs = pairUp(idsUpTo(size), earlier);
      expect(repeatsIn(pairs, earlier)).toBe(0);
      earlier.push(...pairs);
    }
    expect(earlier.filter(([, other]) => other !== null)).toHaveLength((size * (size - 1)) / 2);
  },
);

test("as people come and go, each plays once, and no other pairing has fewer repeats", BULK, () => {
  let unavoidable = 0;
  for (let seed = 0; seed < bulk(60, 1500); seed++) {
    const random = randomStream("pairing", String(seed));
    let members = idsUpTo(2 + random.below(7));
    const earlier = [];
    for (let round = 0; round < 12; round++) {
      if (random.below(3) === 0 && members.length < 9) members = [...members, 100 + round];
      if (random.below(3) === 0 && members.length > 1) {
        members = members.toSpliced(random.below(members.length), 1);
      }
      const entrants = members.length % 2 ? [...members, null] : members;
      const pairs = pairUp(members, earlier);
      expect(pairs.flat().sort(), `seed ${seed}`).toEqual(entrants.toSorted());
      expect(pairs.map(([opener]) => opener)).not.toContain(null);
      const fewest = fewestRepeats(entrants, earlier);
      expect(repeatsIn(pairs, earlier), `seed ${seed}`).toBe(fewest);
      unavoidable += fewest;
      earlier.push(...pairs);
    }
  }
  expect(unavoidable).toBeGreaterThan(0);
});

test("a lecture that somebody joins or leaves before each of 40 rounds has no repeat", () => {
  const random = randomStream("pairing", "lecture");
  let members = idsUpTo(300);
  const [earlier, seen] = [[], new Set()];
  for (let round = 0; round < 40; round++) {
    members = round % 3 ? [...members, 1000 + round] : members.toSpliced(random.below(300), 1);
    earlier.push(...pairUp(members, earlier));
  }
  for (const pair of earlier) seen.add(String(pair.toSorted()));
  expect(seen.size).toBe(earlier.length);
});

test("whoever has opened less often opens", () => {
  expect(pairUp([1, 2], [[1, 2]])).toEqual([[2, 1]]);
  expect(pairUp([1, 2], [[2, 1]])).toEqual([[1, 2]]);
});
