import fc from "fast-check";
import { expect, test } from "vitest";
import { bundledMaps } from "../../shared/dungeon/bundled.ts";
import { dungeonBots } from "../../shared/dungeon/house-bots.ts";
import { parseMap } from "../../shared/dungeon/map/parse.ts";
import { startsOf } from "../../shared/dungeon/map/regions.ts";
import { makeCommand } from "../../shared/dungeon/protocol.ts";
import { dungeonRules } from "../../shared/dungeon/rules.ts";
import { unwrap } from "../../shared/game/result.ts";
import { Round } from "../../shared/game/round.ts";
import { RESIGN, step } from "../support/actions.ts";
import { dungeon } from "../support/engine.ts";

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

test.each(["random", "clever"])(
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

test("in a race a bot replies at once and shows as B, and the round ends when the last person leaves", () => {
  const table = dungeon("win 1\n....G....E", [2, 0], ["human", "clever"]);
  expect(table.play(0, step("E"), step("W"))).toMatchObject({
    toMove: [0],
    view: { look: { 2: "....B" } },
  });
  expect(table.play(0, RESIGN).outcome).toEqual({ winners: [], reason: "abandoned" });
});
