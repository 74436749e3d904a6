import fc from "fast-check";
import { expect, test } from "vitest";
import { dungeonBots } from "../../shared/dungeon/bots/house-bots.ts";
import { generateMap } from "../../shared/dungeon/generate/generate.ts";
import { MAP_STYLES } from "../../shared/dungeon/generate/styles.ts";
import { bundledMaps } from "../../shared/dungeon/map/bundled.ts";
import { parseMap } from "../../shared/dungeon/map/parse.ts";
import { startsOf } from "../../shared/dungeon/map/regions.ts";
import { makeCommand } from "../../shared/dungeon/protocol/commands.ts";
import { dungeonRules } from "../../shared/dungeon/rules/rules.ts";
import { openWays } from "../../shared/dungeon/view/paths.ts";
import { unwrap } from "../../shared/game/result.ts";
import { Round } from "../../shared/game/round.ts";
import { slotsOf } from "../../shared/lab/experiment.ts";
import { playJob } from "../../shared/lab/jobs.ts";
import { summarise } from "../../shared/lab/summary.ts";
import { RESIGN, step } from "../support/actions.ts";
import { dungeon, host } from "../support/engine.ts";
import { BULK, bulk, LONG } from "../support/long.ts";

/** The bot's commands on its way out. A refused one, or never getting out, fails the test. */
function play(bot, map, start) {
  const round = Round.begin(dungeonRules, {
    options: { map, start, first: 0 },
    lineup: ["bot"],
    seed: "seed",
  });
  const commands = [];
  while (!round.outcome && !round.isTooLong) {
    const step = round.consult(dungeonBots.get(bot), 0);
    unwrap(round.take(step));
    commands.push(makeCommand(step.action));
  }
  expect(round.outcome?.winners).toEqual([0]);
  return commands;
}

const drawn = (text) => parseMap(text).value.map;

test("clever goes round a wall for the gold that it sees, by the shortest way", () => {
  const map = drawn(`
    win 1
    #####
    #G#.#
    #E..#
    #####`);
  expect(play("clever", map, [3, 1])).toEqual([
    "MOVE S",
    "MOVE W",
    "MOVE W",
    "MOVE N",
    "PICKUP",
    "MOVE S",
  ]);
});

test("clever explores when the gold that it sees is out of reach, and takes no more than it needs", () => {
  const commands = play("clever", drawn("win 1\nG#.....GGE"), [2, 0]);
  expect(commands).toEqual([...Array(5).fill("MOVE E"), "PICKUP", "MOVE E", "MOVE E"]);
});

test("clever wins every bundled map, and the smaller ones from every start", () => {
  for (const map of bundledMaps.values()) {
    const starts = startsOf(map);
    for (const start of starts.filter((_, index) => starts.length < 150 || index % 50 === 0))
      play("clever", map, start);
  }
});

test.each(["random", "clever", "explorer"])(
  "%s wins any small map that can be won, and is never refused",
  (bot) => {
    const row = fc.string({ unit: fc.constantFrom(..."....##GE"), minLength: 8, maxLength: 8 });
    const property = fc.property(
      fc.array(row, { minLength: 6, maxLength: 6 }),
      fc.nat(3),
      (rows, win) => {
        const parsed = parseMap(`win ${win}\n${rows.join("\n")}`);
        fc.pre(parsed.ok);
        play(bot, parsed.value.map, null);
      },
    );
    fc.assert(property, { seed: 3, numRuns: 200 });
  },
);

test.each(MAP_STYLES)(
  "explorer wins %s of any shape, larger than it plans over too",
  BULK,
  (style) => {
    for (const [width, height] of [[5, 5], [150, 5], [7, 120], [40, 20], ...bulk([], [[90, 70]])]) {
      play("explorer", generateMap({ style, width, height }, "shapes").value, null);
    }
  },
);

test("explorer turns back for an exit that is too far off to plan over, past a hall that it has not seen", () => {
  const rows = [
    `E${".".repeat(99)}`,
    ...Array(59).fill(`${"#".repeat(99)}.`),
    `${"#".repeat(99)}G`,
    ...Array(20).fill(".".repeat(100)),
  ];
  const commands = play("explorer", { name: "", win: 1, rows }, [1, 0]);
  expect(commands.slice(commands.indexOf("PICKUP") + 1)).toHaveLength(60 + 99);
});

test("explorer wins every bundled map", () => {
  for (const map of bundledMaps.values()) play("explorer", map, null);
});

test(
  "explorer takes fewer moves than clever in caves that it was not tuned on, by more than chance",
  LONG,
  async () => {
    const recipe = { style: "caves", width: 30, height: 15 };
    const experiment = {
      rules: "dungeon",
      variant: "classic",
      scenarios: [{ label: "caves", recipe }],
      runs: 250,
      seed: "test",
      against: [],
    };
    const players = ["clever", "explorer"];
    const rows = [];
    for (const slot of slotsOf(experiment))
      rows.push(...(await playJob(experiment, { ...slot, bots: players }, () => 0)));
    expect(summarise({ experiment, players, rows }).comparisons).toMatchObject([
      { better: "explorer", isMoreThanChance: true },
    ]);
  },
);

test("explorer gets out of a race in which others stand on what it would see, and plays the same when woken", () => {
  const [awake, sleepy] = [1, 2].map(() =>
    host("dungeon", { options: { map: "library" }, seats: ["human", "explorer", "random"] }),
  );
  for (let turn = 0; turn < 2000 && awake.view().status === "playing"; turn++) {
    const [way] = openWays(awake.view().view.memory, awake.view().view.position);
    sleepy.wakeFromSnapshot();
    for (const table of [awake, sleepy]) table.play(0, step(way));
  }
  expect(awake.view().outcome.winners).toEqual([1]);
  expect(sleepy.game.state).toEqual(awake.game.state);
});

test("in a race a bot replies at once and shows as B, and the round ends when the last person leaves", () => {
  const table = dungeon("win 1\n....G....E", [2, 0], ["human", "clever"]);
  expect(table.play(0, step("E"), step("W"))).toMatchObject({
    toMove: [0],
    view: { look: { 2: "....B" } },
  });
  expect(table.play(0, RESIGN).outcome).toEqual({ winners: [], reason: "abandoned" });
});
