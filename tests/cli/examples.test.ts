import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { NODE, useCommand, withTool } from "../support/command.ts";

const { folder, run } = useCommand();
const example = (path) => resolve("examples", path);
const TSX = resolve("node_modules/tsx/dist/cli.mjs");

async function expectToWin(command) {
  const result = await run("play dungeon --map cellar --seed 1 --exec", command);
  expect(result).toMatchObject({ status: 0, stdout: "WIN\n" });
  expect(result.stderr).not.toMatch(/Traceback|Exception|Error/);
  return result;
}

test("the TypeScript bot wins", () =>
  expectToWin(`${NODE} "${TSX}" "${example("typescript/dungeon-bot.ts")}"`));

withTool("python3")("the Python bots win", async () => {
  await expectToWin(`python3 "${example("python/dungeon_bot.py")}"`);
  const { stdout } = await run(
    "play sticks --players perfect,program --exec",
    `python3 "${example("python/heap_bot.py")}"`,
  );
  expect(stdout).toMatch(/Program wins.\n$/);
});

withTool("javac")(
  "the Java bot compiles as Java 7 and wins, with its own prints on stderr",
  async () => {
    // From JDK 20 on, the oldest release that javac takes is 8.
    const takesSeven = spawnSync("javac", ["--release", "7", "--version"]).status === 0;
    const sources = [example("java/Bot.java"), example("java/GameLogic.java")];
    execFileSync("javac", [
      "--release",
      takesSeven ? "7" : "8",
      "-Xlint:-options",
      "-d",
      folder,
      ...sources,
    ]);
    expect((await expectToWin("java Bot")).stderr).toContain("Setting off. GOLD 2");
  },
);

test("the lesson's player beats random, by as much as the lesson says", () => {
  const said = execFileSync(process.execPath, [TSX, example("typescript/my-player.ts")], {
    encoding: "utf8",
  });
  expect(Number(/in (\d+) of 1000/.exec(said)[1])).toBeGreaterThan(600);
  expect(readFileSync("docs/teaching.md", "utf8")).toContain(said);
});
