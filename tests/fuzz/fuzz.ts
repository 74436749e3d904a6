// Mostly valid input with a little damage, since noise alone stops at a parser's first check.

import fc from "fast-check";
import { expect, test } from "vitest";
import { BULK, bulk } from "../support/long.ts";

const SCALE = Number(process.env.FUZZ_SCALE || bulk(0.25, 1));
const SEED = Number(process.env.FUZZ_SEED || 2026);
if (!(SCALE > 0 && Number.isInteger(SEED)))
  throw new Error("FUZZ_SCALE is a number above 0, and FUZZ_SEED a whole number.");

/**
 * Tests `runs` inputs, times the scale. `check` tells `met` what became of each, and all that is
 * `expected` must be met, so that a test cannot pass by never getting past a refusal.
 */
export function fuzz(
  name,
  { input, runs, expected = ["accepted", "refused"], shrinks = true },
  check,
) {
  test(name, { ...BULK, timeout: BULK.timeout * SCALE }, async () => {
    const tally = {};
    const met = (what) => {
      tally[what] = (tally[what] ?? 0) + 1;
    };
    const numRuns = Math.ceil(runs * SCALE);
    const details = await fc.check(
      fc.asyncProperty(input, async (value) => void (await check(value, met))),
      { seed: SEED, numRuns, endOnFailure: !shrinks },
    );
    const again = `Repeat with FUZZ_SEED=${SEED} FUZZ_SCALE=${SCALE}`;
    if (details.failed) {
      const report = fc.defaultReportMessage(details);
      throw new Error(`${again}\n${report}`, { cause: details.errorInstance });
    }
    const all = typeof expected === "function" ? expected() : expected;
    // A part of the runs cannot meet every rare case, but it must get past the refusals.
    const wanted = SCALE >= 1 ? all : all.filter((what) => what === "accepted");
    expect(
      wanted.filter((what) => !tally[what]),
      `These were never met. ${again}`,
    ).toEqual([]);
    if (SCALE > 1) console.info(`${name}: ${numRuns} runs, ${JSON.stringify(tally)}`);
  });
}

export const mostly = (usual, unusual, weight = 4) =>
  fc.oneof({ weight, arbitrary: usual }, { weight: 1, arbitrary: unusual });

/** Words that are safe on a terminal, and cannot be taken for a second line. */
export const ONE_LINE = /^(?!\s*$)[^\p{Cc}\p{Cs}\u2028\u2029]+$/u;

export function expectRefusal(error) {
  expect(error.code).toMatch(/^[a-z_]+$/);
  expect(error.code).not.toBe("server_error");
  expect(error.message).toMatch(ONE_LINE);
}

const NUMBERS = [
  ..."0 1 2 3 7 8 -1 -0 0.5 1e-9 256 257 1e21 1e999 -1e999".split(" "),
  ..."2147483648 4294967295 4294967296 9999999999 9007199254740991 9007199254740993".split(" "),
  "9".repeat(400),
];
const KEYS = [
  "__proto__",
  "constructor",
  "prototype",
  "toString",
  "length",
  "then",
  "",
  "0",
  "a\nb",
];
const SCRAPS = [
  ...NUMBERS,
  ...KEYS,
  ..." \t\n\r\0\x07\x7f\x85\xa0\u200b\u2028\u202e\ufeff\u0301\"'\\/%&<>,;:=+-…ßİſ٣😀",
  ...["\ud800", "\udc00", "\r\n", "\x1b[2J", "\x1b[31m", "NaN", "$&", "%00", "%ff", "</script>"],
  ...[33, 81, 281, 1001].map((length) => "x".repeat(length)),
  "😀".repeat(41),
];

const noise = fc.string({ unit: "binary", maxLength: 40 });
export const scrap = fc.constantFrom(...SCRAPS);
const place = fc.noBias(fc.nat());

function splice(whole, { at, cut, put, from }) {
  const start = at % (whole.length + 1);
  const source = from % (whole.length + 1);
  const piece = put ?? whole.slice(source, source + (from % 23));
  return whole.slice(0, start).concat(piece, whole.slice(start + cut));
}

/** With nothing to `put`, a splice copies from elsewhere in the input. */
const spliceOf = (put) =>
  fc.record({
    at: place,
    cut: mostly(fc.nat(2), fc.constantFrom(5, 20, 1e9), 8),
    put: fc.option(put),
    from: place,
  });

