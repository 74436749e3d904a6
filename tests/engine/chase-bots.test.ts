import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dungeonBots, headingOf } from "../../shared/dungeon/bots/house-bots.ts";
import { generateMap } from "../../shared/dungeon/generate/generate.ts";
import { MAP_STYLES, USUAL_SIZE } from "../../shared/dungeon/generate/styles.ts";
import { bundledMaps } from "../../shared/dungeon/map/bundled.ts";
import { parseMap } from "../../shared/dungeon/map/parse.ts";
import { dungeonRules, localOptions } from "../../shared/dungeon/rules/rules.ts";
import { CHASE } from "../../shared/dungeon/variants.ts";
import { COVERED, recall } from "../../shared/dungeon/view/memory.ts";
import { unwrap } from "../../shared/game/result.ts";
import { Round } from "../../shared/game/round.ts";
import { slotsOf } from "../../shared/lab/experiment.ts";
import { playJob } from "../../shared/lab/jobs.ts";
import { summarise } from "../../shared/lab/summary.ts";
import { EXIT, LOOK, PICKUP, step, WAIT } from "../support/actions.ts";
import { asStored, chase } from "../support/engine.ts";
import { BULK, bulk } from "../support/long.ts";

const HEROES = ["clever", "explorer"];
const [HERO, VILLAIN] = [0, 1];

const begin = (map, seats, seed = "seed") =>
  Round.begin(dungeonRules, {
    options: localOptions("chase", map),
    lineup: Array(seats).fill("bot"),
    seed,
  });

/** A round whose map has P where the hero stands and B for the villain. */
const drawn = (drawing, more) => new Round(dungeonRules, chase(drawing, more).game.state.round);

/** A player who takes these actions, and then waits. */
const scripted = (...actions) => ({ choose: () => actions.shift() ?? WAIT });

/** Plays until the round ends, or for so many turns in all. A refused action fails the test. */
function play(round, players, turns = 20_000) {
  const steps = [];
  while (!round.outcome && steps.length < turns) {
    const [seat] = round.toMove;
    steps.push(round.consult(dungeonBots.get(players[seat]) ?? players[seat], seat));
    unwrap(round.take(steps.at(-1)));
  }
  const actionsOf = (seat) => steps.filter((each) => each.seat === seat).map((each) => each.action);
  return { outcome: round.outcome, hero: actionsOf(HERO), villain: actionsOf(VILLAIN) };
}

const escaped = (seat) => ({ winners: [seat], reason: "escaped" });
const CAUGHT = { winners: [VILLAIN], reason: "caught" };

const row = fc.string({ unit: fc.constantFrom(..."....##GE"), minLength: 8, maxLength: 8 });
const smallMap = fc
  .tuple(fc.array(row, { minLength: 6, maxLength: 6 }), fc.nat(3))
  .map(([rows, win]) => parseMap(`win ${win}\n${rows.join("\n")}`))
  .filter(({ ok }) => ok)
  .map(({ value }) => value.map);

describe("alone", () => {
  test.each(["random", ...HEROES])("%s wins any small map that can be won", BULK, (bot) => {
    const property = fc.property(smallMap, fc.string(), (map, seed) => {
      expect(play(begin(map, 1, seed), [bot]).outcome).toEqual(escaped(HERO));
    });
    fc.assert(property, { seed: 3, numRuns: bulk(100, 2000) });
  });

  test.each([...dungeonBots.keys()])("%s finds the exit under its own start", (bot) => {
    for (const drawing of ["win 0\nP", "win 0\nP.", "win 1\nP.........G"])
      expect(play(drawn(drawing, { under: "E" }), [bot]).outcome).toEqual(escaped(HERO));
  });

  test.each(MAP_STYLES)(
    "explorer wins %s of any shape, larger than it charts too",
    BULK,
    (style) => {
      for (const [width, height] of [[5, 5], [150, 5], [7, 120], ...bulk([], [[110, 90]])]) {
        const { value: map } = generateMap({ style, width, height }, "shapes");
        expect(play(begin(map, 1), ["explorer"]).outcome).toEqual(escaped(HERO));
      }
    },
  );

  test("clever looks only on reaching the dark", () => {
    const east = step("E");
    const { hero } = play(drawn("win 1\nP..GE"), ["clever"]);
    expect(hero).toEqual([LOOK, east, east, LOOK, east, PICKUP, east, EXIT]);
  });
});

