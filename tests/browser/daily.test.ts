import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, expect } from "vitest";
import { DAY_MS, dayOf } from "../../shared/dungeon/generate/days.ts";
import { freshMap } from "../../shared/dungeon/generate/fresh.ts";
import { neighbour } from "../../shared/dungeon/grid.ts";
import { stepTowards } from "../../shared/dungeon/view/paths.ts";
import { steps } from "../support/actions.ts";
import { audit, SMALL } from "../support/audit.ts";
import {
  browserTest,
  button,
  choose,
  fillStorage,
  PHONE,
  press,
  sees,
  seesStatus,
  seesUncovered,
  useBrowser,
} from "../support/browser.ts";
import { makeRoom } from "../support/room.ts";
import { joinAs } from "../support/room-pages.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

// The server keeps the real time, so no test may begin just before midnight.
const LONGEST_TEST_MS = 60_000;
beforeEach(async () => {
  const left = DAY_MS - (Date.now() % DAY_MS);
  if (left < LONGEST_TEST_MS) await sleep(left + 1000);
}, 2 * LONGEST_TEST_MS);

const today = () => dayOf(Date.now());
const gameOf = (page) => page.url().split("/").at(-1);
const tile = (page) => page.getByRole("button", { name: "The day’s dungeon" });
const goHome = (page) => page.getByRole("link", { name: "Parlour" }).click();
const figures = (page) => page.locator(".day-result dd").allTextContents();

/** A browser that already holds these values. */
const holding = (values) => (page) =>
  page.addInitScript((values) => {
    for (const [name, value] of Object.entries(values))
      if (!localStorage.getItem(`parlour.1.${name}`))
        localStorage.setItem(`parlour.1.${name}`, value);
  }, values);

/** To the nearest gold until there is enough, and then out. */
function winningRoute() {
  const { map, start } = freshMap("daily", { now: Date.now });
  let [{ rows }, at, gold, route] = [map, start, 0, ""];
  for (;;) {
    const [x, y] = at;
    if (gold >= map.win && rows[y][x] === "E") return route;
    if (gold < map.win && rows[y][x] === "G") {
      rows = rows.with(y, `${rows[y].slice(0, x)}.${rows[y].slice(x + 1)}`);
      route += "*";
      gold++;
    } else {
      const way = stepTowards({ left: 0, top: 0, rows }, at, [gold < map.win ? "G" : "E"]);
      route += way;
      at = neighbour(at, way);
    }
  }
}

/** Wins a game of this browser's over HTTP, and gives the moves that it took. */
async function win(page, id = gameOf(page)) {
  const token = await page.evaluate((id) => localStorage.getItem(`parlour.1.seats.${id}`), id);
  const route = winningRoute();
  for (const run of route.match(/.{1,60}/g))
    expect((await server.seat({ id, token }).send({ actions: steps(run) })).status).toBe(200);
  return route.replaceAll("*", "").length;
}

async function giveUp(page) {
  await press(page, "Give up");
  await press(page, "Yes, give up");
}

const seesFirstTry = (page) => sees(page, ".aside-note", "this first try counts");

browserTest("a first try is begun, left, taken up again, won and shared", async () => {
  const prepare = holding({ "daily.wins": `${today() - 2} ${today() - 1}` });
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visit("/", { ...PHONE, prepare, permissions });
  await tile(page).dblclick();
  await seesFirstTry(page);
  const game = page.url();
  await page.goBack();
  await sees(page, ".today", "Unfinished: go back to it · Streak: 2 days");
  await tile(page).click();
  await page.waitForURL(game);

  const moves = await win(page);
  await sees(page, ".day-result", `Today: out in ${moves} moves`);
  const [par] = /\d+/.exec(await page.locator(".par").textContent());
  expect(await figures(page)).toEqual([String(moves), par, "3", "3"]);
  await sees(page, ".day-result", /The next dungeon comes in \d+ (hour|minute)/);
  await press(page, "Copy result");
  await button(page, "Copied").waitFor();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    `Parlour dungeon ${new Date().toISOString().slice(0, 10)}`,
    expect.stringMatching(new RegExp(`^[🟩⬛]{5} Out in ${moves} moves$`, "u")),
    "🔥 3 days in a row",
    `${server.origin}/daily`,
  ]);
  await button(page, "Beat my run").waitFor();
  await audit(page, "The day's end");

  await press(page, "Play again");
  await sees(page, ".aside-note", `Practice. Your first try counts: out in ${moves} moves.`);
  await giveUp(page);
  await goHome(page);
  await sees(page, ".today", `Out in ${moves} moves · Streak: 3 days`);
  await tile(page).click();
  await sees(page, "h1", "The day’s dungeon");
  await audit(page, "The day's page");
  await press(page, "Beat my run");
  await page.getByLabel("Link to beat my run").waitFor();
});

browserTest("a restart onto the day's map begins its try, and another ends it", async () => {
  const prepare = holding({ "daily.wins": `${today() - 1}` });
  const page = await visit(await server.create({ rules: "dungeon" }), { prepare });
  for (const map of ["Map of the day", "A random map"]) {
    await press(page, "Restart…");
    await choose(page, map);
    await press(page, "Start it");
    await sees(page, "h1", map);
    if (map === "Map of the day") await seesFirstTry(page);
  }
  await page.goto(`${server.origin}/daily`);
  await sees(page, ".day-result", "Today: still inside after 0 moves");
  expect(await figures(page)).toEqual(["0", expect.stringMatching(/^\d+$/), "0", "1"]);
  expect(await button(page, "Beat my run").count()).toBe(0);
  await press(page, "Practise it");
  await seesStatus(page, "Your move");
  await win(page);
  await seesStatus(page, "You win");
  await sees(page, ".aside-note", "Practice. Your first try counts: still inside after 0 moves.");
});

