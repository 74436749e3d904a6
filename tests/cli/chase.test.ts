import { expect, test } from "vitest";
import { NODE, useCommand } from "../support/command.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const { run, pipe, start, write } = useCommand();

const alone = (commands) =>
  pipe(
    `${commands}\n`,
    `play dungeon --variant chase --start 0,0 --map ${write("chase.txt", "win 1\n.GE")}`,
  );

test.each([
  [
    "HELLO\nMOVE E\nPICKUP\nhello\nQUIT",
    ["Gold to win: 1", "Success", "Success. Gold owned: 1", "Gold to win: 1", "LOSE"],
  ],
  ["GOLD\nPICKUP\nMOVE N\nEXIT", ["Gold owned: 0", "Fail. Gold owned: 0", "Fail", "LOSE"]],
  ["LOOK\nQUIT", ["#####", "#####", "##PGE", "#####", "#####", "LOSE"]],
  [
    "move e\npickup\nmove e\ngold\nquit",
    ["Success", "Success. Gold owned: 1", "Success", "Gold owned: 1", "WIN"],
  ],
  ["MOVE E\nPICKUP\nMOVE E\nEXIT\nLOOK", ["Success", "Success. Gold owned: 1", "Success", "WIN"]],
  [
    "WAIT\nMOVE UP\nGOLD 2\nQUIT",
    [
      'Fail. "WAIT" is not a command; use HELLO, GOLD, LOOK, MOVE, PICKUP, QUIT or EXIT',
      "Fail. MOVE takes one of N, E, S or W",
      "Fail. GOLD takes nothing after it",
      "LOSE",
    ],
  ],
])("%j is answered as the course has it", async (commands, replies) => {
  expect((await alone(commands)).stdout).toBe(`${replies.join("\n")}\n`);
});

test("at a link, a line that is no command costs no turn, and the other's catch is one line", async () => {
  const options = { variant: "chase", mapText: "win 0\n.E", start: [0, 0], first: 1 };
  const villain = await server.create({ rules: "dungeon", options, seats: [HUMAN, HUMAN] });
  const hero = start(`join ${villain.first.url}`);
  hero.type("DANCE\nGOLD\nLOOK\n");
  await hero.says("stdout", "Gold owned");
  expect((await villain.read()).view.chase.turns).toEqual({ hero: 1, villain: 0 });
  await villain.act({ type: "wait" });
  await hero.says("stdout", "##PB#");
  await villain.act({ type: "move", direction: "W" });
  expect((await hero.ended).stdout).toMatch(/^Fail\. .*\nGold owned: 0\n([#PB]{5}\n){5}LOSE\n$/);
});

test("--role villain plays against a hero, who opens", async () => {
  const map = write("cell.txt", "win 0\n.E");
  const { stdout } = await pipe(
    "LOOK\nMOVE W\n",
    `play dungeon --variant chase --role villain --against random --start 0,0 --map ${map}`,
  );
  expect(stdout).toContain("#PB##");
});

test.each([
  ["play dungeon --role villain", "--role is for the chase. Add --variant chase."],
  ["lab dungeon --variant chase --role villain", "A villain needs a hero to hunt."],
  ["play dungeon --variant chase --against random,clever", "at most 2 players, not 3"],
])("%s is refused", async (words, why) => {
  const { status, stderr } = await run(words);
  expect(stderr).toContain(why);
  expect(status).toBeGreaterThan(0);
});

test("the lab counts every turn, and each step into a wall", async () => {
  const map = write("line.txt", "win 0\nE");
  const bot = write("bumps.js", 'console.log("LOOK\\nMOVE N\\nGOLD\\nQUIT")');
  const { stdout } = await run(
    `lab dungeon --variant chase --maps ${map} --runs 1 --json --bots`,
    "",
    "--exec",
    `${NODE} ${bot}`,
  );
  expect(JSON.parse(stdout).rounds).toMatchObject([{ result: "won", moves: 4, walls_hit: 1 }]);
});

test("a bot that keeps walking into a wall is shown its loop, and the wall", async () => {
  const bot = write("stuck.js", 'console.log("MOVE N\\n".repeat(200) + "QUIT")');
  const map = write("hall.txt", "win 1\n.GE");
  const { stderr } = await run(
    `play dungeon --variant chase --map ${map} --start 0,0 --exec`,
    `${NODE} ${bot}`,
  );
  expect(stderr).toMatch(
    /in a loop.*\n {2}at 0,0 {2}MOVE N {2}fails: There is a wall to the north/,
  );
});
