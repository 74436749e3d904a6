import { expect } from "vitest";
import { browserTest, button, press, sees, seesStatus, useBrowser } from "../support/browser.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

async function playDungeon(profile) {
  const page = await visit("/", profile);
  await press(page, "Play Dungeon of Dooom");
  await seesStatus(page, "Your move");
  return page;
}

const isOnScreen = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });

browserTest("a socket that dies without closing is replaced when the tab comes back", async () => {
  const ada = await server.create({ rules: "sticks", seats: [HUMAN, HUMAN] });
  let goDeaf = null;
  const prepare = (page) =>
    page.routeWebSocket(/socket/, (socket) => {
      const upstream = socket.connectToServer();
      upstream.onMessage((message) => {
        socket.send(message);
        goDeaf ??= () => upstream.onMessage(() => undefined);
      });
    });
  const watcher = await visit(ada.first.url, { prepare });
  await expect.poll(() => goDeaf !== null).toBe(true);
  goDeaf();
  await server.join(ada);
  await watcher.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await seesStatus(watcher, "Player 1’s turn");
});

browserTest("two tabs of one browser take one seat between them", async () => {
  const ada = await server.create({ rules: "dungeon", seats: [HUMAN, HUMAN, HUMAN] });
  // With a socket, Ada stays the host however long the tabs take.
  await server.greeted(ada);
  const first = await visit(ada.first.url);
  const second = await first.context().newPage();
  await second.goto(ada.first.url);
  await button(second, "Take a seat").waitFor();
  await press(first, "Take a seat");
  for (const tab of [first, second]) await seesStatus(tab, "You have a seat");
  expect((await ada.read()).seats.map(({ taken }) => taken)).toEqual([true, true, false]);
});

browserTest(
  "at a shared screen a double click is one move, and a rematch's settings swap who opens",
  async () => {
    const page = await visit("/new/sticks");
    await page.getByRole("radio", { name: "at this screen" }).check();
    await press(page, "Start the game");
    await button(page, "Take 3").dblclick({ delay: 50 });
    await press(page, "Give up");
    await press(page, "Yes, give up");
    await seesStatus(page, "Player 2 gave up");
    await press(page, "Settings…");
    expect(await page.getByRole("radio", { name: "Player 2" }).isChecked()).toBe(true);
  },
);

browserTest("Space is the board's again once a move is made", async () => {
  const page = await playDungeon();
  await press(page, "Restart…");
  await press(page, "Cancel");
  for (const key of ["ArrowUp", "Space"]) await page.keyboard.press(key);
  expect(await page.getByRole("dialog").count()).toBe(0);
});

browserTest("on a phone, the outcome comes into view", async () => {
  const page = await playDungeon({ viewport: { width: 375, height: 600 } });
  await page.locator(".how-to-play").scrollIntoViewIfNeeded();
  await press(page, "Give up");
  await press(page, "Yes, give up");
  await sees(page, ".status", "Round over");
  await expect.poll(() => isOnScreen(button(page, "Play again"))).toBe(true);
});

browserTest("on a phone on its side, the gold and the buttons are both in view", async () => {
  const page = await playDungeon({ viewport: { width: 844, height: 390 } });
  for (const part of [".purse", ".pad"])
    expect(await isOnScreen(page.locator(part)), part).toBe(true);
});
