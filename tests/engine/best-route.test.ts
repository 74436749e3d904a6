import fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_COINS_FOR_EXACT, RouteFinder } from "../../shared/dungeon/map/best-route.ts";
import { parseMap } from "../../shared/dungeon/map/parse.ts";
import { startsOf } from "../../shared/dungeon/map/regions.ts";

/** Tries every walk: a search over each place with each set of coins. */
function bruteForce({ rows, win }, start) {
  const queue = [{ at: start, coins: [], moves: 0 }];
  const seen = new Set();
  for (const {
    at: [x, y],
    coins: held,
    moves,
  } of queue) {
    const tile = rows[y]?.[x] ?? "#";
    const takes = tile === "G" && held.length < win;
    const coins = takes ? [...new Set([...held, `${x},${y}`])].sort() : held;
    const key = `${x},${y} ${coins}`;
    if (tile === "#" || seen.has(key)) continue;
    if (tile === "E" && coins.length >= win) return moves;
    seen.add(key);
    for (const at of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ])
      queue.push({ at, coins, moves: moves + 1 });
  }
  throw new Error("There is no way out");
}

function forRandomMaps({ tiles, width, height, most, numRuns }, check) {
  const row = fc.string({ unit: fc.constantFrom(...tiles), minLength: width, maxLength: width });
  const rows = fc.array(row, { minLength: height, maxLength: height });
  const property = fc.property(
    rows,
    fc.nat(most),
    fc.array(fc.nat(), { minLength: 2, maxLength: 2 }),
    (rows, win, picks) => {
      const { value } = parseMap(`win ${win}\n${rows.join("\n")}`);
      fc.pre(value !== undefined);
      const finder = new RouteFinder(value.map);
      const starts = startsOf(value.map);
      for (const start of picks.map((pick) => starts[pick % starts.length]))
        check(finder.from(start), bruteForce(value.map, start));
    },
  );
  fc.assert(property, { seed: 6, numRuns });
}

test("the best route is what a brute-force search finds", () => {
  forRandomMaps(
    { tiles: "......####GGE", width: 6, height: 5, most: 5, numRuns: 300 },
    (best, moves) => expect(best).toEqual({ moves, isExact: true }),
  );
});

test("with more coins than it can search, it gives a bound that is labelled, and is never too high", () => {
  const gaps = [];
  forRandomMaps(
    { tiles: ".......##GGGGGE", width: 10, height: 7, most: 3, numRuns: 80 },
    (best, moves) => {
      if (best.isExact) expect(best.moves).toBe(moves);
      else gaps.push(moves - best.moves);
    },
  );
  expect(gaps.length).toBeGreaterThan(30);
  expect(Math.min(...gaps)).toBe(0);
});

test("it is exact up to the stated number of coins", () => {
  const corridor = (coins) =>
    new RouteFinder({ win: coins, rows: [`E${".G".repeat(coins)}`] }).from([0, 0]);
  expect(corridor(MOST_COINS_FOR_EXACT)).toEqual({
    moves: 4 * MOST_COINS_FOR_EXACT,
    isExact: true,
  });
  expect(corridor(MOST_COINS_FOR_EXACT + 1).isExact).toBe(false);
});
