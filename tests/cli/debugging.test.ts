import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { NODE, useCommand } from "../support/command.ts";
import { LONG } from "../support/long.ts";

const { folder, pipe, run, start, write } = useCommand();
write("hall.txt", "name Hall\nwin 1\n.GE");
const HALL = "play dungeon --map hall.txt --start 0,0";

/** A program that sends the next of its lines at each reply, and then does as `after` says. */
function sending(name, lines, after = "") {
  const script = `const lines = ${JSON.stringify(lines)};
    const next = () => { if (lines.length) console.log(lines.shift()); else { ${after} } };
    process.stdin.on("data", next); next();`;
  return `${NODE} ${write(`${name}.js`, script)}`;
}

const replayOf = async (file) => (await run(`replay ${file}`)).stdout;

test("without a terminal, each line is a step, and the pause is not timed", async () => {
  const walker = sending("walker", ["MOVE E", "PICKUP", "MOVE E"]);
  const game = start(`${HALL} --paused --command-timeout 1 --exec`, walker);
  await game.says("stderr", "BGE\n0 of 1 gold, 0 moves\nPaused.");
  game.type("\n");
  await game.says("stderr", "< MOVE E\n> SUCCESS\n.BE\n0 of 1 gold, 1 move\nPaused.");
  await sleep(1200);
  expect(game.stderr).not.toContain("PICKUP");
  game.type("go\n");
  expect(await game.ended).toMatchObject({ status: 0, stdout: "WIN\n" });
});

test("a heap is stepped a move at a time, and plays on when the input ends", async () => {
  const words = "play sticks --count 9 --max-take 1 --bot perfect --paused";
  const { stdout, stderr } = await pipe("\n\n", words);
  expect(stderr.match(/Paused/g)).toHaveLength(3);
  expect(stdout).toMatch(/Random wins.\n$/);
});

test("a person is not paused, and is told so", async () => {
  const { stdout, stderr } = await pipe("QUIT\n", `${HALL} --paused`);
  expect([stdout, stderr]).toEqual([
    "LOSE\n",
    "note: --paused does nothing when a person plays.\n",
  ]);
});

test("a loop is shown once, with its places and its failures, and the round goes on", async () => {
  const lap = ["MOVE E", "MOVE N", "MOVE W", "LOOK"];
  const looper = sending("looper", [...Array(60).fill(lap).flat(), "MOVE E", "PICKUP", "MOVE E"]);
  const { stdout, stderr } = await run(`${HALL} --exec`, looper);
  expect(stderr).toBe(`The bot is going round in a loop. It has done this 25 times in a row:
  at 0,0  MOVE E
  at 1,0  MOVE N  fails: There is a wall to the north. You can go east or west.
  at 1,0  MOVE W
  at 0,0  LOOK
Hall: 122 moves from 0,0, 1 of 1 gold.
`);
  expect(stdout).toBe("WIN\n");
});

test("a bot that wanders by chance is in no loop", async () => {
  const { stdout, stderr } = await run("play dungeon --map catacombs --bot random --seed 3");
  expect(stderr).toMatch(/^The Catacombs: \d+,\d+ moves.*\n$/);
  expect(stdout).toBe("WIN\n");
});

test.each([
  [
    "--map cellar --bot clever --against random,random",
    /1 Clever: .*2 Random: .*3 Random \(2\): .*Clever wins/s,
  ],
  ["--variant arena --bot random --against hunter", /1 Random: .*2 Hunter: .*Hunter wins/s],
  ["--variant chase --role villain --bot stalker --against random", /^1\. Random .*Stalker wins/s],
])("a round of %s is saved with its names and its outcome", async (words, shown) => {
  await run(`play dungeon ${words} --seed 1 --save round.json`);
  expect(await replayOf("round.json")).toMatch(shown);
});

test("a person's round is saved under the name that they gave, though their input ended", async () => {
  await pipe("HELLO Ada\nENDTURN\n", "play dungeon --variant arena --save ada.json");
  expect(await replayOf("ada.json")).toMatch(/^1\. Ada .*It was stopped before its end/s);
});

test("the round of a program that crashes is saved", async () => {
  await run(`${HALL} --save crash.json --exec`, sending("crash", ["MOVE E"], "process.exit(3)"));
  expect(await replayOf("crash.json")).toMatch(/^1\. Program moves east.\n2\. Program gives up/);
});

test.each(["SIGINT", "SIGTERM"])("a round that %s ends is saved", async (signal) => {
  const stuck = sending("stuck", ["MOVE E"], 'console.error("thinking")');
  const game = start(`${HALL} --save ${signal}.json --exec`, stuck);
  await game.says("stderr", "thinking");
  await game.stop(signal);
  expect(await replayOf(`${signal}.json`)).toMatch(/^1\. Program moves east.*was stopped/s);
});

test("a heap's last round is saved", async () => {
  const words = "play pebbles --count 9 --max-take 2 --players human,perfect --first 1";
  await pipe("1\nrestart 3 2\n1\n", `${words} --save heap.json`);
  expect(await replayOf("heap.json")).toBe(
    "1. Human takes 1 pebble.\n2. Perfect takes 2 pebbles.\n0 pebbles left\nPerfect wins.\n",
  );
});

test("a round that is longer than a replay may be is saved as far as it can be", LONG, async () => {
  const { stderr } = await pipe("MOVE E\nMOVE W\n".repeat(100_001), `${HALL} --save long.json`);
  expect(stderr).toContain("the first 200,000 steps");
  expect(await run("replay long.json --step 1")).toMatchObject({ status: 0 });
});

test.each([
  ["hall.txt", "would replace a file that is no replay"],
  ["nowhere/round.json", "There is no folder nowhere"],
  [".", "Name a file"],
])("saving in %s is refused before the round", async (path, why) => {
  const refused = await run(`${HALL} --bot clever --save ${path}`);
  expect(refused).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(why) });
  expect(readFileSync(join(folder, "hall.txt"), "utf8")).toContain("name Hall");
});
