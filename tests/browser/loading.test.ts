import { expect } from "vitest";
import { RESIGN, RESTART } from "../support/actions.ts";
import { browserTest, button, press, sees, seesStatus, useBrowser } from "../support/browser.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

const failing = /ERR_INTERNET_DISCONNECTED|ERR_FAILED/;
const AWAITED = "Part of this page did not load. It will when the connection is back.";

async function againstBot(profile) {
  const game = await server.create({ rules: "sticks", seats: [HUMAN, bot("perfect")] });
  const page = await visit(game, { failing, ...profile });
  await seesStatus(page, "Your turn");
  return page;
}

/** Fails the requests that `isLost` picks, as a weak signal does: the browser still thinks it is online. */
async function lose(page, isLost) {
  await page.route("**/*", async (route) => {
    const { pathname } = new URL(route.request().url());
    return pathname === "/" || (await isLost(pathname)) ? route.abort() : route.continue();
  });
}

browserTest(
  "a dialog that is asked for offline says so in its place, and opens later",
  async () => {
    const page = await againstBot({ viewport: { width: 360, height: 500 } });
    const scripts = [];
    page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
    await page.context().setOffline(true);
    await press(page, "Restart…");
    await sees(page, "dialog:modal", AWAITED);
    await press(page, "Close");
    // Some browsers never ask again for a script that has failed once.
    expect(scripts).toEqual([]);

    await page.context().setOffline(false);
    await press(page, "Restart…");
    await button(page, "Start it").waitFor();
  },
);

browserTest("a dialog that is left open fills itself when the connection is back", async () => {
  const page = await againstBot();
  await page.context().setOffline(true);
  await press(page, "Restart…");
  await sees(page, "dialog:modal", AWAITED);
  await page.context().setOffline(false);
  await button(page, "Start it").waitFor();
});

browserTest("an offer whose buttons did not load gets them back, unasked", async () => {
  const ada = await server.create({ rules: "sticks", seats: [HUMAN, HUMAN] });
  const grace = await server.join(ada);
  await ada.send({ actions: [RESIGN, RESTART] });
  // The game's own scripts arrive, and the signal is lost as the game is first drawn.
  const prepare = (page) =>
    lose(page, async (path) => path.endsWith(".js") && (await page.locator(".status").count()));
  const page = await visit(grace, { failing, prepare });
  await seesStatus(page, AWAITED);
  await page.unrouteAll();
  await press(page, "Accept");
  await seesStatus(page, "Your turn");
});

browserTest.each([
  ["its own script", (_path, scripts) => scripts === 1],
  ["a script that it imports", (_path, scripts) => scripts > 1],
  ["its style sheet", (path) => path.endsWith(".css")],
])("a page that lost %s opens whole, with no reload", async (_what, isLost) => {
  const page = await visit("/", { failing });
  await page.getByText("Map editor").waitFor();
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  const scripts = [];
  await lose(page, (path) => {
    if (path.endsWith(".js") && !scripts.includes(path)) scripts.push(path);
    return isLost(path, scripts.indexOf(path) + 1);
  });
  await page.getByText("Map editor").click();
  await sees(page, "main", AWAITED);
  await page.unrouteAll();
  await sees(page, "h1", "Map editor");
  const sheets = await page.evaluate(() =>
    [...document.querySelectorAll("link[rel=stylesheet]")].map(
      ({ sheet }) => sheet?.cssRules.length,
    ),
  );
  for (const rules of sheets) expect(rules).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

browserTest("a part that still fails once the site answers offers a reload", async () => {
  const page = await againstBot();
  await page.route("**/assets/*.js", (route) => route.abort());
  await press(page, "Hint");
  await sees(page, ".heap", "Part of this page did not load. Reload the page to try again.");
  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
  await press(page, "Hint");
  await sees(page, ".tutor", "No move wins");
});

browserTest("a game whose server was out of reach opens when it is back", async () => {
  const game = await server.create({ rules: "sticks", seats: [HUMAN, bot("perfect")] });
  const prepare = (page) => lose(page, (path) => path.startsWith("/api/"));
  const page = await visit(game, { failing, prepare });
  await sees(page, "h1", "This did not open");
  await page.unrouteAll();
  await seesStatus(page, "Your turn");
});

browserTest(
  "the lab's measuring, asked for offline, starts when the connection is back",
  async () => {
    const page = await visit("/lab", { failing });
    await button(page, "Measure").waitFor();
    await page.context().setOffline(true);
    await press(page, "Measure");
    await sees(page, ".card:has(progress)", AWAITED);
    await page.context().setOffline(false);
    await page.locator(".results").waitFor({ timeout: 45_000 });
  },
);

browserTest("an editor whose checker did not load says so, and checks the map later", async () => {
  const prepare = (page) => lose(page, (path) => path.includes("inspector"));
  const page = await visit("/editor", { failing, prepare });
  await sees(page, ".game-main", AWAITED);
  await page.unrouteAll();
  await page.locator(".map-ready, .map-faults").waitFor();
  expect(await page.getByText(AWAITED).count()).toBe(0);
});
