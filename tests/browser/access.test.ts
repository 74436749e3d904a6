import { chat, RESIGN, RESTART, START, steps, take, WAIT } from "../support/actions.ts";
import { audit, SMALL } from "../support/audit.ts";
import {
  browserTest,
  choose,
  PHONE,
  press,
  sees,
  seesStatus,
  useBrowser,
} from "../support/browser.ts";
import { BULK } from "../support/long.ts";
import { CORRIDOR, makeRoom, TWO_PEBBLES, winCorridor } from "../support/room.ts";
import { joinAs, keyLink } from "../support/room-pages.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

const LONG_NAME = "W".repeat(32);

const open = (target, more) => visit(target, { ...PHONE, viewport: SMALL, ...more });

async function auditWhen(page, selector, text) {
  await sees(page, selector, text);
  await audit(page, text);
}

browserTest("the home page, the settings and a class's link", BULK, async () => {
  const page = await open(await server.create({ rules: "sticks" }));
  await seesStatus(page, "Your turn");
  await page.getByRole("link", { name: "Parlour" }).click();
  await auditWhen(page, ".your-games", "Your games");
  await page.keyboard.press("?");
  await auditWhen(page, "dialog", "List the keys");
  await page.goto(`${server.origin}/new/pebbles`);
  await page.getByLabel("Heap of").fill("0");
  await auditWhen(page, ".notice", "Give a whole number");
  await page.goto(`${server.origin}/new/dungeon`);
  await choose(page, "Your own map");
  await page.getByLabel("Map text").fill(`win 1\n${"#x.".repeat(30)}`);
  await auditWhen(page, "#map-verdict", "cannot be played");
  await choose(page, "The Cellar");
  await press(page, "Class link");
  await auditWhen(page, "h2", "A link for a class");
  await page.goto(await page.getByLabel("The class’s link").inputValue());
  await auditWhen(page, "form", "Start my game");
});

browserTest(
  "a heap game: played, hinted, restarted, lost, won, replayed, crowded and huge",
  BULK,
  async () => {
    const ada = await server.create({ rules: "sticks", seats: [HUMAN, bot("perfect")] });
    const page = await open(ada);
    await press(page, "Hint");
    await auditWhen(page, ".tutor", "No move wins");
    await press(page, "Restart…");
    await auditWhen(page, "dialog", "A new round");
    await press(page, "Cancel");
    await ada.send({ actions: Array(6).fill(take(1)) });
    await auditWhen(page, ".tutor", "lost from the start");
    await page.getByRole("link", { name: "Replay", exact: true }).click();
    await press(page, "To the end");
    await auditWhen(page, "h1", "Replay");
    await page.goBack();
    await ada.act({ type: "restart", options: { count: 2, first: 0 } });
    await ada.act(take(1));
    await auditWhen(page, ".status", "You win!");
    await ada.act({ type: "restart", options: { count: 42, first: 0 } });
    await auditWhen(page, ".heap-count", "42");
    await ada.act({ type: "restart", options: { count: 4294967295, maxTake: 4294967295 } });
    await auditWhen(page, ".piles", "1,000,000,000");
  },
);

browserTest(
  "a table: waiting, invited, full, in play with a clock and chat, and asked for a rematch",
  BULK,
  async () => {
    const settings = { clock: 86_400, waitForHost: true, open: true };
    const options = { variant: "arena", map: "armoury" };
    const ada = await server.create({
      rules: "dungeon",
      options,
      settings,
      seats: [HUMAN, HUMAN, HUMAN],
      name: LONG_NAME,
    });
    const [host, visitor] = [await open(ada), await open(ada.first.url)];
    await auditWhen(visitor, ".status", "invites you");
    const grace = await server.join(ada, { name: LONG_NAME });
    await host.locator(".qr").waitFor();
    await auditWhen(host, ".tools", "Add a bot");
    await press(host, "Hunter");
    await auditWhen(visitor, ".status", "The table is full");
    await ada.act(START);
    for (let line = 0; line < 6; line++) await grace.act(chat("W".repeat(100)));
    await host.getByText("Mute somebody").click();
    await press(host, "Move to another device");
    await auditWhen(host, ".code", /\w/);
    await auditWhen(visitor, ".status", "You are watching");
    await press(host, "Clock, chat and more…");
    await auditWhen(host, "dialog", "Clock for each turn");
    await press(host, "Cancel");
    await grace.act(RESTART);
    await auditWhen(host, ".proposal", "asks for a restart");
  },
);

browserTest("a race: in play, offline, in the dark, won and replayed", BULK, async () => {
  const options = { mapText: "win 1\n.G..E", start: [0, 0] };
  const ada = await server.create({ rules: "dungeon", options });
  const page = await open(ada, { failing: /ERR_INTERNET_DISCONNECTED/ });
  await seesStatus(page, "Your move");
  await page.keyboard.type(`${"w".repeat(9)}l`);
  await auditWhen(page, ".notice", "There is a wall");
  await auditWhen(await open(ada.first.url), ".darkness", "Only those inside");
  await page.context().setOffline(true);
  await auditWhen(page, ".trouble", "Offline");
  await page.context().setOffline(false);
  await ada.send({ actions: steps("E*EEE") });
  await auditWhen(page, ".par", "Par");
  await page.getByRole("link", { name: "Replay", exact: true }).click();
  await auditWhen(page, "main", "Through whose eyes");
  await ada.send({ actions: [RESTART] });
  await ada.act(RESIGN);
  await page.goBack();
  await auditWhen(page, ".status", "Round over");
});

