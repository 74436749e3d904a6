// The workshop through its own page: how soon Run shows a step, and Measure beside `parlour lab`.
import { execFileSync } from "node:child_process";
import { onStage } from "../../scripts/stage.ts";
import { median, printTable, rounded, timed } from "./server/figures.js";

const EXAMPLE = "examples/python/dungeon_bot.py";
const MAP = "rooms";
const ROUNDS = 30;
const HEATS = 3;
const RUNS = 20;
/** Time for the spare worker to start, which it does after a first run. */
const SPARE_MS = 8000;
const PATIENCE = { timeout: 300_000 };

// Both contenders, with all that they start, get the same one core.
if (process.platform === "linux")
  execFileSync("taskset", ["-a", "-c", "-p", "0", `${process.pid}`]);
else console.log("Only on Linux is this held to one core.");

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** From the press until the frame after the first step is on the page, with the run then left to end. */
async function firstStepMs(page) {
  const ms = await page.evaluate(async () => {
    const began = performance.now();
    document.querySelector(".run-buttons button").click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(".sent"));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  });
  await page.locator(".run-outcome.won").waitFor(PATIENCE);
  return ms;
}

async function timeRuns(page, language) {
  await choose(page, language);
  const loadMs = await timed(async () => {
    // A change to the code is what starts the loading.
    await page.locator(".cm-content").press("ControlOrMeta+End");
    await page.keyboard.press("Enter");
    await page.locator(".runtime-loading").waitFor();
    await page.locator(".runtime-loading").waitFor({ state: "detached", ...PATIENCE });
  });
  const first = await firstStepMs(page);
  await page.waitForTimeout(SPARE_MS);
  const later = [];
  while (later.length < RUNS) later.push(await firstStepMs(page));
  return [
    language,
    {
      "loading, ms": rounded(loadMs),
      "first Run, ms": rounded(first),
      "later Runs, median": rounded(median(later)),
      slowest: rounded(Math.max(...later)),
    },
  ];
}

/** A version manager's `python3` is a script, whose own start would count against the lab. */
const PYTHON = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
}).trim();

function inLab() {
  const flags = `lab dungeon --maps ${MAP} --runs ${ROUNDS} --seed 1 --jobs 1`.split(" ");
  const words = ["dist/node/parlour.js", ...flags, "--exec", `"${PYTHON}" ${EXAMPLE}`];
  const report = execFileSync(process.execPath, words, { encoding: "utf8" });
  return /dungeon_bot\.py +30\/30 +([\d,.]+)/.exec(report)[1];
}

async function inWorkshop(page) {
  await press(page, "Start measuring");
  await page.getByRole("button", { name: "Stop measuring" }).waitFor();
  await page.getByText(`Your bot won ${ROUNDS} of ${ROUNDS} rounds.`).waitFor(PATIENCE);
}

async function timeMeasuring(page) {
  await page.setInputFiles(".bot-actions input[type=file]", EXAMPLE);
  await page.getByRole("button", { name: /dungeon_bot/ }).waitFor();
  await firstStepMs(page);
  await choose(page, "Measure");
  for (const box of await page.locator(".ticks input").all()) await box.uncheck();
  await page.getByRole("checkbox", { name: MAP, exact: true }).check();
  await choose(page, String(ROUNDS));
  await page.waitForTimeout(SPARE_MS);

  const seconds = { "The workshop": [], "parlour lab --exec": [] };
  for (let heat = 0; heat < HEATS; heat++) {
    seconds["The workshop"].push((await timed(() => inWorkshop(page))) / 1000);
    await page.locator(".measure table").first().waitFor();
    const began = performance.now();
    const meanMoves = inLab();
    seconds["parlour lab --exec"].push((performance.now() - began) / 1000);
    if (!(await page.locator(".measure").textContent()).includes(meanMoves))
      throw new Error("The two did not play the same rounds");
  }
  return Object.entries(seconds).map(([name, each]) => [
    name,
    {
      median: rounded(median(each)),
      least: rounded(Math.min(...each)),
      most: rounded(Math.max(...each)),
    },
  ]);
}

/** The longest run that there can be: it wanders, and never picks up. */
const WANDERER = `while (true) {
  console.log("LOOK");
  console.log("MOVE " + "NESW"[Math.floor(Math.random() * 4)]);
}`;
const LEAPS = 100;

/** From a move of the slider, to anywhere in the run, until the frame that shows that step. */
async function timeScrubbing(page) {
  await choose(page, "Watch");
  await choose(page, "JavaScript");
  await page.locator(".cm-content").press("ControlOrMeta+A");
  await page.keyboard.insertText(WANDERER);
  await press(page, "Run");
  await page.locator(".run-outcome.problem").waitFor(PATIENCE);
  const steps = Number(await page.locator(".transport input").getAttribute("max")) - 1;
  const leaps = await page.locator(".transport input").evaluate(async (slider, count) => {
    const times = [];
    for (let leap = 1; leap <= count; leap++) {
      const began = performance.now();
      slider.value = ((leap * 0.618) % 1) * slider.max;
      slider.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      times.push(performance.now() - began);
    }
    return times;
  }, LEAPS);
  return [
    [`${steps} steps`, { median: rounded(median(leaps)), slowest: rounded(Math.max(...leaps)) }],
  ];
}

await onStage(async ({ visit }) => {
  const page = await visit("/workshop", {
    viewport: { width: 1366, height: 768 },
    reducedMotion: "reduce",
  });
  printTable("From Run to the starter's first step", [
    await timeRuns(page, "JavaScript"),
    await timeRuns(page, "Python"),
  ]);
  printTable(
    `Seconds for ${ROUNDS} rounds of the example, and of the house bots`,
    await timeMeasuring(page),
  );
  printTable("Milliseconds for a leap of the debugger's slider", await timeScrubbing(page));
});
