import { expect, test } from "vitest";
import { steps, take } from "../support/actions.ts";
import { useCommand } from "../support/command.ts";
import { dungeon } from "../support/engine.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const { run, write } = useCommand();

const table = dungeon("win 1\n.G..E...", [0, 0]);
table.play(0, ...steps("E*EEE"));
const saved = JSON.stringify(table.replay().value);

test("a saved round prints its steps, the map and the outcome, however the file was encoded", async () => {
  for (const contents of [saved, Buffer.from(`\ufeff${saved}\r\n`, "utf16le")]) {
    expect((await run(`replay ${write("round.json", contents)}`)).stdout.split("\n")).toEqual([
      "1. Player 1 moves east.",
      "2. Player 1 picks up.",
      ...[3, 4, 5].map((count) => `${count}. Player 1 moves east.`),
      ".G..1...",
      "1 Player 1: 1 of 1 gold, 4 moves",
      "Player 1 wins.",
      "",
    ]);
  }
});

test("a round that a bot took over and won is the bot's", async () => {
  const race = dungeon("win 0\n..E", [0, 0], ["human", "human"]);
  race.play(0, ...steps("E"));
  race.where[0] = "away";
  race.play(1, { type: "addbot", bot: "clever", seat: 0 }, ...steps("E"));
  const file = write("handed.json", JSON.stringify(race.replay().value));
  expect((await run(`replay ${file}`)).stdout).toMatch(
    /^1. Player 1 moves east. Clever takes over from Player 1.\n.*\n1 Clever: .*\nClever wins.\n$/s,
  );
});

test("--step and --seat show what one seat knew then", async () => {
  const { stdout } = await run(`replay ${write("round.json", saved)} --step 0 --seat 1`);
  expect(stdout).toBe(" ###\n#####\n##1G.\n#####\n ###\n1 Player 1: 0 of 1 gold, 0 moves\n");
});

test("a replay opens from its link", async () => {
  const ada = await server.create({
    rules: "sticks",
    options: { count: 3 },
    seats: [HUMAN, bot("perfect")],
  });
  expect((await run(`replay ${ada.first.url}`)).stderr).toContain("has one once it is over");
  await ada.act(take(2));
  expect((await run(`replay ${ada.first.url}/replay/1`)).stdout).toBe(
    "1. Player 1 takes 2 sticks.\n2. Perfect takes 1 stick.\n0 sticks left\nPlayer 1 wins.\n",
  );
});

test.each([
  ["missing.json", 1, "missing.json: there is no such file"],
  ["cut.json", 1, "not whole JSON"],
  ["round.json --seat 2", 2, "Seat 2 did not play this round. Use 1."],
  ["round.json --step 6", 2, "There is no step 6. Use 0 to 5."],
])("replay %s is explained", async (words, status, message) => {
  write("round.json", saved);
  write("cut.json", saved.slice(0, 99));
  expect(await run(`replay ${words}`)).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
