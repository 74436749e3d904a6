import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { describe, expect, test } from "vitest";
import { NEXT_SEED, NODE, PARLOUR, useCommand } from "../support/command.ts";
import { LONG } from "../support/long.ts";
import { zipOf } from "../support/zip.js";

const { folder, run, start, write } = useCommand();
const read = (file) => readFileSync(join(folder, file), "utf8");
const sheetOf = (out) => parse(read(`${out}/marks.csv`), { columns: true, bom: true });
const byName = (out) => Object.fromEntries(sheetOf(out).map((row) => [row.name, row]));
const dataOf = (page) => JSON.parse(/id="results">(.*?)<\/script>/.exec(read(page))[1]);
const roster = (file, rows) => write(file, stringify(rows));
const lacks = (program) => !process.env.CI && spawnSync(program, ["--version"]).status !== 0;

/** Leaves one level of four rounds, which keeps a test quick. */
const STEP_ALONE = write(
  "step.toml",
  "maps = 0\ncommands = 0\ncleverness = 0\nbot = 2\nbot_step = 2\n",
);
const STEPPER = `{ const lines = ["MOVE N", "MOVE E", "MOVE S", "MOVE W", "QUIT"];
  const next = () => lines.length && console.log(lines.shift());
  process.stdin.on("data", next); next(); }`;

test(
  "random, the Python example and clever are ranked so",
  { skip: lacks("python3") },
  async () => {
    write("python/dungeon_bot.py", readFileSync("examples/python/dungeon_bot.py"));
    write("house/notes.txt", "");
    roster("ranks.csv", [
      ["name", "folder", "bot"],
      ["Ada", "house", `${PARLOUR} bot random --seed 1`],
      ["Brian", "python", ""],
      ["Cathy", "house", `${PARLOUR} bot clever`],
    ]);
    expect((await run("mark --roster ranks.csv --out ranks --seed 1")).status).toBe(0);
    const rows = sheetOf("ranks");
    expect(rows.map((row) => [row.bot_marks, row.out_of])).toEqual(Array(3).fill(["10", "40"]));
    const [random, example, clever] = rows.map((row) => Number(row.cleverness_marks));
    expect([random, clever]).toEqual([0, 26]);
    expect(example).toBeGreaterThan(random);
    expect(example).toBeLessThan(clever);
  },
  180_000,
);

test(
  "the same seed gives the same maps and marks",
  { skip: lacks("python3") },
  async () => {
    write("again/bot.py", readFileSync("examples/python/dungeon_bot.py"));
    write("again.csv", "name,folder\nAda,again");
    const pageFrom = async (out, flags) => {
      await run(`mark --roster again.csv --out ${out} ${flags}`);
      return dataOf(`${out}/feedback/ada.html`).experiment;
    };
    const first = await pageFrom("first", "--seed 7 --jobs 1");
    expect(await pageFrom("second", "--seed 7 --jobs 3")).toEqual(first);
    expect(read("second/marks.csv")).toBe(read("first/marks.csv"));
    const other = await pageFrom("third", `--seed 8 --weights ${STEP_ALONE}`);
    expect(other.scenarios[0]).not.toEqual(first.scenarios[0]);
  },
  180_000,
);

test("each game is checked in its own variant, and a bot that speaks no protocol is a blank", async () => {
  write("both/bot.js", `for (;;) require("fs").writeSync(1, "DUNGEON\\n");`);
  roster("both.csv", [
    ["name", "folder", "game"],
    ["Ada", "both", `${PARLOUR} play dungeon --map {map} ${NEXT_SEED}`],
    ["Brian", "both", `${PARLOUR} play dungeon --variant chase --map {map} ${NEXT_SEED}`],
  ]);
  await run("mark --roster both.csv --out both-marks --seed 1");
  const [row, chase] = sheetOf("both-marks");
  expect([row.game_gold_owned, chase.commands_marks]).toEqual(["", "20"]);
  expect(Number(chase.game_gold_owned)).toBeGreaterThan(0);
  expect(row).toMatchObject({
    status: "partly marked",
    total: "40",
    out_of: "40",
    maps_marks: "20",
    bot_marks: "",
    bot_step: "",
    report_marks: "",
  });
  expect(row.left_to_teacher).toMatch(
    /^bot, cleverness: The bot does not speak the protocol.*DUNGEON/,
  );
});

