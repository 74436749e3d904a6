import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import { expect } from "vitest";
import { LEVELS } from "../../shared/lab/rubric/levels.ts";
import { audit } from "../support/audit.ts";
import { browserTest, button, PHONE, press, sees, useBrowser } from "../support/browser.ts";
import { BIN, useCommand } from "../support/command.ts";
import { holding, setWork } from "../support/hand-ins.ts";
import { modelAnswer } from "../support/lesson-answers.ts";
import { LONG } from "../support/long.ts";
import { useServer } from "../support/server.ts";
import { change, editor, seesCode, WITH_PYTHON, write } from "../support/workshop.ts";

const server = useServer();
const visit = useBrowser(server);
const command = useCommand();
const RUNS = { timeout: 170_000 };

const STEPPER = 'import { move } from "./parlour.mjs";\nmove("E");\nmove("W");';

/** A run's seed is 4 bytes. Here they are 1, 2 and so on, through reloads, so no test needs luck. */
function countSeeds() {
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => {
    if (bytes.length !== 4) return draw(bytes);
    sessionStorage.seeds = Number(sessionStorage.seeds ?? 0) + 1;
    return bytes.fill(Number(sessionStorage.seeds));
  };
}

/** With one core the bots play one at a time, in the order of joining. */
const oneCore = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });

function teach(work, { scripts = [], ...profile } = {}) {
  async function prepare(page) {
    await holding(work.owner)(page);
    for (const script of [countSeeds, ...scripts]) await page.addInitScript(script);
  }
  return visit(`/r/${work.id}`, { prepare, reducedMotion: "reduce", ...profile });
}

const seesRun = (page, text) =>
  expect.poll(() => page.locator(".class-run").textContent(), RUNS).toMatch(text);

async function runAll(page) {
  await press(page, "Run all bots");
  await seesRun(page, "Every bot has played the same maps");
}

/** Unpacks the download, and gives its folder and the paths in it. */
async function download(page) {
  const [zip] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download all code"),
  ]);
  const files = Object.entries(unzipSync(readFileSync(await zip.path())));
  for (const [path, bytes] of files) command.write(path, bytes);
  const folder = join(command.folder, zip.suggestedFilename().replace(/\.zip$/, ""));
  return { folder, paths: files.map(([path]) => path) };
}

/** Runs the README's own command. */
async function mark(folder) {
  const [, words] = /^ +parlour (mark .*)/m.exec(readFileSync(join(folder, "README.txt"), "utf8"));
  const run = command.launch(process.execPath, [BIN, ...words.split(" ")], { cwd: folder });
  expect(await run.ended).toMatchObject({ status: 0 });
  return parse(readFileSync(join(folder, "marks/marks.csv")), { columns: true, bom: true });
}

function expectSamePoints(row, { points, outOf, levels }) {
  expect([Number(row.total), Number(row.out_of)]).toEqual([points, outOf]);
  expect(Object.fromEntries(LEVELS.map(({ id }) => [id, Number(row[`bot_${id}`])]))).toEqual(
    levels,
  );
}

