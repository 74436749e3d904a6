// What belongs to a person, as people come and go.
import { expect } from "vitest";
import { RESTART } from "../support/actions.ts";
import {
  browserTest,
  button,
  choose,
  handOver,
  press,
  sees,
  seesStatus,
  useBrowser,
} from "../support/browser.ts";
import { LONG } from "../support/long.ts";
import { network } from "../support/network.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);
const FRIENDS = { rules: "sticks", seats: [HUMAN, HUMAN] };

browserTest(
  "somebody who is cut off is replaced by a bot, and takes the seat back",
  LONG,
  async () => {
    const cat = await server.create({ ...FRIENDS, name: "Cat", options: { count: 9 } });
    const line = network({ allowsSockets: true });
    const catsPage = await visit(cat, { prepare: line.prepare, failing: /ERR_FAILED|401/ });
    const ada = await visit(await server.join(cat, { name: "Ada" }));
    await press(catsPage, "Take 1");
    await press(ada, "Take 1");
    await seesStatus(catsPage, "Your turn");
    line.isCut = true;
    await handOver(ada, /Perfect|Hard/);
    await sees(ada, ".players", "Perfect bot, for Cat");

    line.isCut = false;
    await seesStatus(catsPage, "Perfect was given your seat");
    await catsPage.goto(server.origin);
    await catsPage.getByRole("link", { name: /A bot has your seat/ }).click();
    const secondTab = await catsPage.context().newPage();
    await secondTab.goto(cat.first.url);
    await button(secondTab, "Take my seat back").waitFor();
    await press(catsPage, "Take my seat back");
    await sees(secondTab, ".players", "Cat you");
    await press(ada, "Take 3");
    await press(catsPage, "Take 1");
    await press(ada, "Take 1");
    await seesStatus(ada, "Cat wins");
    await sees(ada, ".moves", /Move 5.*Cat took 1.*Move 3.*Perfect took 2.*Move 1.*Cat took 1/);

    await ada.getByRole("link", { name: "Replay", exact: true }).click();
    await ada.getByRole("slider").fill("3");
    await seesStatus(ada, "Perfect takes 2 sticks. Cat takes over from Perfect.");
  },
  120_000,
);

browserTest.each(["somebody else", "another device"])(
  "a game whose seat %s has leaves the home page",
  async (who) => {
    const eve = await server.create(FRIENDS);
    const bob = await server.join(eve);
    const page = await visit(bob);
    await button(page, "Move to another device").waitFor();
    await page.goto(server.origin);
    await sees(page, ".your-games", "Their turn");
    const { code } = (await server.call(`/api/games/${bob.id}/code`, { ...bob, body: {} })).body;
    if (who === "somebody else") await bob.act({ type: "free", seat: 1 });
    await server.join(eve, who === "somebody else" ? {} : { code });
    await page.reload();
    await expect.poll(() => page.evaluate(() => localStorage["parlour.1.games"])).toBe("");
    expect(await page.locator(".your-games li").count()).toBe(0);
  },
);

browserTest.each(["its box", "seat, as format 1 saved it"])(
  "a mute by %s stays with its person",
  async (how) => {
    const seats = Array(4).fill(HUMAN);
    const ada = await server.create({ rules: "dungeon", seats });
    const bob = await server.join(ada, { name: "Bob", id: "bob" });
    await bob.act({ type: "chat", text: "First" });
    const saveBySeat = (page) =>
      page.addInitScript((id) => localStorage.setItem(`parlour.1.mutes.${id}`, "1"), ada.id);
    const page = await visit(ada, { prepare: how === "its box" ? undefined : saveBySeat });
    await page.getByText("Mute somebody").click();
    if (how === "its box") await page.getByLabel("Mute Bob").check();
    await bob.act({ type: "free", seat: 1 });
    const dora = await server.join(ada, { name: "Dora" });
    const robert = await server.join(ada, { name: "Robert", id: "bob" });
    await robert.act({ type: "chat", text: "Second" });
    await dora.act({ type: "chat", text: "Hello" });
    await page.reload();
    await sees(page, ".chat-log", /^2Dora Hello$/);
  },
);

browserTest(
  "a link that moves a seat works in a tab that shows the game, and brings the name",
  async () => {
    const ada = await server.create({ rules: "sticks", name: "Ada" });
    const page = await visit(ada.first.url);
    await seesStatus(page, "You are watching");
    const paste = async (token) => {
      const { code } = (await server.call(`/api/games/${ada.id}/code`, { token, body: {} })).body;
      await page.goto(`${ada.first.url}#code=${code}`);
    };
    await paste(ada.token);
    await press(page, "Move my seat here");
    await seesStatus(page, "Your turn");
    expect(await page.getByLabel("Your name").inputValue()).toBe("Ada");
    await paste(await page.evaluate((id) => localStorage[`parlour.1.seats.${id}`], ada.id));
    await sees(page, ".aside-note", "this device has one already");
  },
);

browserTest("an offer says what it would change", async () => {
  const eve = await server.create({
    rules: "dungeon",
    name: "Eve",
    seats: [HUMAN, HUMAN, bot("random")],
  });
  const page = await visit(await server.join(eve));
  await eve.act({ ...RESTART, options: { start: [2, 1] }, bot: "hunter" });
  await seesStatus(page, "they have chosen 2,1 as the start; Hunter plays in place of Random.");
});

browserTest("in mid-round, only clocks that can be set are offered", async () => {
  const page = await visit(await server.create({ rules: "sticks" }));
  await press(page, "Clock, chat and more…");
  await choose(page, "30 sec");
  expect(await page.getByRole("radio", { name: "15 sec" }).count()).toBe(0);
  await press(page, "Save");
  await sees(page, ".countdown", /^0:[23]/);
});

browserTest.each([
  ["alone", [HUMAN]],
  ["against a bot", [HUMAN, bot("random")]],
])("a dungeon that is lost on the clock %s says so", async (_, seats) => {
  const ada = await server.create({ rules: "dungeon", seats, settings: { clock: 1 } });
  await seesStatus(await visit(ada), "Round over You ran out of time.");
});

browserTest(
  "two at one screen can be named, set the clock, and give up only for themselves",
  async () => {
    const page = await visit("/new/sticks");
    await choose(page, "at this screen");
    await press(page, "Start the game");
    for (const [label, name] of [
      ["Player 2’s name", "Grace"],
      ["Player 1’s name", "Ada"],
    ]) {
      await page.getByLabel(label).fill(name);
      await page.keyboard.press("Enter");
    }
    await sees(page, ".players", /Ada.*Grace/);
    await press(page, "Give up");
    await press(page, "Take 1");
    await seesStatus(page, "Grace’s turn");
    await button(page, "Give up").waitFor();
    await press(page, "Clock, chat and more…");
    await choose(page, "2 min");
    await press(page, "Save");
    await sees(page, ".countdown", /^[12]:/);
  },
);

browserTest("a code that has expired is taken off the screen", async () => {
  const prepare = (page) => page.clock.install();
  const page = await visit(await server.create({ rules: "sticks" }), { prepare });
  await press(page, "Move to another device");
  await page.locator(".code").waitFor();
  await page.clock.setSystemTime(Date.now() + 11 * 60_000);
  await page.getByText("That code has expired.").waitFor();
});
