import { expect } from "vitest";
import { RESIGN, take } from "../support/actions.ts";
import {
  browserTest,
  button,
  choose,
  PHONE,
  press,
  sees,
  seesStatus,
  useBrowser,
} from "../support/browser.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

const seesHeap = (page, count) => sees(page, ".heap-count", new RegExp(`^${count} `));

async function start(rules, { opponent, heap, most, opens, ...profile }) {
  const page = await visit(`/new/${rules}`, profile);
  await choose(page, opponent);
  if (heap) await page.getByLabel("Heap of").fill(heap);
  if (most) await page.getByLabel("Most per move").fill(most);
  if (opens) await choose(page, opens);
  await press(page, "Start the game");
  return page;
}

browserTest("Pebbles is won against Hard, by picking pebbles with a finger", async () => {
  const page = await start("pebbles", { opponent: "Hard", heap: "8", opens: /^You$/, ...PHONE });
  for (const heap of [8, 5, 2]) {
    await seesHeap(page, heap);
    await seesStatus(page, "Your turn");
    for (const index of [0, 1]) await page.locator("button.slot").nth(index).tap();
    await button(page, "Take 2").tap();
  }
  await seesStatus(page, "You win! You took the last pebble.");
  await sees(page, ".moves li", /You took 20 left\n.*Perfect took 12 left/);
});

browserTest("Sticks is lost against Hard by keyboard, and in the rematch Hard opens", async () => {
  const page = await start("sticks", { opponent: "Hard" });
  for (const heap of [21, 17, 13, 9, 5, 1]) {
    await seesHeap(page, heap);
    await seesStatus(page, "Your turn");
    await page.keyboard.press("1");
  }
  await seesStatus(page, "Perfect wins You took the last stick.");
  await press(page, "Rematch");
  await sees(page, ".last-move", "Perfect took 1 stick");
  await seesHeap(page, 20);
});

browserTest("a digit that is no take says what may be taken, and is not listed", async () => {
  const page = await start("sticks", { opponent: "Hard" });
  await seesStatus(page, "Your turn");
  for (const digit of "409") {
    await page.keyboard.press(digit);
    await sees(page, ".heap .notice", `You can take 1 to 3 sticks, not ${digit}.`);
  }
  await seesHeap(page, 21);
  await page.keyboard.press("?");
  await sees(page, ".keys div", /^Take that many123$/m);
  expect(await page.locator(".keys kbd").allTextContents()).not.toContain("4");
});

browserTest("the heap is seen after the player's move and before the bot's", async () => {
  const page = await start("sticks", { opponent: "Hard" });
  await seesHeap(page, 21);
  await page.locator(".heap-count").evaluate((count) => {
    window.heaps = [];
    new MutationObserver(() => window.heaps.push(count.textContent)).observe(count, {
      subtree: true,
      characterData: true,
    });
  });
  await press(page, "Take 1");
  await seesHeap(page, 17);
  expect(await page.evaluate(() => window.heaps)).toEqual(["20 sticks left", "17 sticks left"]);
});

