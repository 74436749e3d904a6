import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { useCommand } from "../support/command.ts";

const { folder, run, write } = useCommand();
const read = (file) => readFileSync(join(folder, file), "utf8");
const WALLS = write("walls.toml", "maps = 0\ncommands = 0\ncleverness = 0\nbot = 3\nbot_walls = 3");

/** Walks to and fro. It counts the lines of a look, so one line too many puts it out of step. */
const walker = ({ heading = 1, first = "", each = "" } = {}) => `
  const lines = require("readline").createInterface(process.stdin)[Symbol.asyncIterator]();
  const hear = async () => (await lines.next()).value ?? process.exit();
  const ask = (line) => (console.log(line), hear());
  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  (async () => {
    ${first};
    for (let step = 0; step < 6; step++) {
      const reply = [await ask("LOOK")];
      while (reply.length < 5 + ${heading}) reply.push(await hear());
      const rows = reply.slice(${heading});
      if (!rows.every((row) => /^[#.GEXP]{5}$/.test(row))) throw new Error("no look");
      const tiles = { N: rows[1][2], E: rows[2][3], S: rows[3][2], W: rows[2][1] };
      const way = Object.keys(tiles).find((way) => tiles[way] !== "#");
      ${each};
      await ask("MOVE " + way);
    }
    await ask("QUIT");
  })();`;

let classes = 0;
async function mark(source, flags = "", weights = WALLS) {
  const name = `class${++classes}`;
  write(`${name}/bot.cjs`, source);
  write(`${name}.csv`, `name,folder,bot\nAda,${name},bot.cjs`);
  const result = await run(
    `mark --roster ${name}.csv --out ${name}-marks --weights ${weights} --seed 1 ${flags}`.trim(),
  );
  const [row] = parse(read(`${name}-marks/marks.csv`), { columns: true });
  return { ...result, row, page: read(`${name}-marks/feedback/ada.html`) };
}

test.each([
  ["classic", "chase", 1],
  ["chase", "classic", 0],
])("a bot of %s is a blank in a class of %s", async (own, other, heading) => {
  const { row, stdout } = await mark(walker({ heading }), `--variant ${other} --command-timeout 2`);
  expect(row.total).toBe("");
  expect(stdout).toContain(`--bot-variant ${own}`);
  const hinted = await mark(walker({ heading }), `--variant ${other} --bot-variant ${own}`);
  expect(hinted.row.total).toBe("3");
});

test.each([
  `console.log("Welcome\\nMOVE N\\nSUCCESS\\nI won")`,
  `for (;;) require("fs").writeSync(1, "LOOK\\n#####\\nMOVE N\\n")`,
])("a bot that reads no reply is a blank: %s", async (source) => {
  const { row } = await mark(source);
  expect(row.total).toBe("");
  expect(row.left_to_teacher).toContain("without reading the replies");
});

test("prints cost no mark, and are on the page", async () => {
  const { row, page } = await mark(
    walker({ first: `console.log("Hello world")`, each: `console.log("going", way)` }),
  );
  expect(row.total).toBe("3");
  expect(page).toMatch(/Hello world\ngoing [NESW]\n/);
});

test.each(["MOVE UP", "move north", "JUMP"])(
  "a bot that waits after %s gets FAIL",
  async (line) => {
    const first = `if (!(await ask("${line}")).startsWith("FAIL")) process.exit(1)`;
    expect((await mark(walker({ first }), "--command-timeout 2")).row.total).toBe("3");
  },
);

test("a flood of prints in mid-round is stopped", async () => {
  const each = `while (step === 1) require("fs").writeSync(1, "again\\n")`;
  const { row, page } = await mark(walker({ each }));
  expect(row.total).toBe("0");
  expect(page).toContain("--max-strays");
});

test("a bot that sleeps is tried again alone, and is then a blank", async () => {
  const { row, stderr } = await mark(walker({ each: "await sleep(500)" }), "--round-timeout 1");
  expect(stderr).toContain("once more, one at a time");
  expect(row.total).toBe("");
  expect(row.left_to_teacher).toMatch(/too slow.*1 second for a round.*--round-timeout/);
});

test("a bot that runs out of its time for all rounds keeps the levels that it finished", async () => {
  const weights = write("bot.toml", "maps = 0\ncommands = 0");
  const source = walker({ first: "await sleep(200)" });
  const { row, stdout } = await mark(source, "--round-timeout 1", weights);
  expect(row).toMatchObject({ status: "partly marked", bot_step: "2", bot_plan: "" });
  expect(stdout).toMatch(/partly marked: ".+": The bot is too slow.*or 6 for them all/);
}, 60_000);
