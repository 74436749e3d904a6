import fc from "fast-check";
import { expect } from "vitest";
import { explorer } from "../../shared/dungeon/bots/house-bots.ts";
import { bundledMaps } from "../../shared/dungeon/map/bundled.ts";
import { makeMap, parseMap, parseMapFile } from "../../shared/dungeon/map/parse.ts";
import { departuresFromPlain } from "../../shared/dungeon/map/strict.ts";
import { splitLines } from "../../shared/dungeon/map/tiles.ts";
import { dungeonRules } from "../../shared/dungeon/rules/rules.ts";
import { Round } from "../../shared/game/round.ts";
import { LIMITS } from "../../shared/limits.ts";
import { damagedBytes, damagedText, expectRefusal, fuzz, mostly, ONE_LINE, scrap } from "./fuzz.ts";

const WORDS = [..."##..GEesP… \t\n\n\r?", "win 0\n", "win 1\n", "name a\n"];
const EDGES = [".".repeat(LIMITS.mapSide - 2), "\n.".repeat(LIMITS.mapSide - 1), "{\\rtf"];

const validText = fc.constantFrom(
  ...[...bundledMaps.values()].slice(0, 4).map(makeMap),
  "win 0\nE",
  "name Café\nwin 1\nGE\n",
  "My map\r\n=====\r\nWIN: 1\r\nName = Two\r\n\r\n  ####\r\n  #g…p.e#\r\n   ##\r\n",
);
const jumble = fc
  .array(fc.constantFrom(...WORDS), { maxLength: 20 })
  .map((words) => `win 0\n${words.join("")}`);
const fileName = mostly(damagedText(fc.constant("maps/my map.txt")), scrap);

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  (text) => Buffer.from(text.replace("…", "\x85"), "latin1"),
];

function expectPlayable(map) {
  for (const variant of ["classic", "arena", "chase"]) {
    const options = { variant, pace: "turns", mapId: null, map, start: null, first: 0 };
    const round = Round.begin(dungeonRules, { options, lineup: ["bot"], seed: map.name });
    // Where no gold is needed, a start on an exit has won already.
    if (map.win === 0 && round.outcome) continue;
    const taken = round.take(round.consult(explorer, 0));
    // A lone tile is a map too, with nowhere to step.
    expect(taken.ok || taken.error.code).toBeOneOf([true, "wall"]);
  }
}

function check(parsed, bytes, met) {
  met(parsed.ok ? "accepted" : "refused");
  const remarks = parsed.ok
    ? [...parsed.value.notes, ...departuresFromPlain(bytes, parsed.value.map)]
    : parsed.error.faults;
  for (const { message } of remarks) expect(message).toMatch(ONE_LINE);
  if (!parsed.ok) {
    expectRefusal(parsed.error);
    expect(remarks).not.toEqual([]);
    return remarks;
  }
  const { map } = parsed.value;
  expect(map.name).toMatch(ONE_LINE);
  expect(map.name.length).toBeLessThanOrEqual(LIMITS.mapNameLength);
  expect(parseMap(makeMap(map)).value?.map).toEqual(map);
  expectPlayable(map);
  return parsed.value.notes;
}

fuzz(
  "any text gives faults, or a map that can be played and reads back as itself",
  {
    input: fc.tuple(mostly(damagedText(validText, [...WORDS, ...EDGES]), jumble, 2), fileName),
    runs: 2500,
  },
  ([text, name], met) => {
    const lines = splitLines(text);
    for (const { line = 1, column = 1 } of check(parseMap(text, name), Buffer.from(text), met))
      expect(column).toBeLessThanOrEqual(lines[line - 1].length + 1);
  },
);

fuzz(
  "so do any bytes, in every encoding",
  {
    input: damagedBytes(
      fc.tuple(validText, fc.constantFrom(...ENCODINGS)).map(([text, encode]) => encode(text)),
    ),
    runs: 1000,
  },
  (bytes, met) => check(parseMapFile(bytes, "map.txt"), bytes, met),
);
