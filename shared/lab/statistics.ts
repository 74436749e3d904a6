export type Interval = [low: number, high: number];

/** A 95% interval leaves this much out. */
export const CHANCE = 0.05;
const NORMAL_95 = 1.959964;

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

/** The variance of the mean of a sample. */
export function varianceOfMean(numbers: readonly number[]): number {
  const centre = mean(numbers);
  return (
    sum(numbers.map((number) => (number - centre) ** 2)) / (numbers.length - 1) / numbers.length
  );
}

/** Interpolates between the two nearest, as a spreadsheet's PERCENTILE does. */
export function percentile(numbers: readonly number[], share: number): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [below = Number.NaN, above = below] = sorted.slice(Math.floor(place));
  return below + (above - below) * (place % 1);
}

/** The chance that Student's t is further from 0 than `t`. For whole degrees it is a finite series. */
export function studentTail(t: number, degrees: number): number {
  const angle = Math.atan(Math.abs(t) / Math.sqrt(degrees));
  const cosine = Math.cos(angle);
  const isOdd = degrees % 2 === 1;
  let term = isOdd ? cosine : 1;
  let series = 0;
  for (let power = Number(isOdd); power <= degrees - 2; power += 2) {
    series += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  const within = Math.sin(angle) * series;
  return Math.max(1 - (isOdd ? ((angle + within) * 2) / Math.PI : within), 0);
}

/** How many standard errors wide each half of a 95% interval is. */
export function student95(degrees: number): number {
  let [low, high] = [NORMAL_95, 13];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (studentTail(middle, degrees) > CHANCE) low = middle;
    else high = middle;
  }
  return low;
}

/** One round gives no interval. */
export function intervalOfMean(numbers: readonly number[]): Interval | null {
  if (numbers.length < 2) return null;
  const margin = student95(numbers.length - 1) * Math.sqrt(varianceOfMean(numbers));
  return [mean(numbers) - margin, mean(numbers) + margin];
}

/** Wilson's interval, which stays honest at no wins and at all of them. */
export function intervalOfShare(hits: number, tries: number): Interval {
  const padding = NORMAL_95 ** 2;
  const centre = (hits + padding / 2) / (tries + padding);
  const margin =
    (NORMAL_95 * Math.sqrt((hits * (tries - hits)) / tries + padding / 4)) / (tries + padding);
  return [Math.max(centre - margin, 0), Math.min(centre + margin, 1)];
}

/** The chance that a fair coin splits at least this unevenly. */
export function signTest(heads: number, tails: number): number {
  const tosses = heads + tails;
  let logChance = -tosses * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(heads, tails); count++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - count) / (count + 1));
  }
  return Math.min(2 * tail, 1);
}

/** Holm's correction: among many comparisons, some would look real by chance. */
export function corrected(chances: readonly number[]): number[] {
  const result = [...chances];
  const order = [...chances.entries()].sort(([, a], [, b]) => a - b);
  let least = 0;
  for (const [rank, [index, chance]] of order.entries()) {
    least = Math.max(least, Math.min(chance * (chances.length - rank), 1));
    result[index] = least;
  }
  return result;
}

export interface PowerLaw {
  exponent: number;
  factor: number;
  /** Half the exponent's 95% interval. Two points give none. */
  margin: number | null;
}

/** Between sizes nearer than this factor, a slope says more of the maps than of their size. */
const LEAST_SPAN = 2;

/** The least-squares line through the logarithms, if there are sizes far enough apart to draw it through. */
export function fitPowerLaw(points: readonly (readonly [x: number, y: number])[]): PowerLaw | null {
  const logs = points
    .filter(([, y]) => y > 0)
    .map(([x, y]) => ({ x: Math.log(x), y: Math.log(y) }));
  const sizes = logs.map(({ x }) => x);
  if (Math.max(...sizes) - Math.min(...sizes) < Math.log(LEAST_SPAN)) return null;
  const [midX, midY] = [mean(sizes), mean(logs.map(({ y }) => y))];
  const spread = sum(logs.map(({ x }) => (x - midX) ** 2));
  const exponent = sum(logs.map(({ x, y }) => (x - midX) * (y - midY))) / spread;
  const misses = sum(logs.map(({ x, y }) => (y - midY - exponent * (x - midX)) ** 2));
  const degrees = logs.length - 2;
  return {
    exponent,
    factor: Math.exp(midY - exponent * midX),
    margin: degrees ? student95(degrees) * Math.sqrt(misses / degrees / spread) : null,
  };
}
