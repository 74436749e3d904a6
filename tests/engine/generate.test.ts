import fc from "fast-check";
import { expect, test } from "vitest";
import { generateMap } from "../../shared/dungeon/generate/generate.ts";
import { MAP_STYLES } from "../../shared/dungeon/generate/styles.ts";
import { makeMap, parseMap } from "../../shared/dungeon/map/parse.ts";
import { regionsOf } from "../../shared/dungeon/map/regions.ts";
import { RESIGN, RESTART } from "../support/actions.ts";
import { host } from "../support/engine.ts";

function expectWhole(map, { width, height }) {
  expect(parseMap(makeMap(map)).value).toEqual({ map, notes: [] });
  expect(regionsOf(map.rows)).toHaveLength(1);
  expect([map.rows[0].length, map.rows.length]).toEqual([width, height]);
}

test.each(MAP_STYLES)("%s of any size is all of a piece, and reads back as itself", (style) => {
  const side = fc.integer({ min: 5, max: 45 });
  const property = fc.property(side, side, fc.string(), (width, height, seed) =>
    expectWhole(generateMap({ style, width, height }, seed).value, { width, height }),
  );
  fc.assert(property, { seed: 5, numRuns: 150 });
  for (const [width, height] of [
    [5, 5],
    [5, 256],
    [256, 256],
  ]) {
    expectWhole(generateMap({ style, width, height }, "edge").value, { width, height });
  }
});

test("a map has the gold that is asked for, or says why it cannot", () => {
  const make = (more) => generateMap({ style: "maze", width: 9, height: 9, ...more }, "1");
  const goldOf = ({ value }) => [value.rows.join("").split("G").length - 1, value.win];
  expect([{ gold: 9 }, { win: 6 }, { gold: 0 }, { gold: 5, win: 5 }].map(make).map(goldOf)).toEqual(
    [
      [9, 6],
      [9, 6],
      [0, 0],
      [5, 5],
    ],
  );
  expect(make({ gold: 2, win: 3 }).error.message).toBe("A map with 2 gold cannot ask for 3.");
  expect(make({ win: 99 }).error.message).toMatch(/room for \d+ gold, not 99/);
});

const DAY = 24 * 60 * 60 * 1000;
const revealOf = (map, more) =>
  host("dungeon", { options: { map }, ...more }).play(0, RESIGN).reveal;

test("the map of the day, and its start, are the same for everyone until midnight UTC", () => {
  const today = revealOf("daily", { now: 100 * DAY, seed: "one" });
  expect(revealOf("daily", { now: 101 * DAY - 1, seed: "other" })).toEqual(today);
  expect(revealOf("daily", { now: 101 * DAY }).rows).not.toEqual(today.rows);
});

test("a random map is new for each round, and its replay needs no generator", () => {
  const table = host("dungeon", { options: { map: "random" } });
  const [first, second] = [
    table.play(0, RESIGN).reveal.rows,
    table.play(0, RESTART, RESIGN).reveal.rows,
  ];
  expect(second).not.toEqual(first);
  expect(table.replay(1).value.options.map.rows).toEqual(first);
});
