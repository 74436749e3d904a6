// Frame rates of walking and painting, on a small map and on the largest.
import { onStage } from "../../scripts/stage.ts";

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const FRAMES = 300;
const SIDES = [40, 256];

/** A hall of pillars, with the gold and the exit in far corners. */
function hall(side) {
  const tileAt = (x, y) => {
    if (y === side - 1 && x === side - 1) return "E";
    return (x * 7 + y * 3) % 5 === 0 && x % 4 === 1 && y % 4 === 1 ? "#" : x + y === 1 ? "G" : ".";
  };
  const range = [...Array(side).keys()];
  return `win 2\n${range.map((y) => range.map((x) => tileAt(x, y)).join("")).join("\n")}`;
}

/** To and fro along every fourth row, which brings every tile into sight, and back to the middle. */
function sweep(side) {
  const [east, west] = ["E", "W"].map((way) => way.repeat(side - 1));
  const rows = Array(side / 8).fill(`${east}SSSS${west}`);
  return `${rows.join("SSSS")}SS${east}${"N".repeat(side / 2 - 2)}${"W".repeat(side / 2)}`;
}

async function explore(client, id, token, side) {
  const steps = [...sweep(side)].map((direction) => ({ type: "move", direction }));
  for (let done = 0; done < steps.length; done += 64) {
    const reply = await client.act(id, token, { actions: steps.slice(done, done + 64) });
    if (!reply.ok || reply.value.refused) throw new Error(JSON.stringify(reply));
  }
  const { rows } = (await client.read(id, token)).value.view.memory;
  const seen = rows.join("").replace(/[ #]/g, "").length;
  if (seen !== hall(side).slice(6).replace(/[\n#]/g, "").length) throw new Error("Some is unseen");
}

/** Sends a key every other frame, as a held key does, and times each frame. */
const timeFrames = (page, keys) =>
  page.evaluate(
    async ([keys, count]) => {
      const gaps = [];
      let last = await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < count; frame++) {
        const key = keys[(frame >> 1) % keys.length];
        if (frame % 2 === 0)
          document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { ...key, bubbles: true }),
          );
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
      }
      return (1000 * count) / gaps.reduce((total, gap) => total + gap);
    },
    [keys, FRAMES],
  );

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
  const table = {};
  const note = (name, side, rate) => {
    table[name] = { ...table[name], [`${side} by ${side}`]: Math.round(rate) };
  };
  for (const side of SIDES) {
    const options = { mapText: hall(side), start: [0, 0] };
    const game = await play({ rules: "dungeon", options }, DESKTOP, (id, token) =>
      explore(client, id, token, side),
    );
    for (const [name, keys] of Object.entries({
      "as it opens": "",
      "zoomed out": "-----",
      "in overview": "o",
    })) {
      await zoom(game, keys);
      note(`Walking, ${name}`, side, await timeFrames(game, PACING));
    }
    await game.close();

    const editor = await visit("/editor", DESKTOP);
    await editor.getByLabel("Map text").fill(hall(side));
    await editor.getByRole("application").focus();
    for (const [name, keys] of Object.entries({
      "in overview": "g",
      "zoomed in": side > 100 ? ".++++" : ".+",
    })) {
      await zoom(editor, keys);
      note(`Painting, ${name}`, side, await timeFrames(editor, PAINTING));
    }
    await editor.close();
  }
  for (const row of Object.values(table)) {
    const [small, large] = Object.values(row);
    row.ratio = Number((large / small).toFixed(2));
  }
  console.log("Frames a second");
  console.table(table);
});