browserTest(
  "the download marks as it is, with the points that the browser gave",
  WITH_PYTHON,
  async () => {
    const work = await setWork(server.origin, { kind: "bot", title: "../Bots: week 1" });
    await work.pupil('Zoë; O\'Neil, "Z"', modelAnswer("memory", "javascript"));
    await work.pupil("=1+1");
    await work.pupil("../../CON", "move(");
    await work.pupil("ليلى");
    const page = await teach(work);
    await runAll(page);
    const { 'Zoë; O\'Neil, "Z"': zoe, "../../CON": broken } = await work.results();
    expect(zoe).toMatchObject({
      won: true,
      source: "browser",
      score: { seed: "01010101", outOf: 40 },
    });
    expect(zoe.score.points).toBeGreaterThan(30);
    expect(zoe.score.points).toBeLessThan(40);
    expect(broken.score).toMatchObject({
      points: 0,
      note: expect.stringMatching(/^Line 1: .*49 of 49 rounds/),
    });
    await sees(
      page,
      ".level-points tbody tr",
      new RegExp(`^Zoë.*${zoe.score.points}2323.*${zoe.moves} moves`),
    );
    const { ghosts } = (await work.owner.ghosts(work.challenge)).value;
    expect(ghosts.map(({ route }) => route.length)).toEqual([zoe.moves, 0]);

    const { folder, paths } = await download(page);
    expect(
      paths.filter((path) => !/^hand-ins-bots-week-1\/(\d+-[a-z-]+\/)?\w+\.\w+$/.test(path)),
    ).toEqual([]);
    const rows = await mark(folder);
    expect(rows.map(({ name, status }) => [name, status])).toEqual([
      [zoe.name, "marked"],
      ["'=1+1", "absent"],
      [broken.name, "did not build"],
      ["ليلى", "absent"],
    ]);
    expectSamePoints(rows[0], zoe.score);
  },
);

browserTest(
  "Python gets the same points from the command too",
  { ...LONG, timeout: 400_000 },
  async () => {
    const work = await setWork(server.origin);
    await work.pupil("Ada", modelAnswer("memory", "python"), "python");
    await work.pupil("Bob", modelAnswer("gold", "python"), "python");
    const page = await teach(work);
    await runAll(page);
    const results = await work.results();
    const rows = await mark((await download(page)).folder);
    expect(rows.map(({ name }) => name)).toEqual(["Ada", "Bob"]);
    for (const row of rows) expectSamePoints(row, results[row.name].score);
  },
);

browserTest(
  "a bot that hangs, floods or crashes is told why, and the rest are run",
  WITH_PYTHON,
  async () => {
    const work = await setWork(server.origin);
    await work.pupil("Hangs", "while (true) {}");
    await work.pupil("Floods", `${STEPPER}\nwhile (true) console.error("x".repeat(9999));`);
    await work.pupil("Crashes", `${STEPPER}\nthrow new Error("<b>" + "!".repeat(999));`);
    await work.pupil("Steps", STEPPER);
    const page = await teach(work, PHONE);
    await runAll(page);
    const { Hangs, Floods, Crashes, Steps } = await work.results();
    expect(Hangs.score).toMatchObject({ points: 0, note: expect.stringMatching(/5 seconds/) });
    expect(Floods.score.note).toMatch(/printed/);
    expect(Crashes.score.note).toMatch(/^Line 4: .*<b>!/);
    expect(Steps.score.levels.step).toBe(2);
    await expect.poll(() => page.workers().length).toBe(0);
    await audit(page, "Points");
    await page.getByRole("button", { name: "Read the code of Crashes" }).click();
    await seesCode(page, "throw new Error");
    await audit(page, "A pupil's code");
  },
);

browserTest(
  "a new hand-in, a stop and a reload never mix the maps of two runs",
  WITH_PYTHON,
  async () => {
    const work = await setWork(server.origin);
    const ada = await work.pupil("Ada", STEPPER);
    await work.pupil("Bob", STEPPER);
    const seeds = async () => {
      const { Ada, Bob } = await work.results();
      return [Ada.score?.seed, Bob.score?.seed];
    };
    const page = await teach(work, { scripts: [oneCore], failing: /409|ERR_FAILED/ });
    const handInAgain = async (route) => {
      await ada.handIn(work.challenge, { language: "javascript", code: `${STEPPER} // 2` });
      await route.continue();
    };
    await page.route(/scores$/, handInAgain, { times: 1 });
    await press(page, "Run all bots");
    await seesRun(page, "1 bot still to run");
    expect(await seeds()).toEqual([undefined, "01010101"]);
    await page.reload();
    await press(page, "Run the rest");
    await seesRun(page, "Every bot has played the same maps");
    expect(await seeds()).toEqual(["01010101", "01010101"]);

    // The second score is never answered, so the run is still going.
    let scores = 0;
    await page.route(/scores$/, (route) => ++scores === 1 && route.continue());
    await press(page, "Run all bots");
    await seesRun(page, /1 of 2 bots done, about \d+ \w+ left/);
    await press(page, "Stop");
    await seesRun(page, "Stopped. 1 bot still to run");
    expect(await seeds()).toEqual(["02020202", undefined]);
    expect(await page.locator(".level-points tbody tr").count()).toBe(1);
  },
);

