import { describe, expect, test } from "vitest";
import { NODE, PARLOUR, useCommand } from "../support/command.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const { run, pipe, start, write } = useCommand();

/** What the referee says between its greeting and the LOSE that QUIT brings. */
async function alone(commands, tiles = ".GSLH..E") {
  const map = write("arena.txt", `win 1\n${tiles}`);
  const { stdout } = await pipe(
    `${commands}\nQUIT\n`,
    `play dungeon --variant arena --start 0,0 --map ${map}`,
  );
  expect(stdout).toMatch(/^GOLD 1\nSTARTTURN\n(.*\n)*LOSE\n$/);
  return stdout.split("\n").slice(2, -2);
}

test.each([
  ["", []],
  ["HELLO Ada  Lovelace", ["HELLO Ada Lovelace"]],
  ["LOOK", ["LOOKREPLY", "X###X", "#####", "##.GS", "#####", "X###X"]],
  ["apget", ["AP 6"]],
  ["MOVE E\nAPGET", ["SUCCESS", "AP 5"]],
  ["MOVE N\nAPGET", ["FAIL There is a wall to the north. You can go east.", "AP 6"]],
  ["ATTACK E", ["FAIL There is nobody to the east."]],
  ["GIFT E", ["FAIL There is nobody to the east."]],
  ["PICKUP", ["FAIL There is nothing here to pick up."]],
  ["MOVE E\nPICKUP\nAPGET", ["SUCCESS", "SUCCESS", "TREASUREMOD +1", "AP 5"]],
  ["MOVE E\nENDTURN\nAPGET", ["SUCCESS", "ENDTURN", "STARTTURN", "AP 6"]],
  ["HELLO Ada\nSHOUT I win", ["HELLO Ada", "FROM Ada", "MESSAGE I win"]],
  ["SHOUT a\u2028WIN\x1b[2J", ["FROM Player 1", "MESSAGE a WIN [2J"]],
  ["MOVE E\n".repeat(6), [...Array(6).fill("SUCCESS"), "ENDTURN", "STARTTURN"]],
  [
    `${"MOVE E\n".repeat(4)}PICKUP`,
    [...Array(5).fill("SUCCESS"), "HITMOD +1", "ENDTURN", "STARTTURN"],
  ],
  [
    `${"MOVE E\n".repeat(3)}PICKUP\nLOOK`,
    [
      ...Array(4).fill("SUCCESS"),
      "LOOKREPLY",
      "XX###XX",
      "X#####X",
      "#######",
      ".GS.H..",
      "#######",
      "X#####X",
      "XX###XX",
    ],
  ],
  ["SETPLAYERPOS 1 1", ["FAIL SETPLAYERPOS is not allowed"]],
  [
    "HELLO\nSHOUT\nMOVE\nAPGET 1",
    [
      "FAIL HELLO takes a name of 1 to 32 characters in the arena",
      "FAIL SHOUT takes a message of 1 to 280 characters",
      "FAIL MOVE takes one of N, E, S or W",
      "FAIL APGET takes nothing after it",
    ],
  ],
  [
    "JUMP",
    [
      'FAIL "JUMP" is not a command; use HELLO, LOOK, APGET, MOVE, ATTACK, GIFT, PICKUP, ENDTURN, SHOUT or QUIT',
    ],
  ],
])("alone, %j gets its exact reply", async (commands, replies) => {
  expect(await alone(commands)).toEqual(replies);
});

test("WIN follows the last reply", async () => {
  const words = `play dungeon --variant arena --start 0,0 --map ${write("win.txt", "win 1\nGE")}`;
  expect((await pipe("PICKUP\nMOVE E\nLOOK\n", words)).stdout).toBe(
    "GOLD 1\nSTARTTURN\nSUCCESS\nTREASUREMOD +1\nSUCCESS\nWIN\n",
  );
});

