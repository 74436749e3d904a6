import { expect } from "vitest";
import { browserTest, choose, press, sees, seesStatus, useBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

// The start is drawn by chance, but from any of them: west to the wall, pick up, east to the exit.
const HALL = "name The Hall\r\nwin 1\r\n##########\r\n#G......E#\r\n##########\r\n";

async function setUp(profile) {
  const page = await visit("/new/dungeon", profile);
  await choose(page, "Your own map");
  return page;
}

const canGo = async (page, way) =>
  (await page.locator("canvas").getAttribute("aria-label")).match(`can go[^.]*${way}`);

/** The brightness of the tile that is `east` of the player, away from anything that lies on it. */
const brightness = (page, east) =>
  page.locator("canvas").evaluate((canvas, east) => {
    const size = Math.min(Math.floor(canvas.height / 8), 56);
    const { data } = canvas
      .getContext("2d")
      .getImageData(canvas.width / 2 + east * size, canvas.height / 2 + 0.3 * size, 1, 1);
    return ((data[0] + data[1] + data[2]) * data[3]) / 255;
  }, east);

browserTest("an uploaded file is won, and a reload on the way keeps the explored map", async () => {
  const page = await setUp({ reducedMotion: "reduce" });
  const buffer = Buffer.from(`\ufeff${HALL}`, "utf16le");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "hall.txt", mimeType: "text/plain", buffer });
  await sees(page, ".map-ready", "The Hall is ready: 10 × 3, needs 1 gold.");
  await press(page, "Start the game");
  await sees(page, ".purse", "0 of 1 gold");

  for (let step = 0; step < 8; step++) await page.keyboard.press(step % 2 ? "a" : "ArrowLeft");
  await sees(page, ".dungeon-board .notice", "There is a wall to the west. You can go east.");
  await page.keyboard.press("Space");
  await sees(page, ".purse", "1 of 1 gold");
  for (let step = 0; step < 4; step++) await page.keyboard.press("d");
  await expect.poll(() => brightness(page, -5)).toBeGreaterThan(0);
  await expect.poll(() => brightness(page, -4)).toBeGreaterThan(100);
  await expect.poll(() => brightness(page, 3)).toBeLessThan(200);

  await page.reload();
  await expect.poll(() => brightness(page, -1)).toBeGreaterThan(300);
  const [lit, remembered, unseen] = await Promise.all(
    [-2, -3, -7].map((east) => brightness(page, east)),
  );
  expect(remembered).toBeLessThan(lit * 0.6);
  expect(remembered).toBeGreaterThan(100);
  expect(unseen).toBe(0);

  for (let step = 0; step < 3; step++) await press(page, "Move east");
  await seesStatus(page, /You win! You got out in \d+ moves/);
  await page.getByRole("img", { name: "The whole map, with each route walked" }).waitFor();
});

browserTest("the dungeon is drawn where a canvas has no reset(), as in Safari 16", async () => {
  const ada = await server.create({ rules: "dungeon", options: { mapText: HALL, start: [4, 1] } });
  const prepare = (page) =>
    page.addInitScript(() => delete CanvasRenderingContext2D.prototype.reset);
  const page = await visit(ada, { prepare });
  await expect.poll(() => brightness(page, -1)).toBeGreaterThan(300);
});

browserTest(
  "two profiles race through one link, and a watcher sees no map until the end",
  async () => {
    const ada = await setUp();
    await choose(ada, "Friends by link");
    await choose(ada, "Race in turns");
    await ada.getByLabel("Your name").fill("Ada");
    await ada.getByLabel("Map text").fill(HALL);
    await press(ada, "Start the game");
    await seesStatus(ada, "Waiting for friends");
    const [grace, watcher] = [await visit(ada.url()), await visit(ada.url())];
    await press(grace, "Take a seat");
    await press(ada, "Start with 2 players");
    await sees(watcher, ".darkness", "Only those inside can see the dungeon");

    async function bothPress(name) {
      await seesStatus(ada, "Your turn");
      await press(ada, name);
      await seesStatus(grace, "Your turn");
      await press(grace, name);
      await seesStatus(grace, "Ada’s turn");
      await seesStatus(ada, "Your turn");
    }
    await seesStatus(ada, "Your turn");
    while (await canGo(ada, "west")) await bothPress("Move west");
    await bothPress("Pick up");
    for (let step = 0; step < 6; step++) await bothPress("Move east");
    await press(grace, "Move east");
    await sees(grace, ".dungeon-board .notice", "It is not your turn");
    await press(ada, "Move east");

    await seesStatus(ada, "You win!");
    for (const page of [grace, watcher]) {
      await seesStatus(page, "Ada wins");
      await page.getByRole("img", { name: "The whole map" }).waitFor();
    }
  },
);

browserTest("a dropped map with faults has each marked, and starts once it is mended", async () => {
  const page = await visit("/new/dungeon");
  await page.getByText("Your own map").waitFor();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["win 2\n#GO.x#"], "draft.txt"));
    return transfer;
  });
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await sees(page, ".marked-map mark", /^O\nx$/);
  await sees(
    page,
    ".remarks li",
    /line 2, column 3.*\nline 2, column 5.*\n.*no exit.*\n.*needs 2 gold but holds 1/,
  );
  await press(page, "Start the game");
  await sees(page, ".settings .notice", "Put right what is marked");

  await page.getByLabel("Map text").fill("win 2\n#GG.E#");
  await press(page, "Start the game");
  await sees(page, "h1", "Dungeon of Dooom draft");
});
