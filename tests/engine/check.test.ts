import { describe, expect, test } from "vitest";
import { strewMap } from "../../shared/check/maps.ts";
import { makeMap, parseMap } from "../../shared/dungeon/map/parse.ts";
import { examineGame, withVerdict } from "../support/examine.ts";
import { BULK, bulk } from "../support/long.ts";

const HALL = parseMap(`name Hall
win 2
###################
#.................#
#...G..........E..#
#.................#
#.E.........G.....#
#.......G.........#
#.................#
###################`).value.map;

const seeds = Array.from({ length: bulk(1, 4) }, (_, seed) => seed);

const IN_BOTH = [
  ["reads transposed", "map-tiles"],
  ["loses every third row", "map-tiles"],
  ["reads upside down", "map-tiles"],
  ["goal is always 2", "map-goal"],
  ["reads one digit", "map-goal"],
  ["holds 20 rows", "map-sizes"],
  ["look is seven wide", "look-shape"],
  ["has no LOOK", "look-shape"],
  ["crashes on LOOK", "look-shape"],
  ["look is transposed", "look-contents"],
  ["look is off centre", "look-contents"],
  ["hides exits", "look-contents"],
  ["hides gold", "look-contents"],
  ["erases G", "look-contents"],
  ["erases E", "look-contents"],
  ["north is south", "move-north move-south"],
  ["east leaps", "move-east"],
  ["west does nothing", "move-west"],
  ["walks through walls", "walls"],
  ["walks through west walls", "walls"],
  ["exits are shut", "walls"],
  ["wall says success", "walls"],
  ["look crashes at the south", "edge"],
  ["look is cut at the edge", "edge"],
  ["look wraps", "open-edge"],
  ["crashes off the map", "open-edge"],
  ["never picks up", "pickup"],
  ["picks up floor", "pickup"],
  ["counts double", "pickup"],
  ["crashes on PICKUP", "pickup"],
  ["gold stays", "gold-once"],
  ["taken gold shows", "gold-once"],
  ["hello adds one", "goal"],
  ["crashes on HELLO", "goal"],
  ["wins only exactly", "win"],
  ["needs one more", "win"],
  ["wins one short", "lose"],
  ["wins anywhere", "lose"],
  ["upper case only", "letter-case"],
  ["lower case only", "letter-case"],
  ["crashes on MOVE", "bad-command"],
  ["bad direction is north", "bad-command"],
  ["quits on a bad command", "bad-command"],
];

const BASES = ["classic", "villain"];

const FAULTS = [
  // The quick run plants each fault in one variant, and the long run in both.
  ...IN_BOTH.flatMap(([fault, rules], index) =>
    bulk([BASES[index % 2]], BASES).map((base) => [base, fault, rules]),
  ),
  ["classic", "shows corners", "look-shape"],
  ["classic", "has no QUIT", "lose"],
  ["villain", "goal falls", "goal"],
  ["villain", "owns nothing", "gold-owned"],
  ["villain", "never wins", "win"],
  ["villain", "wins without quit", "win"],
];

test.for(FAULTS)("%s, %s: only %s fails", BULK, async ([base, fault, rules]) => {
  for (const seed of seeds) {
    const report = await examineGame([base, fault, "chatter"], seed);
    expect(withVerdict(report, "fail"), `seed ${seed}`).toEqual(rules.split(" "));
    expect(report.ok).toBe(false);
    for (const rule of report.rules.filter(({ verdict }) => verdict === "fail")) {
      expect(rule.why).toMatch(/\.$/);
      expect(rule.expected).toBeTruthy();
      expect(rule.exchanges.length).toBeGreaterThan(0);
    }
  }
});

