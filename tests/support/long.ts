// `npm test` is for every change. What takes long is left to `npm run test:long`, which CI runs too.
const IS_LONG_RUN = Boolean(process.env.LONG_RUN);

/** The options of a test that only the long run has. */
export const LONG = { tags: "long", skip: !IS_LONG_RUN };

/** The options of a test that both runs have, and that takes its size from `bulk`. */
export const BULK = { tags: "long", timeout: 240_000 };

export const bulk = (quick, long) => (IS_LONG_RUN ? long : quick);