browserTest("tabs share one try, which counts even if it ends with no page open", async () => {
  const page = await visit("/new/dungeon");
  await choose(page, "Map of the day");
  await press(page, "Start the game");
  await seesFirstTry(page);
  const id = gameOf(page);
  const other = await page.context().newPage();
  await other.goto(`${server.origin}/daily`);
  await other.waitForURL(page.url());
  await other.goto(`${server.origin}/new/dungeon`);
  await choose(other, "Map of the day");
  await press(other, "Start the game");
  await sees(other, ".aside-note", /Practice.*Go back to it/);

  await page.close();
  const moves = await win(other, id);
  await goHome(other);
  await sees(other, ".today", `Out in ${moves} moves · Streak: 1 day`);
});

browserTest(
  "a room's attempt on the day's map is a first try too, unless it is closed",
  async () => {
    const owner = await makeRoom(server);
    const ada = await owner.join("Ada");
    const request = { rules: "dungeon", options: { map: "daily" } };
    const [closed, open] = [await owner.set(request), await owner.set(request)];
    const [stopped, played] = [await ada.attempt(closed), await ada.attempt(open)];
    const page = await visit(stopped, {
      prepare: holding({ [`seats.${played.id}`]: played.token }),
    });
    const tries = () => page.evaluate(() => localStorage.getItem("parlour.1.daily.tries"));
    await expect.poll(tries).toContain(stopped.id);
    await owner.act({ type: "close", challenge: closed });
    await expect.poll(tries).toBe("");

    await page.goto(played.first.url);
    const moves = await win(page);
    await expect.poll(() => figures(page)).toEqual([String(moves), "?", "1", "1"]);
    await owner.act({ type: "close", challenge: open });
    await sees(page, ".day-result", /Par\d+/);
  },
);

browserTest("the day is the server's, whatever the device's clock says", async () => {
  const held = holding({
    "daily.tries": `${today() - 1},gone,1,won,80,50`,
    "daily.wins": `${today() - 1}`,
  });
  const prepare = async (page) => {
    await held(page);
    await page.clock.setSystemTime(Date.now() - DAY_MS);
  };
  const page = await visit("/", { prepare });
  await sees(page, ".today", "Not played yet today · Streak: 1 day");
  await tile(page).click();
  await seesFirstTry(page);
  await win(page);
  await sees(page, ".day-result", /Today: out in.*Streak2/);
});

browserTest("a try that runs past midnight counts for its own day", async () => {
  const page = await visit("/daily");
  await seesFirstTry(page);
  await page.clock.setSystemTime(Date.now() + DAY_MS);
  await win(page);
  await sees(page, ".day-result", `${new Date().toISOString().slice(0, 10)}: out in`);
  await sees(page, ".day-result", /Streak1.*Play today’s dungeon/);
});

browserTest("damaged storage, and a try whose game has expired, give a new try", async () => {
  const tries = `{"x": ${today()},${"0".repeat(20)},1 null`;
  const prepare = holding({ "daily.tries": tries, "daily.wins": "[object Object]" });
  const page = await visit("/daily", { prepare, failing: /404/ });
  await seesFirstTry(page);
});

/** Ada, in a try at the day's map that her class was set. */
async function tryInClass() {
  const owner = await makeRoom(server);
  const challenge = await owner.set({ rules: "dungeon", options: { map: "daily" } });
  const page = await visit(`/r/${owner.id}`);
  await joinAs(page, "Ada");
  await press(page, "Play");
  await expect.poll(() => page.evaluate(() => localStorage["parlour.1.daily.tries"])).toBeTruthy();
  return { owner, challenge, page };
}

browserTest("a try in a class gets its par once the challenge is closed", async () => {
  const { owner, challenge, page } = await tryInClass();
  const game = `/api/games/${gameOf(page)}`;
  await giveUp(page);
  await page.goto(`${server.origin}/daily`);
  await expect.poll(async () => (await figures(page))[1]).toBe("?");
  await owner.act({ type: "close", challenge });
  await expect.poll(async () => (await server.call(game)).body.reveal).not.toBe(null);
  await page.reload();
  await expect.poll(async () => (await figures(page))[1]).toMatch(/^\d+$/);
});

browserTest("the next pupil at a shared computer has a first try of their own", async () => {
  const { page } = await tryInClass();
  await page.goBack();
  await press(page, "This is not me");
  await press(page, "Yes, somebody else");
  await page.getByLabel("Your name").waitFor();
  await page.goto(`${server.origin}/daily`);
  await seesFirstTry(page);
  await seesStatus(page, "Your move");
});

browserTest(
  "with storage full, the try outlasts a reload, and its end says what will not last",
  async () => {
    const page = await visit("/daily", { prepare: fillStorage });
    await seesFirstTry(page);
    await giveUp(page);
    await sees(page, ".day-result", "your streak will go with this tab");
    await press(page, "Play again");
    await sees(page, ".aside-note", "Practice");
    await page.reload();
    await sees(page, ".aside-note", "Practice");
  },
);

browserTest(
  "a small phone's first screen has the day's dungeon, and the ways into rooms",
  async () => {
    const page = await visit("/", { ...PHONE, viewport: SMALL });
    const link = (name) => page.getByRole("link", { name });
    for (const offer of [tile(page), link("Join a room"), link("Make a room")])
      await seesUncovered(offer);
    await link("Join a room").click();
    await page.waitForURL("**/join");
    await page.goBack();
    await link("Make a room").click();
    await page.waitForURL("**/teach");
  },
);
