import { expect } from "vitest";
import { EXIT, LOOK, RESIGN, steps } from "../support/actions.ts";
import { audit } from "../support/audit.ts";
import {
  browserTest,
  button,
  PHONE,
  press,
  sees,
  seesStatus,
  useBrowser,
} from "../support/browser.ts";
import { CORRIDOR, makeRoom, TWO_PEBBLES, winCorridor } from "../support/room.ts";
import { joinAs } from "../support/room-pages.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

const PAIRS = { kind: "pairs", rules: "sticks", settings: { clock: 3600 } };
const link = (page, name) => page.getByRole("link", { name, exact: true });
const wholeMap = (page) => page.getByRole("img", { name: /^The whole map/ });
const seesResult = (page, text) => sees(page, ".after-game", text);

/** Opens a path in a browser that has this token for the room, and these seats. */
function visitAs({ id, token }, path, seats = [], profile = {}) {
  const values = [
    ["rooms", id],
    [`room.${id}`, token],
    ...seats.map((seat) => [`seats.${seat.id}`, seat.token]),
  ];
  const prepare = (page) =>
    page.addInitScript((values) => {
      if (localStorage.length > 0) return;
      for (const [name, value] of values) localStorage.setItem(`parlour.1.${name}`, value);
    }, values);
  return visit(path, { ...profile, prepare });
}

/** Ada, on the page of her first attempt. */
async function attempting(request, profile) {
  const owner = await makeRoom(server, { title: "<b>Year 9</b>" });
  const ada = await owner.join("Ada");
  const challenge = await owner.set(request);
  const seat = await ada.attempt(challenge);
  const page = await visitAs(ada, `/g/${seat.id}`, [seat], profile);
  await sees(page, ".room-bar", "<b>Year 9</b>");
  const close = () => owner.act({ type: "close", challenge });
  return { owner, ada, challenge, seat, page, close };
}

browserTest("an attempt can only be played, and its map waits for the close", async () => {
  const { owner, ada, challenge, seat, page, close } = await attempting(CORRIDOR, PHONE);
  await winCorridor(await (await owner.join("Grace")).attempt(challenge));
  const controls = page.locator(".game-aside > :not(.console) :is(button, input, a)");
  expect(await controls.allTextContents()).toEqual(["Give up"]);
  await audit(page, "An attempt");
  await winCorridor(seat, 1);
  await seesResult(page, "This game counts: Out in 4 moves. Place 2 of 2 so far.");
  await seesResult(page, "The whole map and the replay come when the teacher closes");
  expect(await page.locator(".status :is(button, a), .par").count()).toBe(0);
  expect(await wholeMap(page).or(link(page, "Replay")).count()).toBe(0);
  expect(await button(page, "Beat my run").count()).toBe(0);
  await audit(page, "A sealed attempt's end");

  await link(page, "Back to the room").click();
  await page.waitForURL(`**/r/${ada.id}`);
  await page.goBack();
  await owner.act({ type: "configure", hidesResults: true });
  await seesResult(page, /Out in 4 moves\.The whole/);
  await close();
  await wholeMap(page).waitFor();
  await sees(page, ".par", "Par: 2 moves");
  await link(page, "Replay").click();
  await sees(page, "h1", "Replay");
});

browserTest.each([
  ["first", "This is practice. Your first try counts: Out in 4 moves."],
  ["best", "This game counts: Out in 2 moves."],
])("a second, better attempt when the %s counts", async (counts, words) => {
  const owner = await makeRoom(server);
  const ada = await owner.join("Ada");
  const challenge = await owner.set({ ...CORRIDOR, counts });
  await winCorridor(await ada.attempt(challenge), 1);
  const seat = await winCorridor(await ada.attempt(challenge));
  await seesResult(await visitAs(ada, `/g/${seat.id}`, [seat]), words);
});

browserTest.each([
  ["arena", [RESIGN], ".dungeon-board"],
  ["chase", [LOOK, ...steps("E*E"), EXIT], ".chase-board"],
])("the %s shows only what was seen until the seal lifts", async (variant, actions, board) => {
  const options = { ...CORRIDOR.options, variant };
  const { seat, page, close } = await attempting({ ...CORRIDOR, options });
  await seat.send({ actions });
  await seesResult(page, "This game counts");
  await page.locator(`${board} canvas`).waitFor();
  expect(await wholeMap(page).count()).toBe(0);
  const watcher = await visit(`/g/${seat.id}`);
  await sees(watcher, ".darkness", "when the challenge closes");
  await sees(watcher, ".room-bar", "<b>Year 9</b>");
  await close();
  for (const each of [page, watcher]) await wholeMap(each).waitFor();
});

browserTest("a heap challenge has no hint and no review, unless it allows hints", async () => {
  const options = { ...TWO_PEBBLES.options, first: 0 };
  const heap = { ...TWO_PEBBLES, options, seats: [HUMAN, bot("perfect")] };
  const { page, close } = await attempting(heap);
  await button(page, "Take 1").waitFor();
  expect(await button(page, "Hint").count()).toBe(0);
  await press(page, "Take 1");
  await seesResult(page, /This game counts: Lost.*The replay comes/);
  expect(await page.locator(".tutor").count()).toBe(0);
  await close();
  await sees(page, ".tutor", "Review");

  const helped = await attempting({ ...heap, settings: { hints: true } });
  await press(helped.page, "Hint");
  await helped.page.locator(".tutor").waitFor();
});

