import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect } from "vitest";
import { makeMap, parseMap } from "../../shared/dungeon/map/parse.ts";
import { parseMapFragment } from "../../web/games/dungeon/maps/map-link.tsx";
import { parseClassLink } from "../../web/pages/setup/class-link.ts";
import { damagedBytes, damagedJson, damagedText, expectRefusal, fuzz, mostly } from "./fuzz.ts";

const fragmentOf = (packed) => `#1.${packed.toString("base64url")}`;

/** Damage at each layer, since the checksum lets none of it through to the next. */
function damagedFragment(value) {
  const packed = deflateSync(JSON.stringify(value));
  return mostly(
    damagedJson(fc.constant(value)).map((json) => fragmentOf(deflateSync(json))),
    fc.oneof(
      damagedBytes(fc.constant(packed)).map(fragmentOf),
      damagedText(fc.constant(fragmentOf(packed))),
    ),
    2,
  );
}

fuzz(
  "a map's link gives a map, or is refused",
  { input: damagedFragment({ map: "name Hall\nwin 1\n#G.E#\n" }), runs: 300 },
  async (fragment, met) => {
    const link = await parseMapFragment(fragment);
    met(link.ok ? "accepted" : "refused");
    if (link.ok) expect(parseMap(makeMap(link.value)).value.map).toEqual(link.value);
    else expectRefusal(link.error);
  },
);

const LESSON = {
  about: "21 sticks, against Perfect",
  options: { count: 21, maxTake: 3 },
  settings: { clock: 30 },
  seats: [{ kind: "human" }, { kind: "bot", bot: "perfect" }],
};

fuzz(
  "a class link gives what its page reads, or is refused",
  { input: damagedFragment(LESSON), runs: 300 },
  async (fragment, met) => {
    const link = await parseClassLink(fragment);
    met(link.ok ? "accepted" : "refused");
    if (!link.ok) return expectRefusal(link.error);
    expect(link.value).toMatchObject({ about: expect.any(String), seats: expect.any(Array) });
  },
);
