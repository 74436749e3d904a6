// A move that has been shown is delivered, or its loss is told.
import { expect } from "vitest";
import { RESIGN } from "../support/actions.ts";
import { browserTest, choose, press, sees, seesStatus, useBrowser } from "../support/browser.ts";
import { network } from "../support/network.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

async function visitOnLine(target) {
  const line = network({ allowsSockets: true });
  const page = await visit(target, { prepare: line.prepare, failing: /ERR_FAILED|409/ });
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
  return { ...tab, grace };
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