browserTest("a close in mid-game is put in words", async () => {
  const { page, close } = await attempting(CORRIDOR);
  await close();
  await seesResult(page, "The teacher closed this challenge before the game was over");
});

const failing = /40[134]|WebSocket/;

browserTest.each([
  [
    "removed",
    ({ owner, ada }) => owner.act({ type: "remove", member: ada.you }),
    "has removed you",
  ],
  ["whose room is deleted", ({ owner }) => owner.ask("/delete", {}), "Its owner has deleted it"],
])("a pupil %s in mid-game is told so, after a reload too", async (_, act, words) => {
  const attempt = await attempting(CORRIDOR, { failing });
  await act(attempt);
  await sees(attempt.page, "main", words);
  await attempt.page.reload();
  await sees(attempt.page, ".message-page", words);
  await audit(attempt.page, "An attempt that is gone");
});

browserTest("one of a pair who is removed is told so, and the other wins", async () => {
  const owner = await makeRoom(server);
  const members = [await owner.join("Ada"), await owner.join("Grace")];
  await owner.set(PAIRS);
  const pages = [];
  for (const member of members) {
    pages.push(await visitAs(member, `/r/${owner.id}`, [], { failing }));
    await seesStatus(pages.at(-1), "turn");
  }
  await owner.act({ type: "remove", member: members[0].you });
  await sees(pages[0], "main", "You are no longer in this room");
  await seesResult(pages[1], "This game counts: Beat");
});

browserTest("pairing takes a pupil from a dungeon once, and the dungeon waits", async () => {
  const { owner, seat, page } = await attempting(CORRIDOR);
  await owner.set(PAIRS);
  await sees(page, "h1", "Sticks");
  await press(page, "Give up");
  await press(page, "Yes, give up");
  await seesResult(page, /Your unfinished game of .* waits for you in the room/);
  await page.goBack();
  await sees(page, ".room-bar", "Corridor");
  await winCorridor(seat);
  await seesResult(page, "This game counts: Out in 2 moves.");
});

browserTest("pairing takes a pupil from a replay", async () => {
  const { owner, seat, page, close } = await attempting(CORRIDOR);
  await winCorridor(seat);
  await close();
  await link(page, "Replay").click();
  await sees(page, "h1", "Replay");
  await owner.set(PAIRS);
  await sees(page, "h1", "Sticks");
});

browserTest("an old game's tab goes to the pair of whoever has the browser now", async () => {
  const { owner, page } = await attempting(CORRIDOR);
  const tab = await page.context().newPage();
  await tab.goto(`${server.origin}/r/${owner.id}`);
  await press(tab, "This is not me");
  await press(tab, "Yes, somebody else");
  await joinAs(tab, "Grace");
  await sees(tab, ".room-self", "You are Grace");
  await tab.close();
  await owner.set(PAIRS);
  await sees(page, ".players", /Grace\s*you/);
});

browserTest("pairing waits for a game with a clock to end, and for a hidden tab", async () => {
  const { owner, seat, page } = await attempting({ ...CORRIDOR, settings: { clock: 3600 } }, PHONE);
  const show = (isShown) =>
    page.evaluate((isShown) => {
      Object.defineProperty(document, "hidden", { value: !isShown, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, isShown);
  const pairs = await owner.set(PAIRS);
  await sees(page, ".aside-note", "You have a new opponent");
  await audit(page, "An attempt that another waits for");
  await show(false);
  await winCorridor(seat);
  await button(page, "Go now").waitFor({ state: "detached" });
  await expect.poll(() => page.title()).toMatch("Your game is ready");
  expect((await owner.challenge(pairs)).playing).toEqual([]);
  await show(true);
  await sees(page, "h1", "Sticks");
});

browserTest("a sealed replay opens for the owner alone", async () => {
  const { owner, seat, page } = await attempting(CORRIDOR, { failing });
  await winCorridor(seat);
  const path = `/g/${seat.id}/replay`;
  await page.goto(server.origin + path);
  for (const other of [page, await visit(path, { failing })])
    await sees(other, "main", "It opens when the teacher closes the challenge");
  await audit(page, "A sealed replay");
  const teacher = await visitAs(owner, path, [], PHONE);
  await sees(teacher, ".room-bar", "Only you can see this replay");
  await audit(teacher, "A sealed replay, for the owner");
  await link(teacher, "Back to the room").click();
  await teacher.waitForURL(`**/r/${owner.id}`);
});

browserTest(
  "the home page has the room, and of its attempts only the latest that goes on",
  async () => {
    const owner = await makeRoom(server, { title: "Year 9" });
    const ada = await owner.join("Ada");
    const seats = [];
    for (let count = 0; count < 3; count++)
      seats.push(await ada.attempt(await owner.set(CORRIDOR)));
    await winCorridor(seats[2]);
    const page = await visitAs(ada, "/", seats, PHONE);
    for (const { id } of seats) {
      await page.goto(`${server.origin}/g/${id}`);
      await sees(page, ".room-bar", "Year 9");
    }
    await link(page, "Parlour").click();
    await sees(page, ".your-games a", /^Dungeon of DooomYour move · in a room$/);
    expect(await page.locator(".your-games a").getAttribute("href")).toBe(`/g/${seats[1].id}`);
    await sees(page, ".your-rooms", "Year 9");
    await audit(page, "The home page of a pupil");
    await page.locator(".your-rooms a").click();
    await page.waitForURL(`**/r/${owner.id}`);
  },
);
