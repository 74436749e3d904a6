import { expect } from "vitest";
import { bridgeTo } from "../support/bridge.ts";
import {
  browserTest,
  button,
  choose,
  press,
  sees,
  seesStatus,
  useBrowser,
} from "../support/browser.ts";
import { PARLOUR, useCommand } from "../support/command.ts";
import { LONG } from "../support/long.ts";
import { network } from "../support/network.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);
const { start } = useCommand();

async function sitDown(url, name, profile) {
  const page = await visit(url, profile);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Take a seat");
  await button(page, "Move to another device").waitFor();
  return page;
}

async function invite(name) {
  const page = await visit("/");
  await page.getByRole("region", { name: "Dungeon of Dooom" }).getByText("Invite a friend").click();
  await seesStatus(page, "Waiting for friends");
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await sees(page, ".players", name);
  return page;
}

browserTest(
  "two browsers, a house bot, a program and a TCP client play one arena round, and agree on its end",
  async () => {
    const ada = await invite("Ada");
    const url = ada.url();
    await press(ada, "Settings…");
    await choose(ada, /^Arena/);
    await press(ada, "Save");
    await sees(ada, "h1", "The Pit, arena");
    const grace = await sitDown(url, "Grace");
    await press(ada, "Hard");
    const program = start(`join ${url} --exec`, `${PARLOUR} bot clever --variant arena`);
    await sees(ada, ".players", "Program");
    const student = await (await bridgeTo(start, url))();
    await student.hears("GOLD 3");
    student.send("HELLO Student\r\nSHOUT Good luck\r\n");
    await sees(grace, ".chat-log", "Student Good luck");
    let turnsTaken = 0;
    let heard = "";
    student.socket.on("data", (text) => {
      heard += text;
      for (; turnsTaken < heard.split("STARTTURN").length - 1; turnsTaken++)
        student.send("MOVE N\r\nENDTURN\r\n");
    });
    await press(ada, "Start with 5 players");

    // The people stroll and so take no gold, which leaves the round to the two that play to win.
    const read = async () => (await server.call(`/api/games/${url.split("/").at(-1)}`)).body;
    let game = await read();
    while (game.status !== "over") {
      const page = [ada, grace][game.toMove[0]];
      if (page && (await page.locator(".status").textContent()).includes("Your turn")) {
        const { version } = game;
        for (const key of ["ArrowDown", "f"]) await page.keyboard.press(key);
        await expect.poll(async () => (await read()).version).toBeGreaterThan(version);
      }
      game = await read();
    }

    const { outcome, seats } = game;
    expect(outcome.reason).toBe("escaped");
    expect(seats.slice(0, 5).map(({ name, inRound }) => inRound && name)).toEqual([
      "Ada",
      "Grace",
      "Clever",
      "Program",
      "Student",
    ]);
    const [winner] = outcome.winners;
    for (const page of [ada, grace]) await seesStatus(page, `${seats[winner].name} wins`);
    expect((await program.ended).stdout).toBe(winner === 3 ? "WIN\n" : "LOSE\n");
    expect(await student.rest()).toMatch(/\nLOSE\n$/);
    expect(seats[2].wins).toBe(Number(winner === 2));
  },
  120_000,
);

