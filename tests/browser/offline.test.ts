// A move that has been shown is delivered, or its loss is told.
import { expect } from "vitest";
import { RESIGN, RESTART, take } from "../support/actions.ts";
import { browserTest, choose, press, sees, seesStatus, useBrowser } from "../support/browser.ts";
import { network } from "../support/network.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

async function visitOnLine(target) {
  const line = network({ allowsSockets: true });
  const page = await visit(target, { prepare: line.prepare, failing: /ERR_FAILED|40[19]/ });
  page.on("dialog", (dialog) => dialog.accept());
  return { line, page };
}

async function reloadThenReconnect({ line, page }) {
  await page.reload({ waitUntil: "networkidle" });
  await sees(page, "main", "cannot be reached");
  line.isCut = false;
  await page.reload();
}

async function friends() {
  const ada = await server.create({ rules: "sticks", seats: [HUMAN, HUMAN], name: "Ada" });
  const grace = await server.join(ada);
  const tab = await visitOnLine(ada);
  await tab.page.getByLabel("Message").waitFor();
  tab.line.isCut = true;
  return { ...tab, ada, grace };
}

const takes = ({ view }) => view.moves.map(({ seat, count }) => `${seat}:${count}`);

browserTest.each([
  ["", ({ line }) => Object.assign(line, { isCut: false })],
  [", across a reload too", reloadThenReconnect],
])(
  "two at one screen move in turn while offline, and every move arrives%s",
  async (_, reconnect) => {
    const { line, page } = await visitOnLine("/new/sticks");
    await choose(page, "at this screen");
    await press(page, "Start the game");
    await seesStatus(page, "Player 1’s turn");
    line.isCut = true;
    for (const count of [1, 2, 3, 1]) await press(page, `Take ${count}`);
    await sees(page, ".heap-count", "14 sticks");
    await reconnect({ line, page });
    const game = server.seat({ id: page.url().split("/").at(-1) });
    await expect.poll(async () => takes(await game.read())).toEqual(["0:1", "1:2", "0:3", "1:1"]);
    await sees(page, ".heap-count", "14 sticks");
  },
);

browserTest("a line of chat and a move show at once, and outlast a reload", async () => {
  const { line, page, grace } = await friends();
  await page.getByLabel("Message").fill("Tunnel");
  await press(page, "Send");
  await press(page, "Take 2");
  await sees(page, ".chat-log", "Tunnel Sending…");
  await sees(page, ".heap-count", "19 sticks");
  await reloadThenReconnect({ line, page });
  await sees(page, ".chat-log", /^1Ada Tunnel$/);
  await expect.poll(async () => takes(await grace.read())).toEqual(["0:2"]);
});

browserTest.each([
  ["", ({ line }) => Object.assign(line, { isCut: false })],
  [" after a reload", reloadThenReconnect],
])("a move that comes too late is said to be lost%s", async (_, reconnect) => {
  const { line, page, grace } = await friends();
  await press(page, "Take 2");
  await sees(page, ".trouble", "Offline");
  await grace.act(RESIGN);
  await reconnect({ line, page });
  await sees(
    page,
    ".aside-note",
    "A move waited for the connection, and did not count. This round is over.",
  );
});

browserTest("closing a tab whose move is still to be sent asks first", async () => {
  const { page } = await friends();
  await press(page, "Take 2");
  await sees(page, ".trouble", "Offline");
  await page.getByRole("link", { name: "Parlour" }).click();
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
});

browserTest("a move is still sent once its page has been left", async () => {
  const { line, page, grace } = await friends();
  await press(page, "Take 2");
  await page.getByRole("link", { name: "Parlour" }).click();
  await page.getByRole("region", { name: "Sticks" }).waitFor();
  line.isCut = false;
  await expect.poll(async () => takes(await grace.read())).toEqual(["0:2"]);
});

browserTest("a move that is lost while its page is left is told on coming back", async () => {
  const { line, page, grace } = await friends();
  await press(page, "Take 2");
  await sees(page, ".trouble", "Offline");
  await page.getByRole("link", { name: "Parlour" }).click();
  await grace.act(RESIGN);
  line.isCut = false;
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).toContain("loss");
  await page.goBack();
  await sees(page, ".aside-note", "did not count");
});

browserTest("a move that outlasts a reload is not played on a later heap", async () => {
  const { line, page, ada, grace } = await friends();
  await press(page, "Take 3");
  await sees(page, ".trouble", "Offline");
  for (const seat of [ada, grace]) await seat.act(take(1));
  await reloadThenReconnect({ line, page });
  await sees(page, ".aside-note", "did not count. The game had moved on.");
  expect(takes(await grace.read())).toEqual(["0:1", "1:1"]);
});

browserTest("a move whose seat has gone is not said to have failed", async () => {
  const { line, page, ada } = await friends();
  await press(page, "Take 3");
  await sees(page, ".trouble", "Offline");
  const { code } = (await server.call(`/api/games/${ada.id}/code`, { ...ada, body: {} })).body;
  await server.join(ada, { code });
  line.isCut = false;
  await sees(page, ".aside-note", "it may not have counted");
  expect(await page.locator("main").textContent()).not.toContain("token");
});

browserTest("Rematch does not accept an offer that was never shown", async () => {
  const { line, page, grace } = await friends();
  line.isCut = false;
  await grace.act(RESIGN);
  await seesStatus(page, "You win");
  line.isCut = true;
  await press(page, "Rematch");
  await grace.act({ ...RESTART, options: { count: 5 } });
  line.isCut = false;
  await seesStatus(page, "Waiting for Player 2");
  expect(await grace.read()).toMatchObject({ round: 1, proposal: { options: { count: 21 } } });
});