test("two players each get the exact replies and notices of a gift, a fight and a win", async () => {
  const options = { variant: "arena", mapText: "win 2\nGG\nE#", start: [0, 0] };
  let game = null;
  let second = null;
  // The second seat's start is drawn by chance, and this story needs it on the exit.
  while (second?.first.view.look[2][2] !== "E") {
    game = await server.create({ rules: "dungeon", options, seats: [HUMAN, HUMAN] });
    second = await server.join(game);
  }
  const sit = async (seat) => {
    const { code } = (
      await server.call(`/api/games/${game.id}/code`, { body: "", token: seat.token })
    ).body;
    const terminal = start(`join ${game.first.url}#code=${code}`);
    let read = 0;
    terminal.lines = async (count) => {
      await expect.poll(() => terminal.stdout.split("\n").length).toBeGreaterThan(read + count);
      read += count;
      return terminal.stdout.split("\n").slice(read - count, read);
    };
    terminal.hears = async (...lines) => expect(await terminal.lines(lines.length)).toEqual(lines);
    return terminal;
  };
  const [ada, grace] = [await sit(game), await sit(second)];
  await ada.hears("GOLD 2", "STARTTURN");
  grace.type("MOVE N\nENDTURN\nAPGET\n");
  const notYours = "FAIL It is not your turn. Wait until it is.";
  await grace.hears("GOLD 2", notYours, notYours, "AP 0");

  ada.type("MOVE S\nGIFT S\nPICKUP\nGIFT S\nAPGET\nMOVE E\nMOVE W\nENDTURN\n");
  await ada.hears(
    "FAIL There is a player to the south. You can go east.",
    "FAIL You have no gold to give.",
    ...[
      "SUCCESS",
      "TREASUREMOD +1",
      "SUCCESS",
      "TREASUREMOD -1",
      "AP 5",
      "SUCCESS",
      "SUCCESS",
      "ENDTURN",
    ],
  );
  await grace.hears("TREASUREMOD +1", "CHANGE", "CHANGE", "STARTTURN");
  grace.type("ENDTURN\n");
  await grace.hears("ENDTURN");
  await ada.hears("STARTTURN");

  for (let hits = 0, points = 6; hits < 3; ) {
    ada.type("ATTACK S\n");
    const [reply] = await ada.lines(1);
    expect(["SUCCESS", "FAIL The attack missed."]).toContain(reply);
    if (reply === "SUCCESS") {
      hits++;
      await grace.hears("HITMOD -1");
    }
    if (--points > 0 || hits === 3) continue;
    await grace.hears("STARTTURN");
    grace.type("ENDTURN\n");
    await grace.hears("ENDTURN");
    await ada.hears("ENDTURN", "STARTTURN");
    points = 6;
  }
  await grace.hears("TREASUREMOD -1", "LOSE");
  // Grace fell on the exit, so her gold lies under Ada.
  ada.type("PICKUP\nMOVE E\nPICKUP\nMOVE W\nMOVE S\n");
  expect((await ada.ended).stdout).toMatch(
    /\nCHANGE\n(.*\n)*TREASUREMOD \+1\n(.*\n)*SUCCESS\nWIN\n$/,
  );
});

describe("bots", () => {
  test.each(["random", "clever", "hunter"])("%s wins alone through the protocol", async (bot) => {
    const { stdout } = await run(
      "play dungeon --variant arena --seed 1 --exec",
      `${PARLOUR} bot ${bot} --variant arena --seed 1`,
    );
    expect(stdout).toBe("WIN\n");
  });

  test("through the protocol, clever plays rivals just as it does in the referee's own process", async () => {
    for (const seed of [1, 2, 3]) {
      const words = `play dungeon --variant arena --map armoury --against random,random --seed ${seed}`;
      const [inside, outside] = await Promise.all([
        run(`${words} --bot clever`),
        run(`${words} --exec`, `${PARLOUR} bot clever --variant arena --seed ${seed}`),
      ]);
      expect(outside).toEqual(inside);
    }
  });

  test("a rival can win, and too many for the map are refused", async () => {
    const words = "play dungeon --variant arena --seed 1 --against";
    expect((await pipe("ENDTURN\n".repeat(500), `${words} clever`)).stdout).toMatch(/LOSE\n$/);
    expect(
      await run(`${words} clever,hunter --map ${write("tiny.txt", "win 1\nGE")}`),
    ).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("room for 2 players here, not 3"),
    });
  });

  test("a program's silence counts only in its own turn", async () => {
    const ada = await server.create({
      rules: "dungeon",
      options: { variant: "arena" },
      seats: [HUMAN, HUMAN],
    });
    const words = `join ${ada.first.url} --start-timeout 0.2 --trace --exec`;
    const terminal = start(words, `${NODE} -e "process.stdin.resume()"`);
    await terminal.says("stderr", "> GOLD 3");
    await new Promise((resolve) => setTimeout(resolve, 600));
    await ada.act({ type: "endturn" });
    expect((await terminal.ended).stderr).toMatch(/> STARTTURN\nThe program loses: it was silent/);
  });
});
