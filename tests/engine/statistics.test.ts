import { expect, test } from "vitest";
import { randomStream } from "../../shared/game/random.ts";
import { compareAll } from "../../shared/lab/comparison.ts";
import {
  corrected,
  fitPowerLaw,
  intervalOfMean,
  intervalOfShare,
  percentile,
  signTest,
  student95,
} from "../../shared/lab/statistics.ts";

const random = randomStream("statistics", "test");
const uniform = () => (random.below(2 ** 30) + 0.5) / 2 ** 30;
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
const exponential = () => -Math.log(uniform());
const many = (count, draw) => Array.from({ length: count }, draw);
const shareOf = (count, isSo) => many(count, isSo).filter(Boolean).length / count;
const covers = ([low, high], truth) => low <= truth && truth <= high;

test.each([
  [1, 12.706],
  [2, 4.303],
  [5, 2.571],
  [10, 2.228],
  [29, 2.045],
  [1000, 1.962],
])("Student's t with %i degrees is as in the tables", (degrees, value) => {
  expect(student95(degrees)).toBeCloseTo(value, 3);
});

test.each([
  ["5 normal", 5, normal, 0],
  ["30 uniform", 30, uniform, 0.5],
  ["100 exponential", 100, exponential, 1],
])(
  "the interval of the mean of %s draws covers the true mean 95 times in 100",
  (_name, size, draw, truth) => {
    expect(
      Math.abs(shareOf(3000, () => covers(intervalOfMean(many(size, draw)), truth)) - 0.95),
    ).toBeLessThan(0.017);
  },
);

test("the interval of a share covers it about 95 times in 100, and has width at the ends", () => {
  const share = shareOf(3000, () =>
    covers(intervalOfShare(100 * shareOf(100, () => uniform() < 0.3), 100), 0.3),
  );
  expect(Math.abs(share - 0.95)).toBeLessThan(0.02);
  expect(intervalOfShare(0, 10)[1]).toBeCloseTo(0.2775, 4);
});

test("the interval of a ratio of moves covers it, and equals differ only by chance", () => {
  const compare = (ratio) => {
    const scenarios = [40, 400].map((size) => many(40, () => size * (1 + uniform())));
    const history = (scale) =>
      scenarios.map((starts) =>
        starts.map((start) => ({ countedMoves: scale * start * (0.5 + uniform()) })),
      );
    return compareAll({ against: [] }, ["a", "b"], [history(ratio), history(1)]).comparisons[0];
  };
  expect(Math.abs(shareOf(1500, () => covers(compare(0.7).interval, 0.7)) - 0.95)).toBeLessThan(
    0.02,
  );
  expect(Math.abs(shareOf(1500, () => compare(1).isMoreThanChance) - 0.05)).toBeLessThan(0.02);
});

test("percentiles, the sign test, Holm's correction and a power law give their known values", () => {
  expect([0, 0.5, 0.95, 1].map((share) => percentile([40, 10, 30, 20], share))).toEqual([
    10,
    25,
    expect.closeTo(38.5),
    40,
  ]);
  expect([signTest(9, 1), signTest(5, 5), signTest(0, 0)]).toEqual([
    expect.closeTo(22 / 1024, 9),
    1,
    1,
  ]);
  expect(signTest(1000, 1090)).toBeCloseTo(0.0515, 3);
  expect(corrected([0.04, 0.01, 0.03])).toEqual([0.06, 0.03, 0.06]);
  expect(fitPowerLaw([1, 4, 9].map((x) => [x, 3 * x ** 1.5]))).toEqual({
    exponent: expect.closeTo(1.5),
    factor: expect.closeTo(3),
    margin: expect.closeTo(0),
  });
  // By hand: a slope of 0.9 with a standard error of √0.07, and t is 4.303 at two degrees.
  expect(fitPowerLaw([0, 1, 1, 3].map((y, x) => [Math.exp(x), Math.exp(y)]))).toMatchObject({
    exponent: expect.closeTo(0.9),
    margin: expect.closeTo(1.138),
  });
  for (const sizes of [[], [2], [2, 2], [35, 62]]) {
    expect(fitPowerLaw(sizes.map((x, y) => [x, y + 1]))).toBeNull();
  }
});
