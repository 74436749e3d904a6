import { expect } from "vitest";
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
import { CORRIDOR, inRoom, winCorridor } from "../support/room.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

const card = (page) => page.getByRole("region", { name: "Beat my run" });
const linkOn = (page) => page.getByLabel("Link to beat my run").inputValue();

/** The room's results, as a friend who follows the link sees them. */
async function resultsAt(url) {
  const friend = await inRoom(server, { id: url.split("/").at(-1) }).join("Grace");
  const [{ results }] = (await friend.read()).challenges;
  return results.map(({ name, moves }) => [name, moves]);
}

browserTest("one tap makes a link, which is the same the second time", async () => {
  const seat = await server.create(CORRIDOR);
  const page = await visit(seat, PHONE);
  await seesStatus(page, "Your move");
  await winCorridor(seat, 1);
  await card(page).getByLabel("Your name").fill("Ada");
  await audit(page, "A run to beat");
  await button(page, "Beat my run").dblclick();
  const url = await linkOn(page);
  expect(await resultsAt(url)).toEqual([["Ada", 4]]);
  await audit(page, "The link to a run");

  await page.reload();
  await button(page, "Beat my run").waitFor();
  expect(await card(page).getByLabel("Your name").count()).toBe(0);
  await press(page, "Beat my run");
  expect(await linkOn(page)).toBe(url);

  await press(page, "Play again");
  await seesStatus(page, "Your move");
  await winCorridor(seat);
  await press(page, "Beat my run");
  expect(await linkOn(page)).not.toBe(url);
  await page.getByRole("link", { name: "See the standings" }).click();
  await sees(page, "main", /Ada.*Out in 2 moves/);
});

browserTest("a player with no name needs none, and can tap again after a failure", async () => {
  const page = await visit(await winCorridor(await server.create(CORRIDOR)), { failing: /ERR_/ });
  await page.route("**/api/rooms", (route) => route.abort(), { times: 1 });
  await press(page, "Beat my run");
  await sees(page, ".after-game .notice", "The server cannot be reached");
  await press(page, "Beat my run");
  expect(await resultsAt(await linkOn(page))).toEqual([["Challenger", 2]]);
});

browserTest("it is offered only for a dungeon that was won alone", async () => {
  const seat = await server.create({ ...CORRIDOR, seats: [HUMAN, bot("random")] });
  expect((await seat.act({ type: "restart", options: { map: "daily" } })).status).toBe(200);
  const page = await visit(seat);
  await sees(page, ".aside-note", "Only a classic round alone counts");
  const options = { ...CORRIDOR.options, first: 0, pace: "live" };
  await seat.act({ type: "restart", options });
  await winCorridor(seat);
  await seesStatus(page, "You win");
  expect(await card(page).count()).toBe(0);
});
