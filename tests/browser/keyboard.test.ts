import { expect } from "vitest";
import { browserTest, sees, seesStatus, useBrowser } from "../support/browser.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

// No test here uses the mouse, or puts the focus anywhere but by keys.

const server = useServer();
const visit = useBrowser(server);

const focused = (page) =>
  page.evaluate(() => {
    const { activeElement: element } = document;
    if (element === document.body) return "nothing";
    const ring = element.matches("[role=application]")
      ? getComputedStyle(element.parentElement, "::after").borderStyle
      : getComputedStyle(element).outlineStyle;
    return ring === "none" ? "unseen" : (element.ariaLabel ?? element.textContent);
  });

async function tabTo(page, name) {
  for (let tabs = 0; (await focused(page)) !== name; tabs++) {
    expect(tabs, `Tabs to ${name}`).toBeLessThan(60);
    expect(await focused(page)).not.toBe("unseen");
    await page.keyboard.press("Tab");
  }
}

async function activate(page, name) {
  await page.getByRole("button", { name, exact: true }).waitFor();
  await tabTo(page, name);
  await page.keyboard.press("Enter");
}

const statusOf = (page) => page.locator(".status [role=status]").first().textContent();

browserTest.each([
  ["Pebbles", "pebble"],
  ["Sticks", "stick"],
])(
  "%s is finished by keyboard, and the focus outlives each %s that it is on",
  async (title, piece) => {
    const page = await visit("/");
    await activate(page, `Play ${title}`);
    const most = piece === "stick" ? 3 : 2;
    for (;;) {
      await seesStatus(page, /Your turn|win/);
      if ((await statusOf(page)).includes("win")) break;
      await expect.poll(() => focused(page)).toMatch(piece);
      const left = Number.parseInt(await page.locator(".heap-count").textContent(), 10);
      const count = Math.min(most, left);
      await page.keyboard.press("Space");
      await page.keyboard.press(String(count));
      await sees(page, ".moves", `You took ${count}`);
    }
    await sees(page, ".last-move", /took \d \w+, which leaves 0\./);
    expect(await focused(page)).toMatch(`took the last ${piece}`);
    await page.keyboard.press("Tab");
    expect(await focused(page)).toBe("Rematch");
    await page.keyboard.press("Enter");
    await expect.poll(() => focused(page)).toMatch(`${piece} 1`);
  },
);

/** Plays by what a screen reader would say, and by nothing else. */
async function playByEar(page) {
  const KEYS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };
  const exchanges = () =>
    page.locator(".transcript p:last-of-type").evaluate((line) => {
      const isNew = !line.dataset.heard;
      line.dataset.heard = "yes";
      return isNew;
    });
  for (;;) {
    await seesStatus(page, /Your|win|over/);
    if (!(await statusOf(page)).includes("Your")) return;
    await page.keyboard.press("l");
    const heard = (await page.locator(".bearings, .purse").allTextContents()).join();
    const way = (to) => new RegExp(`nearest ${to} is [^,]*, starting (\\w+)`).exec(heard)?.[1];
    const next = way(heard.includes("Now find an exit") ? "exit" : "gold") ?? way("dark");
    await exchanges();
    await page.keyboard.press(heard.includes("Pick it up") ? "Space" : (KEYS[next] ?? "f"));
    await expect.poll(exchanges).toBe(true);
  }
}

browserTest("the dungeon is finished by keyboard, from its words alone", async () => {
  const page = await visit("/");
  await activate(page, "Play Dungeon of Dooom");
  await expect.poll(() => focused(page)).toMatch("The dungeon. Arrow keys move");
  await playByEar(page);
  expect(await focused(page)).toMatch("You win!");
  await activate(page, "Play again");
  await expect.poll(() => focused(page)).toMatch("The dungeon.");
});

browserTest(
  "the arena is finished by keyboard, with T walking to the gold and the exit",
  async () => {
    const options = {
      variant: "arena",
      mapText: `win 1\nE.G\n${"##.\n".repeat(2)}`,
      start: [0, 0],
    };
    const ada = await server.create({ rules: "dungeon", options, seats: [HUMAN, HUMAN] });
    await (await server.join(ada)).act({ type: "resign" });
    const page = await visit(ada);
    await seesStatus(page, "Your move");
    await page.keyboard.press("t");
    await sees(page, ".narrator", /You went 2 east.* Gold is here\. An exit is 2 west\./);
    await page.keyboard.press("Enter");
    await sees(page, ".narrator", "You have 1 of 1 gold.");
    await page.keyboard.press("t");
    await seesStatus(page, "You win!");
  },
);

browserTest("? lists the page's keys, and can keep letters to the board", async () => {
  const options = { variant: "arena", mapText: "win 1\n.......G.E", start: [0, 0] };
  const ada = await server.create({ rules: "dungeon", options, seats: [HUMAN, bot("random")] });
  const page = await visit(ada);
  await seesStatus(page, "Your turn");
  await tabTo(page, "Give up");
  await page.keyboard.press("?");
  await sees(page, ".keys div", /Move north↑W.*End the turnF.*Zoom in\+=/s);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await page.keyboard.press("Escape");
  await expect.poll(() => focused(page)).toBe("Give up");
  await page.keyboard.press("f");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("e");
  await sees(page, ".transcript kbd", /^MOVE N\nPICKUP$/);
});

browserTest(
  "the board comes into view with the focus, and a log that has it keeps the arrows",
  async () => {
    const page = await visit(await server.create({ rules: "dungeon" }), {
      viewport: { width: 720, height: 400 },
    });
    await seesStatus(page, "Your move");
    for (const key of ["c", "Shift+Tab", "ArrowUp"]) await page.keyboard.press(key);
    expect(await focused(page)).toBe("Commands and replies");
    for (const key of ["Tab", "Escape"]) await page.keyboard.press(key);
    expect((await page.getByRole("application").boundingBox()).y).toBeGreaterThanOrEqual(-1);
  },
);
