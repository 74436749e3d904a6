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
  await page.goForward();
  await sees(page, ".how-to-play", rule);
});

browserTest(
  "a heap game takes at most 35 KB of gzipped JavaScript, and the dungeon 25 KB more",
  async () => {
    const scripts = [];
    const prepare = (page) =>
      page.on("response", (response) => {
        if (response.request().resourceType() === "script") scripts.push(response.body());
      });
    const fetched = async () => {
      const sizes = (await Promise.all(scripts.splice(0))).map((script) => gzipSync(script).length);
      expect(sizes.length).toBeGreaterThan(1);
      return sizes.reduce((total, size) => total + size);
    };
    const page = await visit("/", { prepare });
    await press(page, "Play Sticks");
    await press(page, "Take 1");
    await sees(page, ".last-move", "Random took");
    await page.goBack();
    await sees(page, ".your-games", "Sticks");
    expect(await fetched()).toBeLessThanOrEqual(35_000);
    await press(page, "Play Dungeon of Dooom");
    await press(page, "Give up");
    await press(page, "Yes, give up");
    await sees(page, ".par", "Par");
    expect(await fetched()).toBeLessThanOrEqual(25_000);
  },
);

browserTest(
  "a first visit takes at most 30 KB of gzipped JavaScript, and 60 KB in all",
  async () => {
    const responses = [];
    const page = await visit("/", {
      prepare: (page) => page.on("response", (response) => responses.push(response)),
    });
    await sees(page, "h1", "Pull up a chair.");
    await page
      .locator(".listing img")
      .evaluateAll((all) => Promise.all(all.map((img) => img.decode())));
    const size = async (kinds) => {
      const wanted = responses.filter((each) => kinds.test(each.request().resourceType()));
      const bodies = await Promise.all(wanted.map((each) => each.body()));
      return bodies.reduce((total, body) => total + gzipSync(body).length, 0);
    };
    expect(await size(/script/)).toBeGreaterThan(0);
    expect(await size(/script/)).toBeLessThanOrEqual(30_000);
    expect(await size(/document|stylesheet|script|image|font|fetch/)).toBeLessThanOrEqual(60_000);
  },
);

browserTest("an unknown link gets a page that says so", async () => {
  await sees(
    await visit(`/g/${"0".repeat(20)}`, { failing: /404/ }),
    "main",
    "There is no game at this link.",
  );
  await sees(await visit("/new/chess"), "main", "No such page");
});

browserTest(
  "with storage and the clipboard denied, a seat outlasts a reload and a link can be copied",
  async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("Denied", "SecurityError");
          },
        });
        navigator.clipboard.writeText = () =>
          Promise.reject(new DOMException("", "NotAllowedError"));
        document.execCommand = () => false;
      });
    const page = await visit("/", { prepare });
    await press(page, "Play Sticks");
    await press(page, "Take 3");
    await sees(page, ".moves", "Random took");
    await page.reload();
    await seesStatus(page, "Your turn");
    await page.getByRole("link", { name: "Parlour" }).click();
    await page.reload();
    await page.goBack();
    await seesStatus(page, "Your turn");
    await press(page, "Copy link");
    await sees(page, ".invitation", "Press Ctrl+C");
    expect(await page.evaluate(() => String(getSelection()))).toBe(page.url());
  },
);

browserTest("a page that was open before a deploy renews itself, and keeps its game", async () => {
  // The deploy: this page's scripts that are yet to load are gone, and the site names another.
  const page = await visit(await server.create({ rules: "sticks" }), { failing: /404/ });
  await press(page, "Take 3");
  await sees(page, ".moves", "Random took");
  await page.route("**/assets/*.js", (route) => route.fulfill({ status: 404 }));
  await page.route(`${server.origin}/`, async (route) => {
    await page.unroute("**/assets/*.js");
    await route.fulfill({ body: '<script type="module" src="/assets/newer.js"></script>' });
  });
  await Promise.all([page.waitForEvent("load"), press(page, "Hint")]);
  await sees(page, ".moves", "You took 3");
  await press(page, "Hint");
  await page.locator(".tutor").waitFor();
});

browserTest(
  "a script that fails to load with no deploy is reported, and nothing reloads",
  async () => {
    const page = await visit("/", { failing: /ERR_FAILED/ });
    await page.route("**/assets/*.js", (route) => route.abort());
    await Promise.all([
      page.waitForResponse(`${server.origin}/`),
      page.getByText("Map editor").click(),
    ]);
    await sees(page, "main", "Part of this page did not load");
    await page.unrouteAll();
    await press(page, "Try again");
    await sees(page, "h1", "Map editor");
  },
);

browserTest("when the day's requests run out, an open game and the home page say so", async () => {
  const failing = /429|ERR_|WebSocket/;
  const game = await visit(await server.create({ rules: "sticks" }), { failing });
  await seesStatus(game, "Your turn");
  const restartWith = async (settings) => {
    await server.kill();
    server.settings = settings;
    await server.start();
  };
  await restartWith({ script: "tests/support/spent.js" });
  try {
    await sees(game, ".trouble", "Games go on at 00:00 UTC");
    const home = await visit("/", { failing });
    await press(home, "Play Sticks");
    await sees(home, ".notice", "Games go on at 00:00 UTC");
  } finally {
    await restartWith({});
  }
  await press(game, "Take 1");
  await sees(game, ".moves", "Random took");
});

browserTest("sound is off until it is asked for, and then stays on", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.notes = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        window.notes++;
        start.call(this, when);
      };
    });
  const page = await visit(await server.create({ rules: "sticks" }), { prepare });
  const notes = () => page.evaluate(() => window.notes);
  await press(page, "Take 1");
  await sees(page, ".last-move", "Random took");
  expect(await notes()).toBe(0);
  await press(page, "Sound");
  await page.reload();
  await press(page, "Take 1");
  await expect.poll(notes).toBeGreaterThan(0);
});