browserTest(
  "the chase: its settings, the dark, a sighting, leaving, the end and the replay",
  BULK,
  async () => {
    await auditWhen(await open("/new/chase"), "form", "You play");
    const options = { variant: "chase", mapText: "win 1\nGE\n.." };
    const ada = await server.create({ rules: "dungeon", options, seats: [HUMAN, HUMAN] });
    const villain = await server.join(ada, { name: LONG_NAME });
    const page = await open(ada);
    await auditWhen(page, ".first-look", "Press Look");
    await press(page, "Look");
    await auditWhen(page, ".ages", "Villain: just now");
    await villain.act(WAIT);
    await seesStatus(page, "Your turn");
    await auditWhen(page, ".near", "Villain");
    await press(page, "Leave");
    await auditWhen(page, "dialog", "risk the round");
    await ada.act(RESIGN);
    await auditWhen(page, ".ending", "At their nearest");
    await page.getByRole("link", { name: "Replay", exact: true }).click();
    await auditWhen(page, ".gap-chart", "Nearest");
  },
);

browserTest("the ways into a room, and a pupil's page", BULK, async () => {
  const owner = await makeRoom(server, { title: "W".repeat(80) });
  const rival = await owner.join("שרה <b>");
  const page = await open("/join", { failing: /40[149]/ });
  await press(page, "Find the room");
  await auditWhen(page, ".notice", "A code has");
  await page.goto(`${server.origin}/r/${owner.id}`);
  await joinAs(page, "שרה <b>");
  await auditWhen(page, ".notice", "already called");
  await joinAs(page, LONG_NAME);
  await auditWhen(page, ".room-wait", "You’re in");
  const challenge = await owner.set(CORRIDOR);
  await winCorridor(await rival.attempt(challenge));
  await press(page, "Play");
  await press(page, "Give up");
  await press(page, "Yes, give up");
  await page.goBack();
  await auditWhen(page, ".own-result", "Place 2");
  await owner.act({ type: "close", challenge });
  await owner.set({ kind: "bot" });
  await auditWhen(page, "main", /Open the workshop.*Your replay/);
  await press(page, "This is not me");
  await auditWhen(page, "dialog", "somebody else");
  await page.goto(`${server.origin}/teach`);
  await auditWhen(page, "main", "Your rooms");
  await owner.ask("/delete", {});
  await page.goBack();
  await auditWhen(page, "h1", "No such room");
});

browserTest("the page of a room's owner, and its dialogs", BULK, async () => {
  const owner = await makeRoom(server, { title: "W".repeat(80) });
  const [ada] = [await owner.join(LONG_NAME), await owner.join("I"), await owner.join("שרה")];
  await owner.set({ kind: "pairs", ...TWO_PEBBLES });
  await winCorridor(await ada.attempt(await owner.set({ ...CORRIDOR, title: "W".repeat(80) })));
  const page = await open(keyLink(owner));
  await auditWhen(page, ".standings", "Out in");
  for (const [opener, text] of [
    ["Set a game", "This map is secret"],
    ["Pair everyone up", "The open round will close"],
    ["Set a lesson", "Take a step"],
    ["Show the link", "Keep it secret"],
    ["Delete the room", "cannot be undone"],
  ]) {
    await press(page, opener);
    await auditWhen(page, "dialog", text);
    await page.keyboard.press("Escape");
  }
  await press(page, LONG_NAME);
  await press(page, "Give their place back");
  await auditWhen(page, "dialog", "It works once");
});

browserTest("the editor, a map's page and a bot's", BULK, async () => {
  const page = await open("/editor");
  await press(page, "Share a link");
  await auditWhen(page, ".invitation", "link");
  await press(page, "Start from…");
  await auditWhen(page, "dialog", "The Cellar");
  await press(page, "The Pit");
  await press(page, "Play it");
  await auditWhen(page, "main", "Go alone");
  await page.getByRole("link", { name: "Let a bot try" }).click();
  await press(page, "Pause");
  await auditWhen(page, "h1", "Watch a bot");
  await page.goto(`${server.origin}/editor`);
  await page.getByLabel("Map text").fill(`name ${"W".repeat(80)}\n${"#x.".repeat(60)}`);
  await press(page, "Play it");
  await auditWhen(page, "#map-verdict", "cannot be played");
});

browserTest("the lab, its report, and the learner", BULK, async () => {
  const page = await open("/lab");
  await choose(page, /^10$/);
  await press(page, "Measure");
  await page.locator("svg.chart").first().waitFor({ timeout: 60_000 });
  await auditWhen(page, ".results", "Explorer");
  await page.goto(`${server.origin}/learn`);
  await auditWhen(page, "h1", "The learning bot");
});

browserTest(
  "the pages that only say something: loading, expired, unknown, and a file wanted",
  BULK,
  async () => {
    const gone = { id: "0".repeat(20), token: "lost", first: { url: `/g/${"0".repeat(20)}` } };
    let answer = null;
    const prepare = (page) =>
      page.route("**/api/**", (route) => {
        answer = () => route.continue();
      });
    const page = await open(gone, { prepare, failing: /404/ });
    await auditWhen(page, "h1", "Setting the table");
    await answer();
    await auditWhen(page, "h1", "This game has expired");
    await page.goto(`${server.origin}/nowhere`);
    await auditWhen(page, "h1", "No such page");
    await page.goto(`${server.origin}/replay`);
    await auditWhen(page, "h1", "Open a replay");
  },
);
