/** As Cloudflare bills socket messages. */
export const MESSAGES_A_REQUEST = 20;
/** The free plan's allowances. The others are Worker requests, object requests and rows written. */
export const FREE_A_DAY = { rowsRead: 5_000_000, others: 100_000 };

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

export const median = (values) => percentile(values, 0.5);

export const mean = (values) => values.reduce((total, value) => total + value) / values.length;

export const rounded = (value) => Number(value.toPrecision(3));

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** `count` results of `make`, twenty at a time. */
export async function several(count, make) {
  const made = [];
  while (made.length < count) {
    const batch = Array.from({ length: Math.min(20, count - made.length) }, () => make());
    made.push(...(await Promise.all(batch)));
  }
  return made;
}

/** Each row is a name and its figures. */
export function printTable(title, rows) {
  console.log(title);
  console.table(Object.fromEntries(rows));
}