const LEAVES = `import builtins, os
from parlour import look
open("/tmp/left", "w").close()
look()
raise Exception(f"found {os.path.exists('/tmp/left')}")`;
const SEEKS = `import os, js
from parlour import look
look()
raise Exception(f"found {os.path.exists('/tmp/left')} {hasattr(js, 'localStorage')}")`;

/** Notes all that the page hands to a worker, which has no other way to learn anything. */
function watchWorkers() {
  window.told = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    window.told.push(Array.isArray(message) ? "runtime" : JSON.stringify(message));
    return postMessage.call(this, message);
  };
}

browserTest(
  "a bot is told no token, and finds nothing that the bot before it left",
  WITH_PYTHON,
  async () => {
    const work = await setWork(server.origin);
    await work.pupil("First", LEAVES, "python");
    await work.pupil("Second", SEEKS, "python");
    const page = await teach(work, { scripts: [oneCore, watchWorkers] });
    await runAll(page);
    const { First, Second } = await work.results();
    expect(First.score.note).toMatch("found True");
    expect(Second.score.note).toMatch("found False False");
    const told = await page.evaluate(() => window.told);
    expect(told.filter((text) => text.includes("/tmp/left"))).toHaveLength(2 * 49);
    expect(
      told.filter((text) => text.includes(work.owner.token) || text.includes(work.id)),
    ).toEqual([]);
  },
);

browserTest(
  "a lesson's code is read, tried and downloaded, and never becomes the teacher's",
  async () => {
    const work = await setWork(server.origin, { kind: "lesson", lesson: "legal" });
    const ada = await work.pupil("Ada");
    const code = modelAnswer("legal", "javascript");
    await ada.handIn(work.challenge, { language: "javascript", code, passed: true });
    const bob = await work.pupil("Bob", "// <img src=x onerror=alert(1)>");
    const page = await teach(work);
    await sees(
      page,
      ".hand-ins",
      /Ada Passed.*Bob Not passed yet.*reported by the pupil's browser/,
    );
    expect(await button(page, "Run all bots").count()).toBe(0);
    const { folder } = await download(page);
    const roster = parse(readFileSync(join(folder, "roster.csv")), { columns: true, bom: true });
    expect(roster.map((row) => row.passed_in_browser)).toEqual(["yes", "no"]);
    expect(existsSync(join(folder, "weights.toml"))).toBe(false);
    expect(readFileSync(join(folder, roster[0].submission, "bot.mjs"), "utf8")).toBe(code);

    await page.getByRole("button", { name: "Read the code of Bob" }).click();
    await seesCode(page, "// <img src=x");
    await press(page, "Next");
    await seesCode(page, "take(");
    const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    const before = await stored();
    await page.getByRole("link", { name: "Open in the workshop" }).click();
    await sees(page, ".hand-in-bar", /Ada handed in .* JavaScript.*Nothing here is saved/);
    const address = page.url();
    await press(page, "Check");
    await expect.poll(() => page.locator(".lesson-result").textContent(), RUNS).toMatch("Passed!");
    await write(page, "// The teacher's idea");
    expect(await stored()).toBe(before);
    expect((await work.handIns())[0].code).toBe(code);

    await page.getByRole("link", { name: "Workshop", exact: true }).click();
    await seesCode(page, "from parlour import");
    await change(page, "Bot");
    expect(await page.locator(".bot-list li").count()).toBe(1);

    const pupil = await visit(address, { prepare: holding(bob) });
    await editor(pupil).waitFor();
    await sees(pupil, ".hand-in-bar", "Only the room's owner can read");
  },
);