/** `words` are those of the format, which noise would never hit upon. */
export function damagedText(valid, words = []) {
  const put = fc.oneof(
    scrap,
    fc.constantFrom("", ...words),
    mostly(fc.constantFrom("", ...words), noise),
  );
  const spliced = fc
    .tuple(valid, fc.array(spliceOf(put), { maxLength: 3 }))
    .map(([text, splices]) => splices.reduce(splice, text));
  const renumbered = fc
    .tuple(valid, fc.array(fc.option(fc.constantFrom(...NUMBERS), { freq: 3 }), { minLength: 1 }))
    .map(([text, numbers]) => {
      const left = [...numbers];
      return text.replace(/\d+/g, (old) => left.shift() ?? old);
    });
  return mostly(mostly(spliced, renumbered), noise, 15);
}

export function damagedBytes(valid) {
  const put = fc.array(mostly(fc.nat(255), fc.constantFrom(0, 0xd8, 0xfe, 0xff)), { maxLength: 3 });
  const spliced = fc
    .tuple(valid, fc.array(spliceOf(put), { maxLength: 2 }))
    .map(([bytes, splices]) => Buffer.from(splices.reduce(splice, [...bytes])));
  return mostly(spliced, fc.uint8Array({ maxLength: 60 }).map(Buffer.from), 15);
}

/** As text, since JSON.stringify can write few of them. */
const RAW_VALUES = [
  ...NUMBERS,
  ...["null", "true", "false", "[]", "{}", "[null]", "[[]]", '"random"', '"1"'],
  '{"__proto__":{"type":"resign"}}',
  '{"toString":null,"valueOf":null}',
  '{"length":1e9}',
  `[${"0,".repeat(600)}0]`,
  ...[400, 20_000].map((depth) => "[".repeat(depth) + "]".repeat(depth)),
  `${'{"a":'.repeat(400)}0${"}".repeat(400)}`,
];

const graft = fc.record({
  // A walk from the root, so that a long list does not draw all the damage.
  path: fc.array(place, { minLength: 1, maxLength: 8, size: "max" }),
  how: fc.constantFrom("replace", "replace", "nudge", "nudge", "nudge", "drop", "add", "copy"),
  value: mostly(
    fc.nat(RAW_VALUES.length - 1).map((index) => `<raw ${index}>`),
    scrap,
    2,
  ),
  key: fc.constantFrom(...KEYS),
  edit: spliceOf(scrap),
});

function applyGraft(root, { path, how, value, key, edit }) {
  let [parent, name] = [root, "json"];
  for (const turn of path) {
    const names = parent[name] instanceof Object ? Object.keys(parent[name]) : [];
    if (names.length) [parent, name] = [parent[name], names[turn % names.length]];
  }
  const old = parent[name];
  const sibling = structuredClone(Object.values(parent)[edit.from % Object.keys(parent).length]);
  const set = (field, to) =>
    Object.defineProperty(parent, field, { value: to, enumerable: true, configurable: true });
  const isList = Array.isArray(parent);

  if (how === "drop" && isList) parent.splice(Number(name), 1);
  else if (how === "drop") set(name, undefined);
  else if (how === "add") set(isList ? parent.length : key, isList ? sibling : value);
  else if (how === "copy") set(name, sibling);
  else if (how === "nudge" && typeof old === "number") set(name, old + (edit.at % 7) - 3);
  else if (how === "nudge" && typeof old === "string") set(name, splice(old, edit));
  else set(name, value);
  // A copy, so that every field can be written again.
  return JSON.parse(JSON.stringify(root));
}

/** The text of a value, damaged in its tree or now and then in its syntax. */
export function damagedJson(valid) {
  const grafted = fc
    .tuple(valid, mostly(fc.tuple(graft), fc.array(graft, { maxLength: 4 })))
    .map(([json, grafts]) => grafts.reduce(applyGraft, structuredClone({ json })).json ?? null)
    .map((json) =>
      JSON.stringify(json).replace(/"<raw (\d+)>"/g, (all, at) => RAW_VALUES[at] ?? all),
    );
  const text = valid.map((json) => JSON.stringify(json));
  return mostly(grafted, damagedText(text, [..."{}[]", "\\u", "null"]), 6);
}
