import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { steps, take } from "../support/actions.ts";
import {
  browserTest,
  button,
  choose,
  press,
  sees,
  seesStatus,
  useBrowser,
} from "../support/browser.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

async function wonDungeon() {
  const options = { mapText: "win 1\n.G...E", start: [0, 0] };
  const ada = await server.create({ rules: "dungeon", options, name: "Ada" });
  await ada.send({ actions: steps("E*EEEE") });
  return ada;
}

browserTest(
  "a dungeon's replay steps, scrubs and plays, through either eyes, and opens from its file",
  async () => {
    const ada = await wonDungeon();
    const page = await visit(ada.first.url);
    await page.getByRole("link", { name: "Replay", exact: true }).click();
    await seesStatus(page, "The round begins.");
    await page.keyboard.press("ArrowRight");
    await press(page, "Step on");
    await seesStatus(page, "Ada picks up.");
    await page.getByRole("slider").fill("0");
    await choose(page, "Ada");
    await page.getByRole("img", { name: "The dungeon around you. You can go east." }).waitFor();
    expect(await page.locator(".pad").count()).toBe(0);
    await press(page, "Speed: 1×");
    await press(page, "Play");
    await seesStatus(page, "Ada wins Ada got out in 5 moves.");

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Save as a file").click(),
    ]);
    const buffer = readFileSync(await download.path());
    const other = await visit("/");
    await other.getByText("Open a saved replay").click();
    const open = (buffer) =>
      other
        .getByLabel("Choose a file")
        .setInputFiles({ name: "round.json", mimeType: "application/json", buffer });
    await open(buffer.subarray(0, 50));
    await sees(other, ".notice", "not whole JSON");
    await open(buffer);
    await press(other, "To the end");
    await seesStatus(other, "Ada wins");
  },
);

browserTest(
  "each finished round of a heap game has a link, and an unfinished one says why not",
  async () => {
    const ada = await server.create({
      rules: "sticks",
      options: { count: 3 },
      seats: [HUMAN, bot("perfect")],
    });
    await ada.send({ actions: [take(2), { type: "restart" }] });
    const page = await visit(`${ada.first.url}/replay/1`, { failing: /409/ });
    await press(page, "Step on");
    await sees(page, ".heap-count", "1 stick left");
    await press(page, "Step back");
    await sees(page, ".heap-count", "3 sticks left");
    await page.goto(`${ada.first.url}/replay/2`);
    await sees(page, "main", "a round has one once it is over");
  },
);

/** A finished round of Sticks, in which each move took 1. */
async function finished(count) {
  const ada = await server.create({
    rules: "sticks",
    options: { count, maxTake: 1 },
    seats: [HUMAN, bot("perfect")],
  });
  await ada.send({ actions: Array(count / 2).fill(take(1)) });
  return `${ada.first.url}/replay/1`;
}

browserTest("a jump during play stays, however soon the next step was due", async () => {
  const page = await visit(await finished(8), { prepare: (page) => page.clock.install() });
  await sees(page, ".transport", "0 of 8");
  for (const speed of [1, 3, 10]) await press(page, `Speed: ${speed}×`);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let played = 40; played < 90; played += 3) {
    await button(page, "Play").dispatchEvent("click");
    await page.clock.runFor(played);
    await button(page, "To the end").dispatchEvent("click");
    await page.clock.runFor(100);
    expect(await page.locator(".transport small").textContent()).toBe("8 of 8");
  }
});

browserTest(
  "the arrows and Space work the replay after a click on any of its controls",
  async () => {
    const ada = await wonDungeon();
    const page = await visit(`${ada.first.url}/replay/1`);
    const eyes = page.getByRole("radio", { name: "Ada" });
    await eyes.click();
    await page.locator(".status:focus").waitFor();
    await page.keyboard.press("ArrowRight");
    await sees(page, ".transport", "1 of 6");
    expect(await eyes.isChecked()).toBe(true);
    for (const control of [button(page, "To the start"), page.getByRole("slider")]) {
      await control.click();
      await page.keyboard.press("Space");
      await press(page, "Pause");
    }

    // Somebody who comes by Tab has no other way to choose.
    await eyes.focus();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowRight");
    await page.locator(":checked:focus").waitFor();
    expect(await eyes.isChecked()).toBe(true);
  },
);

browserTest("replays of different games are saved under different names", async () => {
  async function nameOf(link) {
    const page = await visit(link);
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Save as a file"),
    ]);
    return saved.suggestedFilename();
  }
  const [one, other] = [await finished(2), await finished(2)];
  const name = await nameOf(one);
  expect(name).toMatch(/^parlour-sticks-round-1-\w+\.json$/);
  expect(await nameOf(other)).not.toBe(name);
  expect(await nameOf(one)).toBe(name);
});