browserTest.each([
  ["a socket", true],
  ["sockets blocked from the start", false],
])(
  "with %s, a player who is cut off catches up, and their moves count once",
  LONG,
  async (_how, allowsSockets) => {
    const options = { mapText: "win 1\n........G.E", start: [0, 0], pace: "live" };
    const host = await server.create({ rules: "dungeon", options, seats: [HUMAN, HUMAN, HUMAN] });
    const line = network({ allowsSockets });
    const grace = await sitDown(host.first.url, "Grace", {
      prepare: line.prepare,
      failing: /ERR_FAILED/,
    });
    const ada = await sitDown(host.first.url, "Ada", {
      prepare: network({ allowsSockets }).prepare,
    });
    const watcher = await visit(host.first.url, { prepare: network({ allowsSockets }).prepare });
    const allSee = async (text) => {
      for (const page of [grace, ada, watcher]) await sees(page, ".players", text);
    };
    await press(grace, "Move east");
    await allSee(/Grace.*1 move/);

    line.isCut = true;
    await press(grace, "Move east");
    await sees(grace, ".trouble", "Offline");
    await press(grace, "Move east");
    for (let step = 0; step < 8; step++) await press(ada, "Move east");
    await press(ada, "Pick up");
    await ada.getByLabel("Message").fill("Still there?");
    await press(ada, "Send");
    await sees(watcher, ".players", /Grace.*1 move.*Ada.*1 gold · 8 moves/);

    line.isCut = false;
    await allSee(/Grace.*0 gold · 3 moves.*Ada.*1 gold · 8 moves/);
    await sees(grace, ".chat-log", "Ada Still there?");
    expect(await grace.locator(".trouble").count()).toBe(0);
    for (let step = 0; step < 2; step++) await press(ada, "Move east");
    await seesStatus(ada, "You win!");
    for (const page of [grace, watcher]) await seesStatus(page, "Ada wins");
  },
);

browserTest(
  "the host leaves, a guest runs the table, and a rematch is among those who accept",
  LONG,
  async () => {
    const ada = await invite("Ada");
    await ada.getByRole("img", { name: "QR code" }).waitFor();
    const [grace, you] = [await sitDown(ada.url(), "Grace"), await sitDown(ada.url(), "You")];
    await seesStatus(grace, "Ada starts the game");
    await ada.close();
    await sees(you, ".players", /Ada away.*Grace host/);

    await press(grace, "Easy");
    await press(grace, "Remove Random");
    await press(grace, "Settings…");
    await grace.getByLabel("Open to view").check();
    await press(grace, "Save");
    await sees(you, ".aside-note", "open to view");
    await press(grace, "Start with 3 players");
    const watcher = await visit(grace.url());
    await watcher.getByRole("img", { name: "The whole map, with everyone on it" }).waitFor();
    await expect.poll(() => you.title()).toBe("● Go · Dungeon of Dooom · Parlour");

    await grace.getByText("Not coming back?").click();
    // Ada has a few seconds to come back.
    await expect
      .poll(
        async () => {
          await grace
            .locator(".seat-tools")
            .getByRole("button", { name: "Hard" })
            .click({ timeout: 500 })
            .catch(() => undefined);
          return grace.locator(".players").textContent();
        },
        { timeout: 30_000, interval: 1000 },
      )
      .toContain("Clever bot, for Ada");
    for (const page of [grace, you]) {
      await press(page, "Give up");
      await press(page, "Yes, give up");
    }
    await press(grace, "Rematch");
    await press(you, "Decline");
    await seesStatus(grace, "Go!");
    await sees(you, ".players", /You youNot in this round/);
  },
);

browserTest("an opponent who is called You does not make the loser the winner", async () => {
  const rival = await server.create({
    rules: "sticks",
    seats: [HUMAN, HUMAN],
    name: "You",
    settings: { clock: 2 },
    options: { first: 1 },
  });
  const page = await sitDown(rival.first.url, "Ada");
  await seesStatus(page, "You wins You ran out of time.");
  expect(await page.locator(".status.won").count()).toBe(0);
});

browserTest("chat stays text, can be muted, and is gone when the host turns it off", async () => {
  const rival = await server.create({ rules: "sticks", seats: [HUMAN, HUMAN], name: "<i>Eve</i>" });
  const page = await sitDown(rival.first.url, "Ada");
  await rival.act({ type: "chat", text: "<img src=x>" });
  await sees(page, ".chat-log", "<i>Eve</i> <img src=x>");
  await page.getByText("Mute somebody").click();
  await page.getByLabel("Mute <i>Eve</i>").check();
  await page.reload();
  await page.getByLabel("Message").fill("123");
  await page.keyboard.press("Enter");
  await sees(page, ".chat-log", /^2Ada 123$/);
  await rival.act({ type: "configure", settings: { chat: false } });
  await page.locator(".chat").waitFor({ state: "detached" });
});

