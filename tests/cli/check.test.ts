import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
import { NEXT_SEED, NODE, PARLOUR, useCommand } from "../support/command.ts";
import { withVerdict } from "../support/examine.ts";
import { LONG } from "../support/long.ts";
import { studentGame } from "../support/student-game.js";

const { run, write, folder } = useCommand();

const GAME = resolve("tests/support/student-game.js");
const ROOM = "name Room\nwin 1\n#########\n#.G...G.#\n#...#...#\n#..E....#\n#########\n";

const game = (map, ...quirks) =>
  `${NODE} "${GAME}" ${map} ${quirks.map((each) => `"${each}"`).join(" ")}`;
const script = (name, code) => `${NODE} ${write(name, code)}`;

async function check(command, ...flags) {
  const { status, stdout, stderr } = await run(
    "check dungeon --json --seed 1 --exec",
    command,
    ...flags,
  );
  expect(stderr).toBe("");
  return { status, ...JSON.parse(stdout) };
}

describe("parlour check", { timeout: 180_000 }, () => {
  test.for([
    ["classic", ""],
    ["chase", ""],
    ["chase", "--against random"],
    ["chase", "--against stalker"],
  ])("passes Parlour's own referee of %s %s", async ([variant, against]) => {
    const report = await check(
      `${PARLOUR} play dungeon --variant ${variant} --map {map} ${against} ${NEXT_SEED}`,
    );
    expect(report).toMatchObject({ status: 0, ok: true, variant, timedOut: false, notes: [] });
    expect(withVerdict(report, "wording", "fail")).toEqual([]);
    // A villain may now and then keep the check from a rule.
    expect(withVerdict(report, "untested").length).toBeLessThanOrEqual(against ? 1 : 0);
  });

  test("waits for a villain that dawdles before it speaks", LONG, async () => {
    const chatty = game("-", "colour", "prompt", "villain", "chatter", "villain dawdles");
    const report = await check(chatty, "--send", "{map}", "--map", write("room.txt", ROOM));
    expect(withVerdict(report, "wording", "fail")).toEqual([]);
    expect(withVerdict(report, "pass")).toEqual(expect.arrayContaining(["move-east", "pickup"]));
  });

  test("reads past a banner, a question, colour and a prompt with no line end", async () => {
    const report = await check(game("-", "colour", "prompt", "chatter"), "--send", "{map}");
    expect(withVerdict(report, "wording", "fail", "untested")).toEqual([]);
  });

  test("shows a failure's lines, what was expected and why, and exits with 1", async () => {
    const { status, stdout } = await run(
      "check dungeon --seed 1 --exec",
      game("{map}", "classic", "gold stays"),
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^fail +Gold is taken once.*\n +The gold here had been picked up already[\s\S]*sent: +PICKUP\n +got: +SUCCESS, GOLD COINS: \d\n +expected: FAIL\n/,
    );
    expect(stdout).toMatch(
      /\n18 pass, 0 wording, 1 fail, 0 untested\. .* --variant classic --seed 1\.\n$/,
    );
  });

  test("finds its map in the game's own menu, and leaves nothing there", async () => {
    write("maps/room.txt", ROOM);
    const menu = script(
      "menu.mjs",
      `import { readdirSync, readFileSync } from "node:fs";
      import { createInterface } from "node:readline";
      import { seededChance, studentGame } from ${JSON.stringify(new URL("../support/student-game.js", import.meta.url))};
      const files = readdirSync("maps").reverse();
      files.forEach((file, index) => console.log(\`[\${index + 1}] \${file}\`));
      let game;
      for await (const line of createInterface({ input: process.stdin })) {
        if (game) console.log(game.say(line));
        else game = studentGame(readFileSync("maps/" + files[line - 1], "utf8"), [], seededChance([]));
        if (game.isOver) process.exit();
      }`,
    );
    const report = await check(menu, "--send", "{number}");
    expect(withVerdict(report, "wording", "fail", "untested")).toEqual([]);
    expect(readdirSync(join(folder, "maps"))).toEqual(["room.txt"]);
  });

  test("shows the question that a game is stuck at, and suggests --send", async () => {
    const asker = script(
      "asker.cjs",
      `const ask = () => process.stdout.write("Choose a level (1-3): ");
      ask(); process.stdin.on("data", ask);`,
    );
    const { status, stdout } = await run("check dungeon --exec", asker);
    expect(status).toBe(1);
    expect(stdout).toMatch(/stuck at a question: "Choose a level \(1-3\):" Answer it with --send/);
  });

  test.for([
    [
      "crashed",
      "throw new Error('no maps folder')",
      /crashed \(Error: no maps folder\) as it started/,
    ],
    ["crashed", "console.log('Bye')", /ended as it started/],
    ["timed_out", "for (;;);", /did not answer in time|printed nothing/],
    ["timed_out", "process.stdin.resume()", /printed nothing.*flush/],
    ["flooded", "setInterval(() => console.log('ha'.repeat(50_000)), 1)", /printed without end/],
  ])("reports a game that has %s: %s", async ([cause, code, message]) => {
    const patience = cause === "timed_out" ? "1" : "20";
    const flags = ["--start-timeout", patience, "--command-timeout", patience];
    const report = await check(script("broken.cjs", code), ...flags);
    expect(report).toMatchObject({ status: 1, ok: false, timedOut: cause === "timed_out" });
    expect(report.trouble).toMatchObject({ cause, message: expect.stringMatching(message) });
    expect(withVerdict(report, "pass", "wording", "fail")).toEqual([]);
  });

  test("takes a crash at its first command for a question that had no answer", async () => {
    const { trouble } = await check(game("-"));
    expect(trouble).toMatchObject({ cause: "stuck", question: "Which map?" });
  });

  test("tries again a game that fails only some of its starts, and says so", async () => {
    const coin = script(
      "coin.cjs",
      `const fs = require("fs"); fs.appendFileSync("starts", "x"); process.exit(fs.statSync("starts").size % 2);`,
    );
    const report = await check(`${coin} && ${game("{map}", "classic")}`);
    expect(withVerdict(report, "wording", "fail", "untested")).toEqual([]);
    expect(report.notes).toEqual([expect.stringMatching(/failed \d+ of its \d+ starts/)]);
  });

  test("blames no command for a hang that began in the turn before", LONG, async () => {
    const map = write("room.txt", ROOM);
    const report = await check(
      game(map, "hangs after a pickup"),
      "--map",
      map,
      "--command-timeout",
      "3",
    );
    expect(withVerdict(report, "fail")).toEqual([]);
    expect(report.notes).toEqual([expect.stringMatching(/never took the next command/)]);
  });

  test("says when the command cannot be run, or --map is no map", async () => {
    expect((await check("no-such-game {map}")).trouble.cause).toBe("cannot_run");
    const { status, stderr } = await run(
      "check dungeon --exec x --map",
      write("bad.txt", "win 1\n#O#\n"),
    );
    expect(status).toBe(1);
    expect(stderr).toMatch(/^bad\.txt:2:2: /m);
  });
});