describe.each(HEROES)("%s", (bot) => {
  test("runs from a villain that it sees, though the gold is that way", () => {
    const { hero } = play(drawn("win 1\nE...PGB"), [bot, scripted()], 3);
    expect(hero).toEqual([LOOK, step("W")]);
  });

  test("finds another coin when the villain has taken the one that it saw", () => {
    const round = drawn(`
      win 1
      EG......P.G
      ##########B`);
    const thief = scripted(step("N"), PICKUP, EXIT);
    play(round, [scripted(LOOK), thief], 6);
    const { hero, outcome } = play(round, [bot]);
    expect(hero.filter(({ type }) => type === "pickup")).toHaveLength(2);
    expect(outcome).toEqual(escaped(HERO));
  });

  test("goes back for a coin that the villain hid by standing on it", () => {
    const round = drawn("win 1\nEP.GB");
    play(round, [scripted(WAIT, LOOK), scripted(step("W"), EXIT)], 4);
    expect(recall(round.view(HERO).memory, [2, 0])).toBe(COVERED);
    expect(play(round, [bot]).outcome).toEqual(escaped(HERO));
  });

  test("with too little gold left, keeps watch for a draw, and gives up once it is alone", () => {
    const round = drawn(`
      win 1
      .....
      EP.GB`);
    const thief = scripted(step("W"), PICKUP, step("E"));
    play(round, [scripted(), thief], 6);
    expect(play(round, [bot, thief], 200).outcome).toBeNull();
    const { outcome } = play(round, [bot, scripted(EXIT)], 100);
    expect(outcome).toEqual({ winners: [], reason: "quit_early" });
  });

  test("as the villain, takes the gold and leaves, or catches a hero who is in sight", () => {
    const outcomeOn = (drawing) => play(drawn(drawing), [scripted(), bot], 200).outcome;
    expect(outcomeOn("win 1\nP.......E.GB")).toEqual(escaped(VILLAIN));
    expect(outcomeOn("win 1\nP.B.GE")).toEqual(CAUGHT);
  });
});

test("explorer plays on when the villain that it saw has slipped off its chart of a large map", () => {
  const rows = Array(80)
    .fill(".".repeat(80))
    .with(40, `${".".repeat(43)}E`);
  const memory = { left: -40, top: -40, rows };
  const view = drawn("win 0\nEP.GB").view(HERO);
  const sighting = { turn: 1, from: [0, -28], other: [0, -30] };
  const chase = { ...view.chase, turns: { hero: 29, villain: 29 }, looks: [sighting], sighting };
  const action = dungeonBots.get("explorer").choose({ ...view, memory, chase }, undefined, {});
  expect(action).toEqual(step("E"));
});

