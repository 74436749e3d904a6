// Frame rates of walking and painting, on a small map and on the largest.
import { onStage } from "../../scripts/stage.ts";
import { steps } from "../support/actions.ts";
import { sendAll, sweep } from "./sweep.js";

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const FRAMES = 300;
const SIDES = [64, 256];

/** A hall of pillars, with the gold and the exit in far corners. */
function pillars(side) {
  const tileAt = (x, y) => {
    if (y === side - 1 && x === side - 1) return "E";
    return (x * 7 + y * 3) % 5 === 0 && x % 4 === 1 && y % 4 === 1 ? "#" : x + y === 1 ? "G" : ".";
  };
  const range = [...Array(side).keys()];
  return `win 2\n${range.map((y) => range.map((x) => tileAt(x, y)).join("")).join("\n")}`;
}

/** Brings every tile into sight, and goes back to the middle. */
async function explore(client, id, token, side) {
  const back = steps(`${"N".repeat(side / 2 - 2)}${"W".repeat(side / 2)}`);
  await sendAll([...sweep(side), ...back], 64, async (actions) => {
    const reply = await client.act(id, token, { actions });
    return reply.ok ? reply.value : reply;
  });
  const { rows } = (await client.read(id, token)).value.view.memory;
  const seen = rows.join("").replace(/[ #]/g, "").length;
  if (seen !== pillars(side).slice(6).replace(/[\n#]/g, "").length)
    throw new Error("Some is unseen");
}

/** Sends a key every other frame, as a held key does, and gives the frames a second. */
const sendKeys = (page, keys) =>
  page.evaluate(
    async ([keys, count]) => {
      const began = await new Promise(requestAnimationFrame);
      let now = began;
      for (let frame = 0; frame < count; frame++) {
        if (frame % 2 === 0)
          dispatchEvent(new KeyboardEvent("keydown", keys[(frame / 2) % keys.length]));
        now = await new Promise(requestAnimationFrame);
      }
      return (1000 * count) / (now - began);
    },
    [keys, FRAMES],
  );

/** `read` gives something that the keys must change. */
async function measure(page, keys, read) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busyMs = async () =>
    1000 *
    (await session.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "TaskDuration",
    ).value;
  const [before, busyBefore] = [await read(), await busyMs()];
  const rate = await sendKeys(page, keys);
  const ms = ((await busyMs()) - busyBefore) / FRAMES;
  await page.waitForTimeout(500);
  if ((await read()) === before) throw new Error("The keys did nothing");
  return { rate, ms };
}

const run = (key, count, shiftKey = false) => Array(count).fill({ key, shiftKey });
const PACING = [...run("ArrowRight", 12), ...run("ArrowLeft", 12)];
const PAINTING = [
  ...run("ArrowRight", 30, true),
  ...run("ArrowDown", 1, true),
  ...run("ArrowLeft", 30, true),
  ...run("ArrowDown", 1, true),
];

const zoom = async (page, keys) => {
  for (const key of keys) await page.keyboard.press(key, { delay: 60 });
  await page.waitForTimeout(500);
};

await onStage(async ({ client, play, visit }) => {
  const results = {};
  const note = (name, result) => {
    results[name] = [...(results[name] ?? []), result];
  };
  for (const side of SIDES) {
    const options = { mapText: pillars(side), start: [0, 0] };
    const game = await play({ rules: "dungeon", options }, DESKTOP, (id, token) =>
      explore(client, id, token, side),
    );
    for (const [name, keys] of Object.entries({
      "as it opens": "",
      "zoomed out": "-----",
      "in overview": "o",
    })) {
      await zoom(game, keys);
      note(
        `Walking, ${name}`,
        await measure(game, PACING, () => game.locator(".players").textContent()),
      );
    }
    await game.close();

    const editor = await visit("/editor", DESKTOP);
    await editor.getByLabel("Map text").fill(pillars(side));
    await editor.getByRole("application").focus();
    for (const [name, keys] of Object.entries({
      "in overview": "#",
      "zoomed in": side > 100 ? "g+++++" : "g++",
    })) {
      await zoom(editor, keys);
      note(
        `Painting, ${name}`,
        await measure(editor, PAINTING, () => editor.getByLabel("Map text").inputValue()),
      );
    }
    await editor.close();
  }
  const rows = Object.entries(results).map(([name, [small, large]]) => [
    name,
    {
      "frames a second, small": Math.round(small.rate),
      "frames a second, large": Math.round(large.rate),
      "ms a frame, small": Number(small.ms.toFixed(1)),
      "ms a frame, large": Number(large.ms.toFixed(1)),
      ratio: Number((large.ms / small.ms).toFixed(2)),
    },
  ]);
  console.table(Object.fromEntries(rows));
});