browserTest("two profiles finish a game through one link, while a third watches", async () => {
  const ada = await start("sticks", {
    opponent: "by link",
    heap: "5",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(ada, "Copy link");
  await seesStatus(ada, "Copied");
  const link = await ada.evaluate(() => navigator.clipboard.readText());
  const [grace, watcher] = [await visit(link), await visit(link)];
  await seesHeap(watcher, 5);
  await grace.getByLabel("Your name").fill("<b>Grace</b>");
  await press(grace, "Take a seat");

  await press(ada, "Take 2");
  await seesHeap(grace, 3);
  await grace.reload();
  await press(grace, "Take 2");
  await seesHeap(watcher, 1);
  expect(await button(watcher, "Take 1").count()).toBe(0);
  await press(ada, "Take 1");
  await seesStatus(grace, "You win!");
  for (const page of [ada, watcher]) await seesStatus(page, "<b>Grace</b> wins");

  await press(ada, "Rematch");
  await seesStatus(grace, "Player 1 asks for a rematch: 5 sticks, up to 3 a move; you open.");
  await press(grace, "Accept");
  await seesStatus(grace, "Your turn");
});

browserTest("friends share a screen, by arrow keys, and restart with new settings", async () => {
  const page = await start("pebbles", { opponent: "at this screen", heap: "3", opens: /^You$/ });
  await seesStatus(page, "Player 1’s turn");
  await button(page, "pebble 1").focus();
  for (const key of ["ArrowRight", "Space", "1"]) await page.keyboard.press(key);
  await seesStatus(page, "Player 2’s turn");
  expect(await button(page, "pebble 2").count()).toBe(0);
  await press(page, "Give up");
  await press(page, "Yes, give up");
  await seesStatus(page, "Player 1 wins Player 2 gave up.");
  await press(page, "Settings…");
  await page.getByLabel("Heap of").fill("9");
  await press(page, "Start it");
  await seesHeap(page, 9);
});

browserTest("a mistake is explained beside its cause, on a heap of four billion too", async () => {
  const page = await start("pebbles", {
    opponent: "Easy",
    heap: "0",
    most: "1000",
    opens: /^You$/,
  });
  await sees(page, ".field-pair .notice", "Give a whole number from 1 to 4,294,967,295.");
  await page.getByLabel("Heap of").fill("4,000,000,000");
  await press(page, "Start the game");
  for (const [typed, message] of [
    ["1001", "You can take 1 to 1,000 pebbles, not 1,001."],
    ["1.5", "Type a whole number: you can take 1 to 1,000 pebbles."],
  ]) {
    await page.getByLabel("How many to take").fill(typed);
    await page.keyboard.press("Enter");
    await sees(page, ".heap .notice", message);
  }
  await page.getByLabel("How many to take").fill("1000");
  await press(page, "Take");
  await sees(page, ".moves", "You took 1,0003,999,999,000 left");

  await sees(page, ".last-move", "Random took");
  const rows = await page
    .locator(".piles p")
    .evaluateAll((rows) => rows.map((row) => row.querySelectorAll("svg").length));
  const drawn = rows.reduce((total, count) => total * 10 + count);
  await seesHeap(page, drawn.toLocaleString("en"));
});

browserTest(
  "the tutor hints, marks the slip, and offers the other seat of a round that was lost anyway",
  async () => {
    const page = await start("sticks", { opponent: "Hard", heap: "5" });
    await press(page, "Hint");
    await sees(page, ".tutor", "No move wins from here");
    await sees(page, ".pattern .lost", "1\n5\n9");
    await press(page, "Take 1");
    await seesHeap(page, 1);
    await press(page, "Take 1");
    await sees(page, ".tutor", "This round was lost from the start");
    await press(page, "Play the other seat");
    await sees(page, ".last-move", "Perfect took 1 stick");
    await press(page, "Hint");
    await sees(page, ".tutor", "Take 3. That leaves 1");
    await press(page, "Take 1");
    await seesHeap(page, 1);
    await press(page, "Take 1");
    await sees(page, ".tutor", "Move 2 threw the win away: you took 1 of 4. Taking 3");
    await sees(page, ".slip", /^A slip: 3 would have won$/);
  },
);

browserTest(
  "between people, hints are on only if the game was set up so; the pattern fits any K",
  async () => {
    const plain = await start("sticks", { opponent: "at this screen" });
    await seesHeap(plain, 21);
    expect(await button(plain, "Hint").count()).toBe(0);

    const page = await visit("/new/sticks");
    await choose(page, "at this screen");
    await page.getByLabel("Heap of").fill("4000000000");
    await page.getByLabel("Most per move").fill("999999");
    await page.getByLabel("Hints between people").check();
    await press(page, "Start the game");
    await press(page, "Hint");
    await sees(page, ".pattern .lost", "1\n1,000,001\n⋮\n3,998,000,001\n3,999,000,001");
    await sees(page, ".pattern [aria-current]", "4,000,000,000");
  },
);

browserTest(
  "a finished round opens as it ended, though the bot's opening was its only move",
  async () => {
    const seats = [HUMAN, bot("perfect")];
    const ada = await server.create({ rules: "sticks", options: { first: 1 }, seats });
    await ada.send({ actions: [RESIGN] });
    const prepare = (page) =>
      page.addInitScript(() => {
        window.headlines = new Set();
        new MutationObserver(() => {
          const headline = document.querySelector(".status strong");
          if (headline) window.headlines.add(headline.textContent);
        }).observe(document, { subtree: true, childList: true, characterData: true });
      });
    const page = await visit(ada, { prepare });
    await seesStatus(page, "Perfect wins");
    expect(await page.evaluate(() => [...window.headlines])).toEqual(["Perfect wins"]);
  },
);

browserTest(
  "the moves have the numbers that the review uses, and a list that is cut says so",
  async () => {
    const options = { count: 402, maxTake: 3, first: 0 };
    const ada = await server.create({ rules: "sticks", options, seats: [HUMAN, bot("perfect")] });
    const page = await visit(ada);
    await ada.send({ actions: [take(2)] });
    await sees(page, ".moves li", /^Move 2.*Perfect took 3.*\nMove 1.*You took 2/);
    expect(await page.getByText("The latest").count()).toBe(0);
    for (const half of [25, 26]) await ada.send({ actions: Array(half).fill(take(1)) });
    await ada.send({ actions: [RESIGN] });
    await sees(page, ".tutor", "Move 1 threw the win away");
    await sees(page, ".moves li", /^Move 104.*(\n.*){98}\nMove 5.*$/);
    await page.getByText("The latest 100 of 104.").waitFor();
  },
);

browserTest("at a shared screen, a double click is one move", async () => {
  const page = await start("sticks", { opponent: "at this screen" });
  await button(page, "Take 1").dblclick();
  await press(page, "Take 2");
  await sees(page, ".moves li", /^Move 2.*took 2.*\nMove 1.*took 1.*$/);
});
