import { expect, test } from "vitest";
import { DAY_MS } from "../../shared/dungeon/generate/days.ts";
import { RESIGN, RESTART } from "../support/actions.ts";
import { host } from "../support/engine.ts";

const daily = (more) => host("dungeon", { options: { map: "daily" }, now: 100 * DAY_MS, ...more });
const restart = (options) => ({ ...RESTART, options });

test("a round says which day's map it has, even when it is played again after midnight", () => {
  const table = daily();
  table.now += DAY_MS;
  expect(table.play(0, RESIGN, RESTART).options.day).toBe(100);
  expect(table.play(0, restart({ map: "daily" })).options.day).toBe(101);
});

test("another map, or another start, is not the day's dungeon", () => {
  const table = daily();
  const { start } = table.play(0, RESIGN).reveal.routes[0];
  expect(table.play(0, restart({ map: "daily", start })).options).not.toHaveProperty("day");
  expect(table.play(0, restart({ map: "daily" })).options.day).toBe(100);
  expect(table.play(0, restart({ map: "random" })).options).not.toHaveProperty("day");
});

test("nor is a map that friends agree to move on to", () => {
  const table = daily({ seats: ["human", "human"] });
  table.play(0, restart({ map: "cellar" }));
  const game = table.play(1, restart({ map: "cellar" }));
  expect(game).toMatchObject({ round: 2, options: { map: "cellar" } });
  expect(game.options).not.toHaveProperty("day");
});
