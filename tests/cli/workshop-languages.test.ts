// One bot, everywhere: in the workshop it sends the lines that it sends under `parlour play --exec`.
import { readFileSync } from "node:fs";
import { describe, expect } from "vitest";
import { bundledMaps } from "../../shared/dungeon/map/bundled.ts";
import { VARIANTS } from "../../shared/dungeon/variants.ts";
import { STARTERS } from "../../shared/starters.ts";
import { NODE, useCommand, withTool } from "../support/command.ts";
import { playIn, usePython } from "../support/interpreters.ts";
import { BULK, bulk } from "../support/long.ts";

usePython();
const { run, write } = useCommand();

const PATIENT = "--start-timeout 60 --command-timeout 60";
const SEEDS = ["1", "2", "maze", "4", "5"].slice(0, bulk(1, 5));

function inDungeon(variant, against, more = {}) {
  const { defaultMap } = VARIANTS[variant];
  const flags = Object.entries({ variant, map: defaultMap, against, ...more }).filter(
    ([, value]) => `${value}`,
  );
  const words = `dungeon ${flags.map(([flag, value]) => `--${flag} ${value}`).join(" ")}`;
  return [words, { rules: "dungeon", variant, against, map: bundledMaps.get(defaultMap), ...more }];
}

function atHeap(rules, rival, first) {
  const words = `${rules} --count 60 --max-take 4 --players program,${rival} --first ${first + 1}`;
  return [words, { rules, against: [rival], count: 60, maxTake: 4, first }];
}

const GAMES = [
  inDungeon("classic", []),
  inDungeon("arena", ["clever", "random"]),
  inDungeon("chase", ["stalker"]),
  inDungeon("chase", ["random"], { role: "villain" }),
  atHeap("sticks", "random", 1),
  atHeap("pebbles", "random", 0),
  atHeap("sticks", "perfect", 1),
  atHeap("pebbles", "learner", 1),
];

describe.each([
  ["python", "python3", "python3"],
  ["javascript", "node", NODE],
])("in %s", (language, tool, command) => {
  const { botFile, bots, library } = STARTERS[language];
  const it = withTool(tool);
  for (const [name, text] of Object.entries(library)) write(name, text);

  async function expectAlike(code, words, order) {
    const exec = `${command} ${write(botFile, code)}`;
    const { stderr } = await run(
      `play ${words} --seed ${order.seed} ${PATIENT} --trace --exec`,
      exec,
    );
    const { steps, problem, printed } = await playIn(language, code, { order, isTraced: false });
    expect(problem).toBeUndefined();
    const linesAfter = (sign) => stderr.match(new RegExp(`(?<=^${sign} ).*`, "gm"));
    expect(steps.length).toBeGreaterThan(5);
    expect(steps.map(({ sent }) => sent)).toEqual(linesAfter("<").slice(0, steps.length));
    const replies = steps.flatMap(({ reply }) => reply);
    expect(replies).toEqual(linesAfter(">").slice(-replies.length));
    return { stderr, printed };
  }

  it.each(GAMES)("the first bot plays %s alike", BULK, async (words, order) => {
    const code = bots[order.rules === "dungeon" ? "dungeon" : "heap"];
    for (const seed of SEEDS) await expectAlike(code, words, { ...order, seed });
  });

  if (language !== "python") return;

  it.each([
    ["dungeon", ...GAMES[0]],
    ["heap", ...GAMES[4]],
  ])("the example for the %s plays alike", async (name, words, order) => {
    const code = readFileSync(`examples/python/${name}_bot.py`, "utf8");
    await expectAlike(code, words, { ...order, seed: "1" });
  });

  it("a bot that seeds its own chance, and catches everything, plays alike", async () => {
    const code = `import random
from parlour import most, take
random.seed(7)
while True:
    try: take(1 + int(random.random() * most()))
    except: print("caught")`;
    const [words, order] = GAMES[4];
    const { stderr, printed } = await expectAlike(code, words, { ...order, seed: "1" });
    expect(printed).toBe("caught\n");
    expect(stderr).not.toMatch(/caught.*caught/s);
  });
});