describe("a house bot", () => {
  test.for([
    [["classic", "other words", "draws the map"]],
    [["other words", "colour", "prompt"]],
    [["lower case only", "silent steps"]],
  ])("wins a student's game over pipes: %j", async ([quirks]) => {
    const { status, stdout } = await run(
      "bot clever --exec",
      game("-", ...quirks),
      "--send",
      write("room.txt", ROOM),
    );
    expect(stdout).toMatch(/^Clever won, after \d+ commands\.\n$/);
    expect(status).toBe(0);
  });

  test("wins one over TCP, after its greeting", async () => {
    const server = createServer((socket) => {
      const dungeon = studentGame(ROOM, ["classic"], () => 1);
      socket.on("error", () => undefined).write("Welcome!\n");
      createInterface({ input: socket }).on("line", (line) =>
        socket.write(`${dungeon.say(line)}\n`),
      );
    }).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const address = `127.0.0.1:${server.address().port}`;
    const { stdout, stderr } = await run(`bot explorer --trace --connect ${address}`);
    expect(stdout).toMatch(/^Explorer won/);
    expect(stderr).toMatch(/^got: +Welcome!\nsent: +HELLO\ngot: +GOLD 1\n/);
  });

  test("gives up at --max-commands", async () => {
    const endless = game(write("room.txt", ROOM), "never picks up");
    const { status, stderr } = await run("bot random --max-commands 5 --exec", endless);
    expect([status, stderr]).toEqual([
      1,
      "The round was not over after 5 commands (--max-commands).\n",
    ]);
  });

  test("plays the chase through the protocol just as it does in the engine", async () => {
    const play = "play dungeon --variant chase --map ballroom --seed 3";
    const inside = await run(`${play} --bot clever`);
    const outside = await run(`${play} --exec`, `${PARLOUR} bot clever --variant chase`);
    expect(outside.stdout).toMatch(/WIN\n$/);
    expect(outside.stderr.match(/\d+ moves from.*/)[0]).toBe(
      inside.stderr.match(/\d+ moves from.*/)[0],
    );
  });
});
