import { describe, expect, test } from "vitest";
import { RULES } from "../../shared/check/report.ts";
import { dungeon } from "../../shared/dungeon/definition.ts";
import { DIRECTIONS, neighbour, stepsBetween } from "../../shared/dungeon/grid.ts";
import { makeMap, parseMap } from "../../shared/dungeon/map/parse.ts";
import { recall } from "../../shared/dungeon/view/memory.ts";
import { openWays, stepTowards } from "../../shared/dungeon/view/paths.ts";
import { pick, randomStream } from "../../shared/game/random.ts";
import { unwrap } from "../../shared/game/result.ts";
import { isInPlay } from "../../shared/game/view.ts";
import { slotsOf } from "../../shared/lab/experiment.ts";
import { dungeonLab } from "../../shared/lab/games/dungeon.ts";
import { experimentFor, judgeLevel } from "../../shared/lab/rubric/judge.ts";
import { LEVELS } from "../../shared/lab/rubric/levels.ts";
import { markWork } from "../../shared/lab/rubric/marks.ts";
import { weigh } from "../../shared/lab/rubric/weights.ts";
import { Trial } from "../../shared/lab/trial.ts";
import { BULK, bulk } from "../support/long.ts";

const SEEDS = Array.from({ length: bulk(2, 20) }, (_, seed) => String(seed));
const BASIC = ["step", "walls", "gold", "exit"];

/** `makeBot` gives a fresh function from a view to an action for each round. */
function play(experiment, makeBot) {
  return slotsOf(experiment).map((slot) => {
    const trial = new Trial(dungeon, dungeonLab, experiment, slot);
    const choose = makeBot(trial, randomStream(trial.setup.seed, "test"));
    while (isInPlay(trial.game)) trial.act(choose(trial.game.view));
    return trial.row("bot", 0);
  });
}

const house = (id) => (trial) => {
  const bot = trial.houseBot(id, () => 0);
  return (view) => bot.choose(view);
};

const move = (direction) => ({ type: "move", direction });

/** A bot that picks up gold, and steers by its latest look alone. */
const forgetful = (steer) => (_, random) => (view) => {
  const look = { left: -2, top: -2, rows: view.look };
  if (view.look[2][2] === "G") return { type: "pickup" };
  const wanted = view.gold < view.goal ? "G" : "E";
  return move(steer(look, wanted) ?? pick(random, openWays(look, [0, 0])));
};

/** Heads for the first thing in its look that it needs, unless a wall is in the way. */
const beeline = forgetful((look, wanted) => {
  const y = look.rows.findIndex((row) => row.includes(wanted));
  if (y < 0) return undefined;
  const target = [look.rows[y].indexOf(wanted) - 2, y - 2];
  return openWays(look, [0, 0]).find(
    (way) => stepsBetween(neighbour([0, 0], way), target) < stepsBetween([0, 0], target),
  );
});

const searcher = forgetful((look, wanted) =>
  stepTowards(
    { ...look, rows: look.rows.map((row) => row.replaceAll("X", "#")) },
    [0, 0],
    [wanted],
  ),
);

const blunderer = (_, random) => (view) =>
  recall(view.memory, view.position) === "G" ? { type: "pickup" } : move(pick(random, DIRECTIONS));

const spendthrift = (_, random) => (view) =>
  move(pick(random, openWays(view.memory, view.position)));

/** The mean share of each level over the seeds. */
function shares(variant, makeBot) {
  const means = Object.fromEntries(LEVELS.map(({ id }) => [id, 0]));
  for (const seed of SEEDS) {
    const experiment = experimentFor(variant, seed);
    const rows = play(experiment, makeBot);
    for (const level of LEVELS) means[level.id] += judgeLevel(level, experiment, rows).share;
  }
  return Object.fromEntries(Object.entries(means).map(([id, sum]) => [id, sum / SEEDS.length]));
}

