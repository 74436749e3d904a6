import { accessSync, constants } from "node:fs";
import { expect, test } from "vitest";
import { BIN, NODE, PARLOUR, useCommand } from "../support/command.ts";

const { run, pipe, write } = useCommand();

test("it asks for the rules, draws the heap, says each move and names the winner", async () => {
  const { status, stdout, stderr } = await pipe(
    "6\r\n\r\n1\r\n2\r\n",
    "play sticks --players human,human",
  );
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/How many sticks\? \[21\].*\[3\].*input ended/s),
  ]);
  expect(stdout).toBe(`Whoever takes the last stick loses. A move takes up to 3. Human 1 opens.
||||| |  6 sticks left
Human 1 takes 1 stick.
|||||  5 sticks left
Human 2 takes 2 sticks.
|||  3 sticks left
`);
  expect((await pipe("2\n", "play pebbles --count 2 --max-take 2 --first 1")).stdout).toMatch(
    /Human takes 2 pebbles.\nHuman wins.\n$/,
  );
});

test("a wrong answer is explained and asked again", async () => {
  const { stdout, stderr } = await pipe(
    "0\nlots\n5\n2\n3\n-1\n1.5\nrestart 0\n1\n",
    "play sticks --players human,perfect",
  );
  expect(stderr).toMatch(
    /"0" will not do.*"lots" will not do.*1 or 2 sticks, not 3.*"-1" is not a move.*"1.5" is not.*New rules.*from 1 to/s,
  );
  expect(stdout.match(/Human takes/g)).toHaveLength(1);
});

test("a person can restart, with new rules too, and give up", async () => {
  const { status, stdout } = await pipe(
    "1\nrestart\nRESTART 7 2\ngive up\n",
    "play sticks --count 21 --max-take 3",
  );
  expect(stdout).toMatch(
    /21 sticks left.*new round.*21 sticks left.*up to 2.*7 sticks left\nHuman gives up.\nRandom wins.\n$/s,
  );
  expect(status).toBe(0);
});

test("bots play each other with the defaults, and a seed repeats the game", async () => {
  const play = async (seed) =>
    (await run(`play pebbles --players random,random --seed ${seed}`)).stdout;
  const [one, again, other] = [await play(1), await play(1), await play(2)];
  expect(one).toMatch(/up to 2.*15 pebbles left.*Random \d wins/s);
  expect(again).toBe(one);
  expect(other).not.toBe(one);
});

test("a heap of four billion is drawn on one line", async () => {
  const { stdout } = await run(
    "play pebbles --count 4294967295 --max-take 4294967295 --players perfect,random --first 1",
  );
  expect(stdout).toMatch(
    /^(o{5} ){8}\.{3} {2}4,294,967,295 pebbles left\nPerfect takes 4,294,967,295 pebbles.\nPerfect wins/m,
  );
});

test("a program plays over the line protocol", async () => {
  const { stdout } = await run(
    "play sticks --players perfect,program --exec",
    `${PARLOUR} bot perfect`,
  );
  expect(stdout).toMatch(/Program wins.\n$/);
});

test("a program's stray line and illegal take get FAIL, and put it no turn behind", async () => {
  write(
    "clumsy.js",
    `const takes = ["thinking\\n9", "2"];
     require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
       console.error("heard " + line);
       if (line.startsWith("TURN")) console.log(takes.shift());
     });`,
  );
  const { stderr } = await run(
    "play pebbles --count 2 --max-take 5 --first 1 --exec",
    `${NODE} clumsy.js`,
  );
  expect(stderr.trim().split("\n")).toEqual([
    "heard TURN 2 2 pebbles",
    expect.stringContaining('The program wrote "thinking"'),
    'heard FAIL "thinking" is not a whole number; take 1 or 2 pebbles',
    "heard FAIL You can take 1 or 2 pebbles, not 9.",
    "heard TURN 2 2 pebbles",
    "heard WIN",
  ]);
});

test.each([
  ["play sticks --count 0", "from 1 to 4,294,967,295"],
  ["play sticks --players human", "takes two players"],
  ["play sticks --players human,genius", "Use random, perfect or learner"],
  ["play sticks --players program,random", "--exec"],
  ["play sticks --players random,random --exec x", "no seat for program"],
  ["play dungeon --bot perfect", "Use random, clever, explorer, hunter or stalker"],
  ["play dungeon --start middle", "such as 3,1"],
  ["play dungeon cave.txt", "--map cave.txt"],
  ["play dungeon --exec python3 bot.py", "in quotes"],
  ["play dungeon --exec a --exec b", "--exec is given twice"],
  ["play sticks --bot random --bot perfect", "--bot is given twice"],
  ["play dungeon --exec=", "Give a command"],
  ["play dungeon --bot clever --trace", "--trace needs --exec"],
  ["bridge --host http://localhost:8787/g/1a2b3c", "link goes before --host"],
  ["bot genius", "Use random, clever, explorer, hunter, stalker, perfect or learner"],
  ["play chess", "unknown command"],
])("%s is wrong usage", async (words, message) => {
  expect(await run(words)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ["play sticks --bot perfect --seed 1 --seed 2", "--seed is given more than once"],
  ["play sticks --bot perfect --hints", "--hints does nothing"],
  ["play sticks --bot perfect --max-line 9", "--max-line does nothing"],
  ["play dungeon --bot clever --speed 3", "--speed does nothing"],
  ["lab sticks --runs 1 --fresh", "--fresh does nothing"],
  ["bot perfect --variant arena", "--variant does nothing"],
])("%s runs, with a note", async (words, note) => {
  expect(await run(words)).toMatchObject({ status: 0, stderr: expect.stringContaining(note) });
});

test("--bot takes the person's place even against its own kind, and may be typed as it is shown", async () => {
  const { stdout } = await run("play sticks --players human,perfect --bot Perfect");
  expect(stdout).toMatch(/Perfect [12] wins.\n$/);
});

test("a house bot passes over a turn whose heap is past the limit", async () => {
  const turns = ["4294967296 1", "9999999999 9999999999", "1 4294967296", "4294967295 1"];
  const input = turns.map((sizes) => `TURN ${sizes} sticks\n`).join("");
  expect(await pipe(input, "bot random --rules sticks")).toEqual({
    status: 0,
    stdout: "1\n",
    stderr: "",
  });
});

test("the build leaves a command that npx can run", () => {
  expect(() => accessSync(BIN, constants.X_OK)).not.toThrow();
});

test("a person gets hints against a bot, and a review of a loss; between people hints need the flag", async () => {
  const rules = "play sticks --count 4 --max-take 3 --players";
  const { stderr } = await pipe("hint\n1\n1\n", `${rules} human,perfect`);
  expect(stderr).toMatch(/Take 3. That leaves 1.*Move 1 threw the win away: you took 1 of 4/s);
  expect((await pipe("hint\n", `${rules} human,human`)).stderr).toContain(
    "only if the game was set up so",
  );
  expect((await pipe("hint\n", `${rules} human,human --hints`)).stderr).toContain("Take 3.");
});
