// What a game costs on Cloudflare, counted while Chromium plays it from a class link.
import { chromium } from "playwright-core";
import { findChromium } from "../../../scripts/chromium.ts";
import { clever } from "../../../shared/dungeon/bots/house-bots.ts";
import { randomStream } from "../../../shared/game/random.ts";
import { random } from "../../../shared/heap/bots.ts";
import { makeFragment } from "../../../web/browser/fragment.ts";
import { Server } from "../../support/workerd.ts";
import { FREE_A_DAY, MESSAGES_A_REQUEST, mean, printTable, rounded } from "./figures.js";

/** Each case is played until this many people have had a game. */
const PEOPLE = 24;

const people = (count) => Array(count).fill({ kind: "human" });
const peopleIn = ({ seats }) => seats.filter(({ kind }) => kind === "human").length;
const dungeon = (map, count) => [
  "dungeon",
  { options: { map, pace: "live" }, seats: people(count) },
];
const CASES = {
  "Sticks against a bot": ["sticks", { seats: [...people(1), { kind: "bot", bot: "random" }] }],
  "Sticks between friends": ["sticks", { seats: people(2) }],
  "The Cellar, alone": dungeon("cellar", 1),
  "A random map, alone": dungeon("random", 1),
  "A random map, eight in a race": dungeon("random", 8),
};

const ARROWS = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft" };
const keyFor = ({ type, count, direction }) =>
  type === "take" ? String(count) : type === "move" ? ARROWS[direction] : "e";

const server = new Server({ script: "tests/bench/server/meter.js" });
await server.start();
const browser = await chromium.launch({ executablePath: findChromium() });
const meter = async (path = "") => (await server.call(`/api/meter${path}`)).body;

async function sitDown(url, button) {
  const page = await browser.newPage({
    viewport: { width: 400, height: 700 },
    reducedMotion: "reduce",
  });
  await page.goto(url);
  await page.getByLabel("Your name").fill("Student");
  await page.getByRole("button", { name: button }).click();
  await page.getByRole("button", { name: "Move to another device" }).waitFor();
  const id = page.url().split("/").at(-1);
  const token = await page.evaluate((id) => localStorage.getItem(`parlour.1.seats.${id}`), id);
  return { page, plan: {}, peek: () => meter(`/${id}/${token}`) };
}

/** Presses a bot's choice, and waits for it to be stored, so that no two moves share a row. */
async function pressNext({ page, plan, peek }, choose, chance) {
  const { game } = await peek();
  if (!game.toMove.includes(game.you)) return 0;
  if (game.rules === "sticks") await page.locator(".take [aria-disabled=false]").first().waitFor();
  await page.keyboard.press(keyFor(choose(game.view, chance, plan)));
  const deadline = Date.now() + 10_000;
  while ((await peek()).game.version === game.version) {
    if (Date.now() > deadline) throw new Error("The key did nothing");
  }
  return 1;
}

async function play(rules, recipe, chance) {
  const before = await meter();
  const link = `${server.origin}/class/${rules}${await makeFragment({ about: "", ...recipe })}`;
  const players = [await sitDown(link, "Start my game")];
  while (players.length < peopleIn(recipe)) {
    players.push(await sitDown(players[0].page.url(), "Take a seat"));
  }
  const { choose } = rules === "sticks" ? random : clever;
  let moves = 0;
  while ((await players[0].peek()).game.status !== "over") {
    for (const player of players) moves += await pressNext(player, choose, chance);
  }
  const { bytes } = await players[0].peek();
  await Promise.all(players.map(({ page }) => page.close()));
  const after = await meter();
  const spent = (key) => after[key] - before[key];
  return {
    moves,
    "Worker requests": spent("workerRequests"),
    // One more is the alarm that ends it.
    "object requests": spent("objectCalls") + spent("messages") / MESSAGES_A_REQUEST + 1,
    "rows written": spent("rowsWritten"),
    "rows read": spent("rowsRead"),
    "KB stored": bytes / 1000,
  };
}

const rows = [];
for (const [name, [rules, recipe]] of Object.entries(CASES)) {
  const chance = randomStream(name, "costs");
  const games = [];
  while (games.length * peopleIn(recipe) < PEOPLE) games.push(await play(rules, recipe, chance));
  const average = (key) => mean(games.map((game) => game[key]));
  const row = Object.fromEntries(Object.keys(games[0]).map((key) => [key, rounded(average(key))]));
  rows.push([name, { ...row, "free a day": rounded(FREE_A_DAY.others / average("rows written")) }]);
}
await browser.close();
await server.stop();
printTable("What a game costs, on average", rows);
