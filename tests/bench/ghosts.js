// The frame rate of a race of 300 ghosts on a projector, on a usual map and on the largest.
import { botClass } from "../../scripts/bot-class.ts";
import { onStage } from "../../scripts/stage.ts";
import { generateMap } from "../../shared/dungeon/generate/generate.ts";
import { startsOf } from "../../shared/dungeon/map/regions.ts";
import { unwrap } from "../../shared/game/result.ts";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const BOTS = 300;
const RECIPES = [
  { style: "caves", width: 31, height: 17, gold: 6, win: 4 },
  { style: "caves", width: 256, height: 256, gold: 18, win: 4 },
];

/** The milliseconds from each frame to the next, until the race is over. */
const watch = (page) =>
  page.evaluate(async () => {
    const gaps = [];
    const end = document.querySelector(".ghost-finish [role=status]");
    for (let before = await new Promise(requestAnimationFrame); !end.textContent; ) {
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - before);
      before = now;
    }
    return gaps;
  });

async function measure(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const spent = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, 1000 * value]));
  };
  await page.getByRole("button", { name: "Start the race" }).click();
  await page.getByRole("img", { name: `with ${BOTS} ghosts` }).waitFor();
  const before = await spent();
  const gaps = await watch(page);
  const after = await spent();
  const seconds = gaps.reduce((total, gap) => total + gap) / 1000;
  const aFrame = (name) => Number(((after[name] - before[name]) / gaps.length).toFixed(1));
  return {
    seconds: Math.round(seconds),
    "frames a second": Number((gaps.length / seconds).toFixed(1)),
    "frames over 25 ms": gaps.filter((gap) => gap > 25).length,
    "script, ms a frame": aFrame("ScriptDuration"),
    "main thread, ms a frame": aFrame("TaskDuration"),
  };
}

await onStage(async ({ client, visit }) => {
  const results = {};
  for (const recipe of RECIPES) {
    const map = unwrap(generateMap(recipe, "ghosts"));
    const starts = startsOf(map);
    const address = await botClass(client, { map, start: starts[starts.length >> 1] }, BOTS);
    const page = await visit(address, PROJECTOR);
    results[`${BOTS} ghosts, ${map.name}`] = await measure(page);
    await page.close();
  }
  console.table(results);
});
