// Marks a class of 30 in the chase, from a Moodle download: Java games and bots, five of them broken.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { zipOf } from "../support/zip.js";

const source = (file) => readFileSync(`tests/support/coursework/${file}`, "utf8");
const [GAME, BOT] = [source("Game.java"), source("Bot.java")];

function changed(text, from, to) {
  if (!text.includes(from)) throw new Error(`There is no "${from}" to change.`);
  return text.replace(from, to);
}

const work = (game, bot) => zipOf({ "cw1/src/Game.java": game, "cw1/src/Bot.java": bot });

const GAMES = [
  GAME,
  changed(GAME, "tiles[hero[1]][hero[0]] = '.';", ""),
  changed(GAME, ".toUpperCase()", ""),
  changed(GAME, "&& gold >= goal", ""),
  changed(GAME, '"Success" :', '"You moved. SUCCESS!" :'),
];
const BOTS = [
  BOT,
  changed(BOT, "REMEMBERS = true", "REMEMBERS = false"),
  changed(BOT, "THINKS = true", "THINKS = false"),
];
const SLEEP = "java.util.concurrent.locks.LockSupport.parkNanos(Long.MAX_VALUE);";
const BROKEN = [
  work(
    changed(GAME, "int goal, gold;", "int goal, gold"),
    changed(BOT, "here = List", "here List"),
  ),
  work(GAME, BOT).slice(0, 900),
  zipOf({ "../Game.java": GAME }),
  work(
    changed(GAME, "hero = place", `${SLEEP} hero = place`),
    changed(BOT, "look();", `look(); ${SLEEP}`),
  ),
  work(
    changed(GAME, "hero = place", 'while (goal >= 0) System.out.println("Loading"); hero = place'),
    changed(BOT, "look();", 'while (needed > 0) System.out.println("Thinking");'),
  ),
];

const zips = [
  ...Array.from({ length: 25 }, (_, number) =>
    work(`// By student ${number}\n${GAMES[number % GAMES.length]}`, BOTS[number % BOTS.length]),
  ),
  ...BROKEN,
];
const names = zips.map((_, number) => `Student ${number + 1}`);

const folder = mkdtempSync(join(tmpdir(), "parlour-bench-"));
const [roster, download, out] = ["class.csv", "all.zip", "marks"].map((name) => join(folder, name));
writeFileSync(roster, ["name", ...names].join("\n"));
writeFileSync(
  download,
  zipOf(
    Object.fromEntries(
      zips.map((zip, number) => [
        `${names[number]}_${900 + number}_assignsubmission_file_/cw1.zip`,
        zip,
      ]),
    ),
  ),
);

/** The time that this process's children have had of the processor, with theirs. Linux alone tells it. */
function cpuSeconds() {
  if (process.platform !== "linux") return Number.NaN;
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

function time() {
  const [began, cpu] = [performance.now(), cpuSeconds()];
  const flags = ["--roster", roster, "--submissions", download, "--out", out, "--seed", "1"];
  const { status } = spawnSync(
    process.execPath,
    ["dist/node/parlour.js", "mark", ...flags, "--variant", "chase", "--send", "{map}"],
    { stdio: ["ignore", "ignore", "inherit"] },
  );
  if (status !== 0) throw new Error("parlour mark failed.");
  const seconds = Math.round((performance.now() - began) / 1000);
  return { seconds, "CPU seconds": Math.round(cpuSeconds() - cpu) };
}

try {
  const times = { "a class of 30": time(), "the same again": time() };
  const rows = parse(readFileSync(join(out, "marks.csv")), { columns: true });
  console.table(rows, ["name", "status", "total", "out_of"]);
  console.log(`${availableParallelism()} cores of ${cpus()[0].model}`);
  console.table(times);
} finally {
  rmSync(folder, { recursive: true });
}
