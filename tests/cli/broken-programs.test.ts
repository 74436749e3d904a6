import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { NODE, useCommand } from "../support/command.ts";

const { folder, run, write } = useCommand();
write("one.txt", "win 1\nG.E");
write("two.txt", "win 2\nGG.E");
write("none.txt", "win 0\n..E");

const HANG = "await new Promise(() => setInterval(() => {}, 999));";
const WIN = `while (await ask("MOVE W") === "SUCCESS"); for (;;) { await ask("PICKUP"); await ask("MOVE E"); }`;

/** The lab's rows for a program, and how often it was started. */
async function measure(words, source) {
  const starts = join(folder, "starts");
  rmSync(starts, { force: true });
  write(
    "bot.mjs",
    `import { readFileSync } from "node:fs";
    import { createInterface } from "node:readline";
    const start = readFileSync("starts").length;
    const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
    const hear = async () => { const { value } = await lines.next(); if (/^(WIN|LOSE|undefined)$/.test(value)) process.exit(); return value; };
    const ask = (line) => { console.log(line); return hear(); };
    const look = async () => { await ask("LOOK"); for (let row = 0; row < 5; row++) await hear(); };
    ${source}`,
  );
  const command = `printf x >> starts; exec ${NODE} bot.mjs`;
  const ran = await run(`lab ${words} --bots= --seed 1 --csv --exec`, command);
  expect(ran.status).toBe(0);
  const rows = parse(ran.stdout, { columns: true });
  const results = rows.map(({ result }) => result);
  return { rows, results, starts: existsSync(starts) ? readFileSync(starts).length : 0 };
}

test.each([
  ["dungeon", 210],
  ["sticks", 100],
])(
  "in lab %s, a silent program is started three times, and fails all %i rounds",
  async (game, all) => {
    const { rows, results, starts } = await measure(`${game} --start-timeout 0.5`, HANG);
    expect([results, starts]).toEqual([Array(all).fill("timed_out"), 3]);
    expect(rows[0].note).toContain("flush the output");
    expect(rows.at(-1).note).toBe(
      "was not started, since it wrote nothing in each of its first 2 rounds",
    );
  },
);

test("a program that hangs after its first line is tried once on each map, and once alone", async () => {
  const { results, starts } = await measure(
    "dungeon --command-timeout 0.2",
    `await look(); ${HANG}`,
  );
  expect([results, starts]).toEqual([Array(210).fill("timed_out"), 8]);
});

test("a program that hangs on one map is played on the others, in any order and on any number of cores", async () => {
  const source = `if (await ask("HELLO") === "GOLD 2") ${HANG} ${WIN}`;
  const marks = async (flags) => {
    const { rows } = await measure(`dungeon --runs 5 --command-timeout 1.5 ${flags}`, source);
    return rows.map((row) => [row.map, row.run, row.result, row.moves, row.note].join()).sort();
  };
  const alone = await marks("--jobs 1 --maps two.txt one.txt none.txt");
  expect(await marks("--jobs 4 --maps none.txt one.txt two.txt")).toEqual(alone);
  expect(alone.filter((row) => /^(one|none).*won/.test(row))).toHaveLength(10);
  expect(alone.filter((row) => /^two.*timed_out/.test(row))).toHaveLength(5);
  expect(alone.filter((row) => row.includes("not started"))).toHaveLength(2);
});

test("a program that is slow to start at first loses no round", async () => {
  const words = "dungeon --maps one.txt --runs 4 --start-timeout 3 --jobs 1";
  expect((await measure(words, `if (start <= 2) ${HANG} ${WIN}`)).results).toEqual(
    Array(4).fill("won"),
  );
});

test.each([
  ["looks", "for (;;) await look();", '"LOOK"'],
  ["paces", 'for (;;) { await ask("MOVE N"); await ask("MOVE S"); }', '"MOVE N, MOVE S"'],
])(
  "a program that only %s is stopped in each round, and after 20 is not started",
  async (_, source, loop) => {
    const { rows, results, starts } = await measure("dungeon --maps one.txt", source);
    expect([results, starts]).toEqual([Array(30).fill("move_limit"), 20]);
    expect(rows[0]).toMatchObject({
      note: `went round in a loop of ${loop} for 1,000 lines`,
      counted_moves: "2000",
    });
  },
);

test("a program that looks a great deal, or waits for its rivals, is in no loop", async () => {
  const looker = `for (let count = 0; count < 990; count++) await look(); ${WIN}`;
  expect((await measure("dungeon --maps one.txt --runs 1", looker)).results).toEqual(["won"]);
  const waiter = `for (;;) if (await hear() === "STARTTURN") console.log("ENDTURN");`;
  const words =
    "dungeon --variant arena --against random --maps maze:99x99 --max-moves 1200 --runs 1";
  expect((await measure(words, waiter)).rows).toMatchObject([{ tries: "1200", note: "" }]);
});

test("a banner is named as the cause, and a program that is stopped is not said to have crashed", async () => {
  write(
    "banner.js",
    `console.log("Welcome!"); process.stdin.on("data", () => console.log(">\\n\\n"));`,
  );
  const { stdout, stderr } = await run(
    "lab dungeon --bots= --maps one.txt --runs 1 --exec",
    `${NODE} banner.js`,
  );
  expect(stdout).toMatch(/1 broke a limit.*the last ">": .*It had written "Welcome!"/s);
  expect(stdout + stderr).not.toContain("crashed");
});

test("a folder that goes missing during a run is named", async () => {
  write("gone/bot.js", "");
  write("gone.csv", "Ada,gone,cd .. && rm -r gone");
  const ran = await run("lab sticks --bots= --runs 2 --jobs 1 --csv --roster gone.csv");
  expect(parse(ran.stdout, { columns: true })[1].note).toMatch(
    /^could not be run \(there is no folder .*gone\)$/,
  );
});
