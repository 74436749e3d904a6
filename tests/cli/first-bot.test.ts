import { beforeAll, expect, test } from "vitest";
import { NODE, useCommand, withTool } from "../support/command.ts";
import { botsInDocs } from "../support/docs.ts";

const { run, write } = useCommand();
const [TEN_LINES, HEAP_BOT] = botsInDocs("python");

// The bots step at random, so their chance is seeded from outside.
const PYTHON = `python3 -c "import random; random.seed(1); import first"`;
const SEED_JS = "let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647;";

beforeAll(() => Promise.all([run("init python"), run("init javascript")]));

async function expectToGetOut(command) {
  const { status, stdout, stderr } = await run(
    "play dungeon --map cellar --seed 1 --exec",
    command,
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: "WIN\n" });
  expect(stderr).toContain("Got some gold!");
}

withTool("python3")("the manual's first ten lines get out of a dungeon", async () => {
  expect(TEN_LINES.trimEnd().split("\n")).toHaveLength(10);
  write("first.py", TEN_LINES);
  await expectToGetOut(PYTHON);
});

test("so do the same lines in JavaScript", async () => {
  write("first.mjs", botsInDocs("javascript")[0]);
  await expectToGetOut(`${NODE} --import ./${write("seed.mjs", SEED_JS)} first.mjs`);
});

withTool("python3")("the manual's bot for a heap plays to the end", async () => {
  write("first.py", HEAP_BOT);
  const { stdout, stderr } = await run(
    "play pebbles --seed 1 --players program,perfect --exec",
    PYTHON,
  );
  expect(stdout).toMatch(/Program takes 2 pebbles.\nProgram wins.\n$/);
  expect(stderr).not.toContain("Traceback");
});
