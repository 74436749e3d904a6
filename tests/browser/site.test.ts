import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { browserTest, press, sees, seesStatus, useBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

browserTest.each([
  ["Pebbles", "Whoever takes the last pebble wins."],
  ["Sticks", "Whoever takes the last stick loses."],
  ["Dungeon of Dooom", "Pick up 2 gold, then step onto an exit."],
])("%s starts in one click, explains itself, and fits a small phone", async (title, rule) => {
  const page = await visit("/", { viewport: { width: 320, height: 640 } });
  await press(page, `Play ${title}`);
  await seesStatus(page, /Your (turn|move)/);
  await sees(page, ".how-to-play", rule);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.goBack();
  await sees(page, "h1", "Pull up a chair.");
});

browserTest(
  "the home page with a heap game loads at most 35 KB of gzipped JavaScript",
  async () => {
    const scripts = [];
    const prepare = (page) =>
      page.on("response", (response) => {
        if (response.request().resourceType() === "script") scripts.push(response.body());
      });
    const page = await visit("/", { prepare });
    await press(page, "Play Sticks");
    await seesStatus(page, "Your turn");
    const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
    expect(sizes.length).toBeGreaterThan(1);
    expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(35_000);
  },
);

browserTest("an unknown link gets a page that says so", async () => {
  await sees(
    await visit(`/g/${"0".repeat(20)}`, { expectedError: /404/ }),
    "main",
    "There is no game at this link.",
  );
  await sees(await visit("/new/chess"), "main", "No such page");
});

browserTest("a game can be played when the browser denies storage", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    });
  const page = await visit("/", { prepare });
  await press(page, "Play Sticks");
  await press(page, "Take 3");
  await sees(page, ".moves", "Random took");
});