test(
  "Java is found and built in a copy",
  { ...LONG, skip: LONG.skip || lacks("javac") },
  async () => {
    const source = (file) => readFileSync(`tests/support/coursework/${file}`, "utf8");
    const faulty = source("Game.java").replace("tiles[hero[1]][hero[0]] = '.';", "");
    write("java/cw 1/src/dod/Game.java", Buffer.from(`package dod; // Zoë\n${faulty}`, "latin1"));
    write("java/cw 1/src/dod/Bot.java", `\ufeffpackage dod;\n${source("Bot.java")}`);
    write("java/cw 1/src/dod/Unused.java", "package dod; class Unused { oops }");
    write("java/cw 1/src/dod/GameTest.java", "package dod; import org.junit.Test;");
    write("stale/Bot.java", "class Bot { public static void main(String[] a) { oops } }");
    write("stale/Bot.class", "from last week");
    write("java.csv", "name,folder,bot\nAda,java,\nBrian,stale,java Bot");
    await run("mark --roster java.csv --out java-marks --variant chase --send {map} --seed 1");
    const { Ada, Brian } = byName("java-marks");
    expect(Ada).toMatchObject({
      maps_marks: "20",
      game_gold_once: "0",
      bot_marks: "10",
      bot_memory: "5",
    });
    expect(read("java-marks/feedback/ada.html")).toMatch(
      /Gold is taken once: 0 of .*sent: +PICKUP/s,
    );
    expect(Brian).toMatchObject({ status: "did not build", total: "" });
    expect(Brian.left_to_teacher).toMatch(/Bot.java:1: error/);
    expect(readdirSync(join(folder, "java/cw 1"))).toEqual(["src"]);
  },
  180_000,
);

describe("a class with broken work in it", () => {
  const moodle = (name, id) => `${name}_${id}_assignsubmission_file_/work.zip`;
  const crasher = `console.error("<b>thanks to grace_hopper, GH@uni.ac.uk</b>"); console.log("LOOK");
    process.stdin.once("data", () => { throw new Error("my own mistake"); });`;
  write(
    "all.zip",
    zipOf({
      [moodle("Ada Lovelace", 1)]: zipOf({ "cw/bot.js": STEPPER }),
      [moodle("Grace Hopper", 2)]: zipOf({ "mybot.js": `\r\n${STEPPER}\r\n` }),
      [moodle("Alan Turing", 3)]: zipOf({ "bot.js": crasher }),
      [moodle("Zoë Broken", 4)]: zipOf({ "bot.js": STEPPER }).slice(0, 60),
      [moodle("Otto Upwards", 5)]: zipOf({ "../bot.js": STEPPER }),
      [moodle("Sid Brackets", 6)]: zipOf({ "bot.js": "if (" }),
      [moodle("Not Listed", 7)]: zipOf({ "bot.js": STEPPER }),
    }),
  );
  const names = [
    "Ada Lovelace",
    "Grace Hopper",
    "Alan Turing",
    "Zoë Broken",
    "Otto Upwards",
    "Sid Brackets",
  ];
  const odd = "=1+1 </title><script>";
  roster("class.csv", [
    ["name", "total", "Email address"],
    ...[...names, odd].map((name, index) => [name, `T${index}`, index === 1 ? "gh@uni.ac.uk" : ""]),
  ]);
  const marking = () =>
    run(`mark --roster class.csv --submissions all.zip --out class --weights ${STEP_ALONE}`);

  test("has a row for everyone, with the cause of each blank", async () => {
    const { status, stdout } = await marking();
    expect(status).toBe(0);
    const rows = sheetOf("class");
    expect(rows.map((row) => [row.name, row.total, row.status, row["total (2)"]])).toEqual([
      ["Ada Lovelace", "T0", "marked", "2"],
      ["Grace Hopper", "T1", "marked", "2"],
      ["Alan Turing", "T2", "marked", "0"],
      ["Zoë Broken", "T3", "refused", ""],
      ["Otto Upwards", "T4", "refused", ""],
      ["Sid Brackets", "T5", "did not build", ""],
      [`'${odd}`, "T6", "absent", ""],
    ]);
    expect(rows[3].left_to_teacher).toMatch(/broken or cut short/);
    expect(rows[4].left_to_teacher).toMatch(/a path out of its folder: "..\/bot.js"/);
    expect(rows[5].left_to_teacher).toMatch(/SyntaxError/);
    expect(rows.map((row) => row.identical_to).slice(0, 3)).toEqual([names[1], names[0], ""]);
    expect(stdout).toContain("Ada Lovelace and Grace Hopper handed in identical source.");
    expect(stdout).toMatch(/"Not Listed_7_.*" matches no row/);
  });

  test("gives each a page with their own traceback, and nobody else's name", () => {
    for (const { name, feedback } of sheetOf("class")) {
      const page = read(`class/${feedback}`);
      for (const other of names.filter((each) => each !== name))
        expect(page).not.toMatch(new RegExp(other.replace(" ", ".?"), "i"));
      expect(page).not.toMatch(/parlour-mark-|<b>thanks|<\/title><script>/);
    }
    const [{ row }] = dataOf("class/feedback/alan-turing.html").rounds;
    expect(row.output.prints.map(({ text }) => text).join("")).toMatch(
      /<b>thanks to \[another student\], \[another student\]<\/b>\nbot.js:2.*Error: my own mistake/s,
    );
  });

  test("keeps a sheet that the teacher has filled in", async () => {
    const sheet = read("class/marks.csv");
    await marking();
    expect(existsSync(join(folder, "class/marks-edited-1.csv"))).toBe(false);
    write("class/marks.csv", `${sheet}my notes`);
    await marking();
    expect(read("class/marks-edited-1.csv")).toBe(`${sheet}my notes`);
    expect(read("class/marks.csv")).toBe(sheet);
  });
});

