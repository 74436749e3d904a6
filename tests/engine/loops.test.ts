import fc from "fast-check";
import { expect, test } from "vitest";
import { LoopWatch, loopFault } from "../../shared/lab/loops.ts";

/** What is found at each of the lines, which come a second apart. */
function watch(sent) {
  const loops = new LoopWatch();
  return sent.map((each, index) => loops.see(each, index * 1000));
}

const at = (place, line = "MOVE E") => ({ line, place: String(place) });
const times = (count, lap) => Array(count).fill(lap).flat();

test("a loop with a pause in it times out at its tenth lap", () => {
  expect(watch(times(10, at(0))).map((loop) => loop && loopFault(loop, 5))).toEqual([
    ...Array(9).fill(undefined),
    { failure: "timed_out", note: 'went round in a loop of "MOVE E" for 5 seconds' },
  ]);
});

test("a long straight walk is no loop", () => {
  expect(watch(Array.from({ length: 2000 }, (_, x) => at(x))).filter(Boolean)).toEqual([]);
});

test("of a loop inside another, the outer is found", () => {
  const lap = [at(0), at(1, "MOVE W"), ...times(12, at(0, "LOOK"))];
  expect(watch(times(10, lap)).at(-1)).toMatchObject({ lap, lines: 140 });
});

test("any lap is found whole and in order, whatever came before it", () => {
  const places = fc.uniqueArray(fc.nat(), { minLength: 1, maxLength: 100, size: "max" });
  fc.assert(
    fc.property(
      fc.array(fc.nat()),
      places,
      fc.integer({ min: 10, max: 25 }),
      (way, round, laps) => {
        const lap = round.map((place) => at(place));
        const found = watch([...way.map((place) => at(place, "LOOK")), ...times(laps, lap)]).at(-1);
        expect(found).toMatchObject({ lap, lines: laps * lap.length });
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});
