import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMap } from "../../shared/dungeon/map/parse.ts";
import { regionsOf } from "../../shared/dungeon/map/regions.ts";
import { oneLine } from "../../shared/text.ts";
import { inspect } from "../../web/pages/editor/inspect.ts";
import {
  flooded,
  lineBetween,
  resized,
  sketchOf,
  withBox,
  withTiles,
  writeSketch,
} from "../../web/pages/editor/sketch.ts";

const SEEDED = { seed: 6, numRuns: 300 };
const tile = fc.constantFrom(..."#.GESALH");
const near = fc.integer({ min: -3, max: 14 });
const point = fc.tuple(near, near);
const side = fc.integer({ min: 1, max: 12 });
const edit = fc.oneof(
  fc.tuple(point, point, tile).map(
    ([a, b, tile]) =>
      (rows) =>
        withTiles(rows, lineBetween(a, b), tile),
  ),
  fc.tuple(point, side, side, tile).map(
    ([[left, top], width, height, tile]) =>
      (rows) =>
        withBox(rows, { left, top, width, height }, tile),
  ),
  fc.tuple(point, tile).map(
    ([at, tile]) =>
      (rows) =>
        flooded(rows, at, tile),
  ),
  fc.record({ width: side, height: side }).map((size) => (rows) => resized(rows, size)),
);
const drawn = fc.array(edit).map((edits) => edits.reduce((rows, each) => each(rows), ["G.", ".E"]));
const name = fc.oneof(
  fc.string({ maxLength: 20 }),
  fc.constantFrom("= x", ": y", "win 3", "name", "#.#"),
);

test("whatever is drawn is read back from its text as it was, whether or not it can be played", () => {
  fc.assert(
    fc.property(drawn, name, fc.option(fc.nat(3), { nil: undefined }), (rows, name, win) => {
      const text = writeSketch({ name, win, rows });
      expect(sketchOf(text)).toEqual({ name: oneLine(name), win, rows });
      const parsed = parseMap(text);
      if (parsed.ok)
        expect(parsed.value.map).toEqual({ name: oneLine(name) || "Unnamed map", win, rows });
    }),
    SEEDED,
  );
});

test("a line on any slant is one passage from end to end", () => {
  const within = fc.tuple(fc.nat(11), fc.nat(11));
  fc.assert(
    fc.property(within, within, (from, to) => {
      const line = lineBetween(from, to);
      expect([line[0], line.at(-1)]).toEqual([from, to]);
      expect(regionsOf(withTiles(resized([], { width: 12, height: 12 }), line, "."))).toHaveLength(
        1,
      );
    }),
    SEEDED,
  );
});

test("any text gives a sketch, and a mark or none for each of its tiles", () => {
  const text = fc.string({
    unit: fc.constantFrom(..."#.GEx \n\t…😀", "win 1\n", "name a\n"),
    size: "medium",
  });
  fc.assert(
    fc.property(text, (text) => {
      const sketch = sketchOf(text);
      const { width, marks } = inspect(text, sketch);
      expect(sketch.rows.join("")).toMatch(new RegExp(`^[#.GESALH]{${marks.length}}$`));
      expect(sketch.rows.every(({ length }) => length === width)).toBe(true);
    }),
    SEEDED,
  );
});
