import { expect } from "vitest";
import { browserTest, choose, drop, press, sees, useBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

const HALL = "name The Hall\nwin 1\nG......E";

const checked = (page) => page.locator("label:has(:checked) strong").allTextContents();

browserTest("Back from a game finds the form as it was left, after a reload too", async () => {
  const page = await visit("/new/dungeon");
  for (const choice of ["Hunter", /^Arena/, "2 min"]) await choose(page, choice);
  await page.getByLabel("Chat").uncheck();
  await drop(page, "hall.txt", HALL);
  await sees(page, ".map-ready", "The Hall is ready");
  const chosen = ["Hunter", "Arena", "Your own map", "2 min"];

  for (const reloads of [false, true]) {
    await press(page, "Start the game");
    await sees(page, "h1", "The Hall, arena");
    if (reloads) await page.reload();
    await page.goBack();
    await sees(page, ".map-field", "hall.txt");
    expect(await page.getByLabel("Map text").inputValue()).toBe(HALL);
    expect(await checked(page)).toEqual(chosen);
  }
});

browserTest("Back keeps a heap's fields, and each game has its own", async () => {
  const page = await visit("/new/sticks");
  await page.getByLabel("Heap of").fill("9");
  await choose(page, "Chance");
  await press(page, "Start the game");
  await page.waitForURL(/\/g\//);
  await page.goBack();
  expect(await page.getByLabel("Heap of").inputValue()).toBe("9");
  expect(await checked(page)).toContain("Chance");
  await page.goto(`${server.origin}/new/pebbles`);
  expect(await page.getByLabel("Heap of").inputValue()).toBe("15");
});

browserTest("a map that came by link gives way to a later choice, for Back too", async () => {
  const page = await visit("/watch");
  await page.locator("a[href]", { hasText: "Play with friends" }).click();
  await sees(page, ".map-ready", "Grotto");
  for (const choice of ["Nobody", "The Snail"]) await choose(page, choice);
  await press(page, "Start the game");
  await sees(page, "h1", "The Snail");
  await page.goBack();
  await expect.poll(() => checked(page)).toEqual(expect.arrayContaining(["Nobody", "The Snail"]));
});

browserTest("a class's link goes when another map is dropped", async () => {
  const page = await visit("/new/dungeon");
  await press(page, "Class link");
  await page.locator(".qr").waitFor();
  await sees(page, "a[href='/teach']", "Make a room");
  await drop(page, "hall.txt", HALL);
  await sees(page, ".map-ready", "The Hall is ready");
  await expect.poll(() => page.locator(".invitation").count()).toBe(0);
  await press(page, "Class link");
  const pupil = await visit(await page.getByLabel("The class’s link").inputValue());
  await sees(pupil, ".about", "The Hall");
});

browserTest("a game that cannot start gets no class link, until it can", async () => {
  const page = await visit("/new/dungeon");
  for (const choice of ["Hunter", /^Arena/]) await choose(page, choice);
  await drop(page, "cell.txt", "win 0\nE");
  await sees(page, ".map-ready", "cell is ready");
  await press(page, "Class link");
  await sees(page, ".settings .notice", "There is room for 1 player here, not 2.");
  expect(await page.locator(".invitation").count()).toBe(0);

  await drop(page, "hall.txt", HALL);
  await sees(page, ".settings .notice", /^$/);
  await press(page, "Class link");
  await page.locator(".qr").waitFor();
});
