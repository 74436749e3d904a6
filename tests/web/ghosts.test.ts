import fc from "fast-check";
import { expect, test } from "vitest";
import { dayOf } from "../../shared/dungeon/generate/days.ts";
import { opacityOf, placesAt, runnersOf } from "../../web/games/dungeon/ghosts/field.ts";
import { LabelLayout } from "../../web/games/dungeon/ghosts/labels.ts";
import { Pace } from "../../web/games/dungeon/ghosts/pace.ts";
import { mapUseOf } from "../../web/pages/room/screen/secrecy.ts";

const SEEDED = { seed: 1, numRuns: 200 };

const ghost = (route, won = true, member = 0) => ({
  member,
  name: `Player ${member}`,
  won,
  moves: route.length,
  route,
});
const walker = (moves, won = true) => ghost("E".repeat(moves), won);
const runners = (ghosts, you) => runnersOf({ rows: [], goal: 0, start: [3, 3], ghosts }, you);

function secondsTo(pace, moves) {
  let seconds = 0;
  while (pace.movesAt(seconds) < moves) seconds += 0.1;
  return seconds;
}

test("any race goes forwards to its last move, and takes at most 32 seconds", () => {
  const anyWalker = fc.tuple(fc.nat(5000), fc.boolean()).map((args) => walker(...args));
  fc.assert(
    fc.property(fc.array(anyWalker, { maxLength: 12 }), (ghosts) => {
      const pace = new Pace(ghosts);
      const moves = Array.from({ length: 65 }, (_, half) => pace.movesAt(half / 2));
      expect(moves).toEqual(moves.toSorted((a, b) => a - b));
      expect([moves[0], moves.at(-1)]).toEqual([0, Math.max(0, ...ghosts.map((g) => g.moves))]);
    }),
    SEEDED,
  );
});

test.each([
  [[60, 70, 90], 26],
  [[3000, 4000, 5000], 26],
  [[4, 6], 3],
  [[0], 0],
  [[], 0],
])("a race of %j moves takes %i seconds", (lengths, seconds) => {
  expect(new Pace(lengths.map((moves) => walker(moves))).seconds).toBeCloseTo(seconds);
});

test.each([true, false])("a wanderer of 5,000 moves gets six seconds (won: %s)", (won) => {
  const pace = new Pace([walker(60), walker(80), walker(5000, won)]);
  expect(secondsTo(pace, 80)).toBeCloseTo(26, 0);
  expect(pace.seconds).toBeCloseTo(32);
});

test("one good run among wanderers is slow enough to follow", () => {
  const pace = new Pace([walker(50), walker(4000), walker(4500), walker(5000)]);
  expect(secondsTo(pace, 50)).toBeCloseTo(10, 0);
});

test("those who got out are placed by their moves, whatever order they came in", () => {
  const field = runners([
    ghost("E", false, 1),
    ghost("EEE", true, 2),
    ghost("EE", true, 3),
    ghost("SS", true, 4),
  ]);
  expect(field.map(({ member, place }) => [member, place])).toEqual([
    [3, 1],
    [4, 1],
    [2, 3],
    [1, 4],
  ]);
});

test("a ghost glides between tiles, and stays where its route ends", () => {
  const field = runners([ghost("ESW")]);
  expect([0, 0.5, 1.25, 3, 9].map((moves) => placesAt(field, moves, 1)[0])).toEqual([
    [3, 3],
    [3.5, 3],
    [4, 3.25],
    [3, 4],
    [3, 4],
  ]);
});

test.each([2, 10, 300])("%i ghosts on one tile each have a place of their own near it", (count) => {
  const places = placesAt(runners(Array(count).fill(ghost("E"))), 1, 1);
  const gaps = places.flatMap(([x, y], index) =>
    places.slice(0, index).map(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(count <= 10 ? 0.4 : 0.1);
  for (const [x, y] of places) expect(Math.hypot(x - 4, y - 3)).toBeLessThanOrEqual(2);
});

test("finishers leave the exit clear, but for the first five and you", () => {
  const field = runners(
    Array.from({ length: 30 }, (_, member) => ghost("E", true, member)),
    20,
  );
  const left = field.filter((runner) => opacityOf(runner, 2) > 0);
  expect(left.map(({ member }) => member)).toEqual([0, 1, 2, 3, 4, 20]);
});

test("no label covers another or leaves the picture, and the first always has room", () => {
  const picture = { width: 800, height: 500 };
  const named = fc.tuple(fc.nat(800), fc.nat(500), fc.integer({ min: 20, max: 150 }));
  fc.assert(
    fc.property(fc.array(named, { minLength: 1, maxLength: 60, size: "max" }), (ghosts) => {
      const layout = new LabelLayout(picture, 30, 0, Infinity);
      const boxes = ghosts.map(([x, y, width]) => layout.place({ width, height: 24 }, [x, y]));
      expect(boxes[0]).toBeDefined();
      const shown = boxes.filter(Boolean);
      const isApart = (a, b) =>
        Math.abs(a.top - b.top) >= 24 || a.left >= b.left + b.width || b.left >= a.left + a.width;
      expect(shown.every((a) => shown.every((b) => a === b || isApart(a, b)))).toBe(true);
      const isInside = ({ left, top, width }) =>
        left >= 0 && top >= 0 && left + width <= 800 && top + 24 <= 500;
      expect(shown.every(isInside)).toBe(true);
    }),
    SEEDED,
  );
});

const NOON = Date.UTC(2026, 2, 4, 12);
const dungeon = (map, status, day) => ({
  title: `${map} ${status}`,
  status,
  options: { map, day },
});

test.each([
  ["closed", dungeon("cellar", "closed"), [dungeon("cellar", "closed")], undefined],
  ["bundled, and set again", dungeon("cellar", "closed"), [dungeon("cellar", "open")], "another"],
  ["beside another map", dungeon("cellar", "closed"), [dungeon("pit", "open")], undefined],
  ["uploaded, beside an upload", dungeon(null, "closed"), [dungeon(null, "open")], "another"],
  ["random, beside a random", dungeon("random", "closed"), [dungeon("random", "open")], undefined],
  ["of bots, beside a lesson", { status: "closed" }, [{ status: "open" }], undefined],
  ["today's", dungeon("daily", "closed", dayOf(NOON)), [], "anybody"],
  ["yesterday's", dungeon("daily", "closed", dayOf(NOON) - 1), [], undefined],
  ["of some day, from a chosen start", dungeon("daily", "closed"), [], "anybody"],
])("who may still play a map that is %s", (_, challenge, others, by) => {
  expect(mapUseOf({ challenges: [challenge, ...others] }, challenge, NOON)?.by).toBe(by);
});