describe("a second run", () => {
  /** Each start leaves a letter in a file outside the work. STEPPER has three before its rounds. */
  const counting = (file, then = STEPPER) => `const fs = require("fs");
    const file = ${JSON.stringify(join(folder, write(file, "")))};
    fs.appendFileSync(file, "x");
    const starts = fs.statSync(file).size;
    ${then}`;

  test("marks only the work that has changed, unless it is told to start afresh", async () => {
    write("same/bot.js", counting("same.count"));
    write("mended/bot.js", `console.log("QUIT");`);
    write("twice.csv", "name,folder\nAda,same\nBrian,mended");
    const command = `mark --roster twice.csv --out twice --weights ${STEP_ALONE}`;
    await run(command);
    expect(byName("twice").Brian.total).toBe("0");
    write("mended/bot.js", STEPPER);
    expect((await run(command)).stderr).toContain("Keeping the results of 1 unchanged submission.");
    expect(sheetOf("twice").map(({ total }) => total)).toEqual(["2", "2"]);
    expect(read("same.count")).toHaveLength(7);
    await run(`${command} --fresh`);
    expect(read("same.count")).toHaveLength(14);
  });

  test("carries on from the round at which the first was stopped", async () => {
    const stall = `if (starts === 6) setInterval(() => {}, 1000); else ${STEPPER}`;
    write("stopped/bot.js", counting("stopped.count", stall));
    write("stopped.csv", "name,folder\nAda,stopped");
    const command = `mark --roster stopped.csv --out stopped-marks --weights ${STEP_ALONE} --jobs 1`;
    const first = start(command);
    await expect.poll(() => read("stopped.count")).toBe("xxxxxx");
    await first.stop("SIGINT");
    expect((await run(command)).stderr).toContain("Carrying on after 2 rounds.");
    expect(byName("stopped-marks").Ada.total).toBe("2");
    expect(read("stopped.count")).toHaveLength(11);
  });

  test("is given once to a game that timed out, and its result is then kept", async () => {
    write("hung/game.js", counting("hung.count", "for (;;);"));
    write("hung.csv", "name,folder\nAda,hung");
    const command = "mark --roster hung.csv --out hung-marks --start-timeout 2";
    expect((await run(command)).stderr).toContain("Trying 1 that timed out once more");
    expect(byName("hung-marks").Ada).toMatchObject({ status: "not marked", total: "" });
    const starts = read("hung.count");
    await run(command);
    expect(read("hung.count")).toBe(starts);
  });

  test("is given to a build and to a round that timed out, before either counts", async () => {
    const slowOnce = (start, then) =>
      `if (starts === ${start}) setInterval(() => {}, 1000); else {${then}}`;
    write("slow/make.cjs", counting("build.count", slowOnce(1, "")));
    write("slow/bot.js", counting("slow.count", slowOnce(4, STEPPER)));
    roster("slow.csv", [
      ["name", "folder", "build", "bot"],
      ["Ada", "slow", `${NODE} make.cjs`, "bot.js"],
    ]);
    await run(
      `mark --roster slow.csv --out slow-marks --weights ${STEP_ALONE} --jobs 1 --start-timeout 3 --build-timeout 3`,
    );
    expect(byName("slow-marks").Ada.total).toBe("2");
    expect([read("build.count"), read("slow.count")]).toEqual(["xx", "xxxxxxxx"]);
  });
});

test.each([
  ["--roster names.csv", 2, /give --submissions/],
  ["--roster nothing.csv", 1, /nothing.csv: there is no such file/],
  ["--roster step.toml", 1, /there is no student in it/],
  ["--roster names.csv --submissions names.csv", 1, /names.csv: The archive is neither/],
  ["--roster names.csv --weights names.csv", 1, /names.csv:1: give each name once/],
  ["--roster names.csv --variant arena", 2, /classic, chase/],
])("mark %s is refused before anything is written", async (flags, status, message) => {
  write("names.csv", "name\nAda");
  const result = await run(`mark --out refused ${flags}`);
  expect(result.stderr).toMatch(message);
  expect(result.status).toBe(status);
  expect(existsSync(join(folder, "refused"))).toBe(false);
});