describe("a correct game", () => {
  test.for([
    ["classic", ["classic"]],
    ["classic", ["classic", "draws the map", "looter"]],
    ["chase", []],
    ["classic", ["classic", "remarks"]],
    ["chase", ["asks back"]],
    ["chase", ["villain", "remarks"]],
    ["chase", ["villain", "chatter"]],
    ["chase", ["looter", "chatter", "draws the map"]],
  ])("passes every rule of %s, with %j", BULK, async ([variant, quirks]) => {
    for (let seed = 0; seed < bulk(4, 50); seed++) {
      const report = await examineGame(quirks, seed);
      expect(withVerdict(report, "wording", "fail", "untested"), `seed ${seed}`).toEqual([]);
      expect(report).toMatchObject({ ok: true, variant });
    }
  });

  test.for([["classic"], ["looter"]])("loses nothing by other words, as %s", async ([base]) => {
    const report = await examineGame([base, "other words", "chatter"], 1);
    expect(withVerdict(report, "fail", "untested")).toEqual([]);
    expect(withVerdict(report, "wording")).toEqual(
      expect.arrayContaining(["look-shape", "move-north", "walls", "pickup", "goal"]),
    );
    expect(report.ok).toBe(true);
  });

  test.for(
    [["prose"], ["prose", "lingers"], ["classic", "other words", "lingers"]].map((each) => [each]),
  )("is understood in sentences, whether or not it then stops: %j", async ([quirks]) => {
    const report = await examineGame(quirks, 1);
    expect(withVerdict(report, "fail", "untested")).toEqual([]);
    expect(withVerdict(report, "wording")).toContain("pickup");
  });

  test("is never failed on a guess, and is shown the reply that could not be read", async () => {
    const report = await examineGame(["riddles"], 1);
    expect(withVerdict(report, "fail")).toEqual([]);
    for (const [rule, reply] of [
      ["win", "The bot never caught you."],
      ["pickup", "You got dust."],
    ]) {
      const { verdict, exchanges } = report.rules.find(({ id }) => id === rule);
      expect([verdict, exchanges.at(-1).printed]).toEqual(["untested", [reply]]);
    }
  });

  test("is not held to the villain's replies when it gives none of its own", async () => {
    const report = await examineGame(["villain", "chatter", "silent steps"], 1);
    expect(withVerdict(report, "fail", "untested")).toEqual([]);
    expect(report.rules.find(({ id }) => id === "move-east").why).toMatch("did not say so");
  });
});

describe("a game that loads only its own map", () => {
  test.for(["classic", "villain"])(
    "is untested only where that map shows nothing: %s",
    BULK,
    async (base) => {
      for (const seed of seeds) {
        const report = await examineGame([base], seed, { own: HALL });
        expect(withVerdict(report, "wording", "fail", "untested")).toEqual([
          "map-sizes",
          "open-edge",
        ]);
      }
    },
  );

  test.for([
    ["wins only exactly", "win"],
    ["gold stays", "gold-once"],
    ["look is transposed", "look-contents"],
    ["walks through walls", "walls"],
    ["east leaps", "move-east"],
  ])("is still caught if it %s", async ([fault, rule]) => {
    expect(withVerdict(await examineGame([fault], 1, { own: HALL }), "fail")).toEqual([rule]);
  });

  test("is judged by its looks if nobody names the map", async () => {
    const unknown = { own: HALL, maps: "unknown" };
    const sound = await examineGame(["classic"], 1, unknown);
    expect(withVerdict(sound, "fail", "untested").join(" ")).toBe(
      "map-tiles map-goal map-sizes look-contents edge open-edge",
    );
    expect(sound.rules[0].why).toMatch("--map");
    expect(withVerdict(await examineGame(["gold stays"], 1, unknown), "fail")).toEqual([
      "gold-once",
    ]);
  });
});

test.for(["classic", "villain"])(
  "a game that quietly plays its own map is not failed: %s",
  BULK,
  async (base) => {
    for (const seed of seeds) {
      const report = await examineGame([base, "ignores the map"], seed);
      expect(withVerdict(report, "fail"), `seed ${seed}`).toEqual([]);
      expect(report.rules[0]).toMatchObject({
        verdict: "untested",
        why: expect.stringContaining("--send"),
      });
    }
  },
);

test("with no map, east and west do not pass when they are swapped", async () => {
  const report = await examineGame(["east is west"], 1, {
    own: strewMap("small", "1"),
    maps: "unknown",
  });
  const moves = withVerdict(report, "pass").filter((id) => id.startsWith("move"));
  expect(moves).toEqual(["move-north", "move-south"]);
});

test("a plain sentence is no guess, so a wrong one fails", async () => {
  expect(withVerdict(await examineGame(["prose", "wins only exactly"], 1), "fail")).toEqual([
    "win",
  ]);
});

test("a rule that hangs on a broken one is untested, and names it", async () => {
  const { rules } = await examineGame(["walks through walls"], 1);
  expect(rules.find(({ id }) => id === "open-edge")).toMatchObject({
    verdict: "untested",
    why: expect.stringContaining("A wall stops a step"),
  });
});

test("a seed gives the same maps, each of which Parlour itself reads with no remark", () => {
  for (const name of ["small", "wide", "tall", "open"]) {
    for (let seed = 0; seed < 10; seed++) {
      const map = strewMap(name, `${seed}`);
      expect(strewMap(name, `${seed}`)).toEqual(map);
      expect(strewMap(name, `${seed + 1}`)).not.toEqual(map);
      expect(parseMap(makeMap(map)).value).toEqual({ map, notes: [] });
    }
  }
});