describe("each level tells a bot that has the skill from one that has not", () => {
  const UP_TO_CLEVER = [...BASIC, "sight", "detour", "explore", "memory"];
  const cases = [
    ["one that passes gold by", "classic", spendthrift, ["step", "walls"]],
    ["one that never looks", "classic", blunderer, ["step", "gold", "exit"]],
    ["random", "classic", house("random"), BASIC],
    ["one that heads for what it sees", "classic", beeline, [...BASIC, "sight"]],
    ["one that searches its look", "classic", searcher, [...BASIC, "sight"], ["detour"]],
    ["clever", "classic", house("clever"), UP_TO_CLEVER],
    ["explorer", "classic", house("explorer"), UP_TO_CLEVER, ["plan"]],
    ["random", "chase", house("random"), BASIC],
    ["clever", "chase", house("clever"), UP_TO_CLEVER],
    // To save a look, it now and then risks a step into the dark.
    [
      "explorer",
      "chase",
      house("explorer"),
      [...UP_TO_CLEVER, "plan"].filter((id) => id !== "walls"),
      ["walls"],
    ],
  ];
  for (const [name, variant, makeBot, whole, inPart = []] of cases) {
    test(`${name}, in ${variant}`, BULK, () => {
      const found = shares(variant, makeBot);
      for (const [level, share] of Object.entries(found)) {
        if (whole.includes(level)) expect(share, level).toBe(1);
        else if (inPart.includes(level)) expect(share, level).toBeGreaterThanOrEqual(0.5);
        else expect(share, level).toBeLessThan(0.05);
      }
    });
  }
});

test("a seed gives the same maps again, another gives others, and all can be won", () => {
  const layoutsOf = (seed) => experimentFor("classic", seed).scenarios.map((each) => each.layouts);
  expect(layoutsOf("1")).toEqual(layoutsOf("1"));
  for (const [level, layouts] of layoutsOf("1").entries()) {
    expect(layouts).not.toEqual(layoutsOf("2")[level]);
    expect(new Set(layouts.map((each) => JSON.stringify(each))).size).toBe(layouts.length);
  }
  for (const { map, start } of SEEDS.flatMap(layoutsOf).flat()) {
    expect(unwrap(parseMap(makeMap(map))).map).toEqual(map);
    expect(map.rows[start[1]][start[0]]).toBe(".");
  }
});

test("a level can be set alone, on the same maps, and says how a bot fell short", () => {
  const level = LEVELS.find(({ id }) => id === "detour");
  const alone = experimentFor("classic", "1", [level]);
  expect(experimentFor("classic", "1").scenarios).toContainEqual(alone.scenarios[0]);
  const rows = play(alone, () => () => ({ type: "pickup" }));
  const { misses, ...figures } = judgeLevel(level, alone, rows);
  expect(figures).toEqual({ shown: 0, chances: 8, share: 0 });
  expect(misses[0].evidence).toBe(
    "It made 0 moves, and did not get the gold. The shortest way has 4.",
  );
});

describe("marks", () => {
  const experiment = experimentFor("classic", "1");
  const reportWith = (verdicts) => ({
    report: {
      rules: RULES.map((rule) => ({ ...rule, verdict: verdicts[rule.id] ?? "pass", why: "Why." })),
    },
  });
  const partsOf = (work, changes) =>
    Object.fromEntries(
      markWork(work, unwrap(weigh("classic", changes)), experiment).parts.map(
        ({ id, earned, outOf }) => [id, earned === null ? null : [earned, outOf].map(Math.round)],
      ),
    );
  const bot = { rows: play(experiment, house("clever")) };

  test("are the course's, and what was not judged is blank", () => {
    expect(partsOf({ game: reportWith({}), bot })).toEqual({
      maps: [20, 20],
      commands: [20, 20],
      bot: [10, 10],
      cleverness: [26, 30],
      report: null,
    });
    const game = reportWith({ "map-goal": "untested", "map-sizes": "fail", win: "wording" });
    expect(partsOf({ game, bot: { reason: "No bot." } })).toEqual({
      maps: [7, 13],
      commands: [20, 20],
      bot: null,
      cleverness: null,
      report: null,
    });
  });

  test("follow a teacher's weights", () => {
    const changes = { maps: 0, report: 0, commands: 50, game_win: 10, wording: 0.5, bot_plan: 0 };
    expect(partsOf({ game: reportWith({ win: "wording" }), bot }, changes)).toEqual({
      commands: [45, 50],
      bot: [10, 10],
      cleverness: [30, 30],
    });
  });

  test.each([
    [{ clevernes: 3 }, /"clevernes" has no weight. Use maps, /],
    [{ maps: "20" }, /maps must be a number from 0/],
    [{ wording: 2 }, /wording must be a number from 0 to 1/],
    [{ bot_walls: 11 }, /bot has 10 marks, but those given within it come to 11/],
  ])("weights of %j are refused", (changes, message) => {
    expect(weigh("classic", changes).error.message).toMatch(message);
  });
});