browserTest("a code moves a seat to another device, by its link or typed", async () => {
  const laptop = await visit("/", { failing: /401/ });
  await press(laptop, "Play Sticks");
  await press(laptop, "Move to another device");
  const phone = await visit(await laptop.getByLabel("Link that moves this seat").inputValue());
  await press(phone, "Move my seat here");
  await sees(laptop, ".aside-note", "no longer has a seat");
  await press(phone, "Take 1");
  await sees(laptop, ".moves", "Player 1 took 1");

  await press(phone, "Move to another device");
  await laptop.getByText("Playing on another device?").click();
  await laptop
    .getByLabel("Code from")
    .fill((await phone.locator(".code").textContent()).toLowerCase());
  await press(laptop, "Move my seat here");
  await seesStatus(laptop, "Your turn");
});

browserTest("the home page lists this browser's games, those that wait for it first", async () => {
  const rivals = [];
  for (const [rules, first] of [
    ["sticks", 1],
    ["pebbles", 0],
  ]) {
    rivals.push(
      await server.create({ rules, options: { first }, seats: [HUMAN, HUMAN], name: "Eve" }),
    );
  }
  const page = await sitDown(rivals[0].first.url, "Ada");
  await expect.poll(() => page.title()).toBe("● Your turn · Sticks · Parlour");
  await page.goto(rivals[1].first.url);
  await press(page, "Take a seat");
  await seesStatus(page, "Eve’s turn");
  expect(await page.title()).toBe("Pebbles · Parlour");
  await page.getByRole("link", { name: "Parlour" }).click();
  await sees(page, ".your-games li", /^SticksYour turn · with Eve\nPebblesTheir turn · with Eve$/);
});

browserTest(
  "a class's link gives each visitor a game of their own, with its map and settings",
  async () => {
    const teacher = await visit("/new/dungeon");
    for (const choice of [/^Hard/, /^Arena/, "Your own map", "30 sec"])
      await choose(teacher, choice);
    await teacher.getByLabel("Map text").fill("name Übung 1\nwin 1\nG.......E");
    await teacher.getByLabel("Chat").uncheck();
    await press(teacher, "Class link");
    const link = await teacher.getByLabel("The class’s link").inputValue();

    const ids = new Set();
    for (const pupil of [await visit(link), await visit(link)]) {
      await sees(
        pupil,
        ".about",
        "Übung 1, arena. Opponent: Clever (hard). You have 30 seconds a turn.",
      );
      await press(pupil, "Start my game");
      await sees(pupil, ".countdown", /^0:[23]\d$/);
      const { body } = await server.call(`/api/games/${pupil.url().split("/").at(-1)}`);
      expect(body).toMatchObject({
        options: { variant: "arena", name: "Übung 1" },
        settings: { chat: false, clock: 30 },
        seats: [{ kind: "human" }, { bot: "clever" }],
      });
      ids.add(body.id);
    }
    expect(ids.size).toBe(2);
    await sees(await visit(link.slice(0, -20)), "main", "cut short");
  },
);

browserTest(
  "a declined rematch says so, and a newcomer is not taken for the last winner",
  async () => {
    const eve = await server.create({
      rules: "sticks",
      options: { count: 1, first: 1 },
      seats: [HUMAN, HUMAN],
      name: "Eve",
    });
    const page = await sitDown(eve.first.url, "Ada");
    await press(page, "Take 1");
    await press(page, "Rematch");
    await seesStatus(page, "Waiting for Eve");
    await eve.act({ type: "decline" });
    await seesStatus(page, /Eve wins.*The rematch is off/);
    await eve.act({ type: "free", seat: 0 });
    await server.join(eve, { name: "Zed" });
    await seesStatus(page, "Ready for the next round");
  },
);
