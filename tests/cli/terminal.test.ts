import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import xterm from "@xterm/headless";
import { describe, expect, test } from "vitest";
import { chat, steps } from "../support/actions.ts";
import { NODE, PARLOUR, useCommand } from "../support/command.ts";
import { dungeon } from "../support/engine.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const { launch, run, write } = useCommand();
const hasScript = spawnSync("script", ["--version"]).stdout?.includes("util-linux");

/** In a real pseudo-terminal, whose screen arrives as stdout. `stty` then shows how it was left. */
const atTerminal = (words, env) =>
  launch("script", ["-qec", `${PARLOUR} ${words}; echo status $?; stty -a`, "/dev/null"], {
    env: { TERM: "xterm", SHELL: "/bin/sh", ...env },
  });

/** What a terminal shows, scrollback included, once it has obeyed all the control codes. */
async function screenAfter(output) {
  const terminal = new xterm.Terminal({ allowProposedApi: true });
  await new Promise((done) => terminal.write(output, done));
  const { active } = terminal.buffer;
  return Array.from({ length: active.length }, (_, row) =>
    active.getLine(row).translateToString(true),
  ).join("\n");
}

const YELLOW_GOLD = "\x1b[33mG";

describe.skipIf(!hasScript && !process.env.CI)("at a terminal", () => {
  test("the dungeon has a map chooser, a prompt, HELP, reasons and colour", async () => {
    const game = atTerminal("play dungeon --start 1,1");
    for (const [prompt, answer] of [
      [/catacombs.*Which map/s, "99"],
      [/Choose a number from 1 to/, "1"],
      [/You need 2 gold.*> /s, "help"],
      [/take the gold under you/, "move n"],
      [/FAIL.*There is a wall to the north/s, "look"],
      [YELLOW_GOLD, "quit"],
    ]) {
      await game.says("stdout", prompt);
      game.type(`${answer}\r`);
    }
    await game.says("stdout", /LOSE.*status 0/s);
  });

  test("NO_COLOR is respected", async () => {
    const game = atTerminal("play dungeon --map cellar --start 1,1", { NO_COLOR: "1" });
    await game.says("stdout", "> ");
    game.type("look\r");
    await game.says("stdout", "\n##G..\r\n");
    game.type("quit\r");
  });

  test.each([
    ["Ctrl-C", "\x03", 130],
    ["Ctrl-D", "\x04", 0],
  ])("%s ends cleanly, with the terminal restored", async (_key, code, status) => {
    const game = atTerminal("play sticks --count 9 --max-take 2");
    await game.says("stdout", "take 1 or 2 sticks");
    game.type(code);
    const { stdout } = await game.ended;
    expect(stdout).toMatch(new RegExp(`status ${status}.* icanon .* echo `, "s"));
  });

  test("Ctrl-D at a question about the rules starts no game", async () => {
    const game = atTerminal("play sticks");
    await game.says("stdout", "How many sticks?");
    game.type("\x04");
    const { stdout } = await game.ended;
    expect(stdout).toContain("status 0");
    expect(stdout).not.toContain("opens");
  });

  test("a watched program's own prints stay on the screen, above one picture of the map", async () => {
    write("hall.txt", "name Hall\nwin 1\n.GE");
    write(
      "chatty.js",
      `const moves = ["MOVE E", "PICKUP", "MOVE E"];
       const next = () => { console.error("left: " + moves.length); console.log(moves.shift() ?? ""); };
       require("readline").createInterface({ input: process.stdin }).on("line", (line) => line === "WIN" ? process.stderr.write("bye") : next());
       next();`,
    );
    const { stdout } = await atTerminal(
      `play dungeon --map hall.txt --start 0,0 --speed 50 --exec '${NODE} chatty.js'`,
    ).ended;
    expect((await screenAfter(stdout)).split("\nstatus")[0]).toBe(`left: 3
left: 2
left: 1
left: 0
bye
..B
1 of 1 gold, 2 moves
WIN
Hall: 2 moves from 0,0, 1 of 1 gold.`);
  });

  test("a shout that comes while a person is typing goes above their line", async () => {
    const ada = await server.create({
      rules: "dungeon",
      options: { variant: "arena" },
      seats: [HUMAN, HUMAN],
    });
    const game = atTerminal(`join ${ada.first.url}`);
    await game.says("stdout", "> ");
    game.type("APG");
    await game.says("stdout", "APG");
    await ada.act(chat("Hurry"));
    await game.says("stdout", "Hurry");
    game.type("ET\r");
    await game.says("stdout", "AP 0");
    expect(await screenAfter(game.stdout)).toContain(
      "\nFROM Player 1\nMESSAGE Hurry\n> APGET\nAP 0\n",
    );
    game.type("QUIT\r");
    await game.ended;
  });

  test("a replay is stepped through in place, through either eyes", async () => {
    const table = dungeon("win 1\n.G..E...", [0, 0]);
    table.play(0, ...steps("E*EEE"));
    const viewer = atTerminal(
      `replay ${write("round.json", JSON.stringify(table.replay().value))} --speed 0`,
    );
    for (const [key, shown] of [
      [
        "",
        "1G..E...\n1 Player 1: 0 of 1 gold, 0 moves\nThe round begins.\nStep 0 of 5, showing everything",
      ],
      ["\x1b[F", "Player 1 moves east. Player 1 wins.\nStep 5 of 5"],
      ["\x1b[Dv", "##...1E."],
    ]) {
      viewer.type(key);
      await expect.poll(() => screenAfter(viewer.stdout)).toContain(shown);
    }
    viewer.type("q");
    const { stdout } = await viewer.ended;
    expect((await screenAfter(stdout)).match(/Step \d/g)).toEqual(["Step 4"]);
    expect(stdout).toMatch(/status 0.* icanon .* echo /s);
  });

  test("a program is paused and stepped by keys, for longer than its timeout, and then plays on", async () => {
    write("hall.txt", "name Hall\nwin 1\n.GE");
    write(
      "walker.js",
      `console.log("MOVE N\\nMOVE E\\nPICKUP"); process.stdin.on("data", (text) => String(text).includes("COINS") && console.log("MOVE E"));`,
    );
    const game = atTerminal(
      `play dungeon --map hall.txt --start 0,0 --paused --command-timeout 1 --exec '${NODE} walker.js'`,
    );
    for (const [key, shown] of [
      ["", "BGE\n0 of 1 gold, 0 moves\nPaused."],
      ["\x1b[C", "< MOVE N\n> FAIL (There is a wall to the north. You can go east.)\nBGE"],
      ["\r", "< MOVE E\n> SUCCESS\n.BE\n0 of 1 gold, 1 move\nPaused."],
    ]) {
      game.type(key);
      await expect.poll(() => screenAfter(game.stdout)).toContain(shown);
    }
    await sleep(1200);
    game.type(" ");
    const { stdout } = await game.ended;
    expect(await screenAfter(stdout)).toContain("> SUCCESS\n..B\n1 of 1 gold, 2 moves\nWIN\n");
    expect(stdout).toMatch(/status 0.* icanon .* echo /s);
  });

  test.each([
    ["Q", "q", 0],
    ["Ctrl-C", "\x03", 130],
  ])("%s ends a watched round, saves it, and restores the terminal", async (_key, code, status) => {
    const game = atTerminal(`play dungeon --map catacombs --bot random --save ${status}.json`);
    await game.says("stdout", /2 moves.*space pause/s);
    game.type(" ");
    await game.says("stdout", "Paused.");
    game.type(code);
    const { stdout } = await game.ended;
    expect(stdout).toMatch(new RegExp(`status ${status}.* icanon .* echo `, "s"));
    expect((await run(`replay ${status}.json`)).stdout).toMatch(/2\. Random .*was stopped/s);
  });

  test("a bot can be watched as it walks", async () => {
    const { stdout } = await atTerminal("play dungeon --map cellar --bot clever --speed 500").ended;
    expect(stdout).toMatch(/0 of 2 gold, 0 moves.*1 of 2 gold.*2 of 2 gold.*WIN/s);
  });
});