describe("a villain", () => {
  test("stalker finds a hero who stays still, on any small map", BULK, () => {
    const property = fc.property(smallMap, fc.string(), (map, seed) => {
      fc.pre(dungeonRules.roomFor(localOptions("chase", map)) > 1);
      expect(play(begin(map, 2, seed), [scripted(), "stalker"], 2000).outcome).toEqual(CAUGHT);
    });
    fc.assert(property, { seed: 3, numRuns: bulk(60, 1000) });
  });

  test("stalker follows a hero out of its sight, and not the way that the hero cannot have gone", () => {
    const round = drawn(`
      win 1
      GE...B.P..
      #########.
      #########.`);
    const hero = scripted(WAIT, step("E"), step("E"), step("S"), step("S"));
    const { outcome, villain } = play(round, [hero, "stalker"]);
    expect(outcome).toEqual(CAUGHT);
    expect(villain).not.toContainEqual(step("W"));
  });

  test("stalker walks round a long wall to a hero that it sees through it", () => {
    const round = drawn(`
      win 1
      GE.......P
      .#########
      .........B`);
    expect(play(round, [scripted(), "stalker"], 200).outcome).toEqual(CAUGHT);
  });

  test("stalker's heading is towards the hero that it has seen", () => {
    const round = drawn("win 1\nGE.B.P");
    play(round, [scripted(), "stalker"], 4);
    expect(
      headingOf("stalker", round.view(VILLAIN), round.state.plans[VILLAIN])[0],
    ).toBeGreaterThan(0);
  });

  test.each(["random", "stalker"])("%s leaves the gold for the hero", (bot) => {
    const { villain } = play(drawn("win 1\nP.......EGGGB"), [scripted(), bot], 100);
    expect(villain).not.toContainEqual(PICKUP);
  });
});

test("any two bots play a round to its end, and the same when woken before each turn", BULK, () => {
  const bot = fc.constantFrom(...dungeonBots.keys());
  const property = fc.property(smallMap, bot, bot, fc.string(), (map, hero, villain, seed) => {
    fc.pre(dungeonRules.roomFor(localOptions("chase", map)) > 1);
    const awake = begin(map, 2, seed);
    let woken = begin(map, 2, seed);
    for (let turn = 0; turn < 60 && !awake.outcome; turn++) {
      woken = new Round(dungeonRules, asStored(woken.state));
      expect(play(woken, [hero, villain], 1)).toEqual(play(awake, [hero, villain], 1));
    }
    expect(play(awake, [hero, villain], 2 * CHASE.turns).outcome).not.toBeNull();
  });
  fc.assert(property, { seed: 3, numRuns: bulk(30, 500) });
});

describe("in the lab, on seeds that were not used in tuning", () => {
  async function compare(players, scenarios, runs, more) {
    const experiment = {
      rules: "dungeon",
      variant: "chase",
      seed: "2027",
      scenarios,
      runs,
      against: [],
      ...more,
    };
    const rows = [];
    for (const slot of slotsOf(experiment))
      rows.push(...(await playJob(experiment, { ...slot, bots: players }, () => 0)));
    return summarise({ experiment, players, rows }).comparisons[0];
  }

  const generated = MAP_STYLES.map((style) => ({
    label: style,
    recipe: { style, ...USUAL_SIZE },
  }));
  const bundled = (...ids) => ids.map((id) => ({ label: id, map: bundledMaps.get(id) }));

  test("explorer alone takes at most 0.95 of clever's turns", BULK, async () => {
    // Generated maps vary so much that it takes thousands to show the gap.
    const result = await compare(
      HEROES,
      bulk(bundled("cellar", "ballroom"), generated),
      bulk(60, 400),
    );
    expect(result).toMatchObject({ better: "explorer", isMoreThanChance: true });
    expect(result.ratio).toBeLessThanOrEqual(0.95);
  });

  test("explorer gets past stalker more often than clever", BULK, async () => {
    const scenarios = bulk(bundled("ballroom"), generated);
    const result = await compare(HEROES, scenarios, bulk(60, 300), { against: ["stalker"] });
    expect(result).toMatchObject({ better: "explorer", isMoreThanChance: true });
  });

  test("stalker catches more heroes than random", BULK, async () => {
    const scenarios = bulk(bundled("ballroom", "library"), generated);
    const more = { role: "villain", against: ["clever"] };
    const result = await compare(["random", "stalker"], scenarios, bulk(50, 300), more);
    expect(result).toMatchObject({ better: "stalker", isMoreThanChance: true });
  });
});
