import { expect } from "vitest";
import { audit } from "../support/audit.ts";
import { browserTest, button, choose, PHONE, press, sees } from "../support/browser.ts";
import { holding, setWork } from "../support/hand-ins.ts";
import { modelAnswer } from "../support/lesson-answers.ts";
import { useServer } from "../support/server.ts";
import { chooseGame, seesCode, useWorkshop, write } from "../support/workshop.ts";

const server = useServer();
const visit = useWorkshop(server);
const BOT = 'import { move } from "./parlour.mjs";\nmove("E");';
const CHECKS = { timeout: 50_000 };

const seesBar = (page, text) => sees(page, ".hand-in-bar", text);
const follow = (page, name) => page.getByRole("link", { name }).click();

async function open(work, pupil, { lesson, ...profile } = {}) {
  const address = `?room=${work.id}&challenge=${work.challenge}${lesson ? `&lesson=${lesson}` : ""}`;
  const page = await visit(address, { prepare: pupil && holding(pupil), ...profile });
  await choose(page, "JavaScript");
  return page;
}

browserTest(
  "a bot is handed in once, from anywhere in the workshop, and comes back on another device",
  async () => {
    const work = await setWork(server.origin);
    const ada = await work.pupil("<b>Ada</b>");
    const page = await open(work, ada);
    await seesBar(page, /Year 9, as <b>Ada<\/b>.*Nothing handed in yet/);
    const requests = [];
    page.on("request", (request) => request.method() === "POST" && requests.push(request.url()));

    await chooseGame(page, "Sticks");
    await press(page, "Hand in");
    await seesBar(page, "Not handed in. This bot plays Sticks and Pebbles");
    await follow(page, "Start lesson 1");
    await write(page, BOT);
    await button(page, "Hand in").dblclick();
    await seesBar(page, /Handed in 2 lines of JavaScript at \d.*That is the code below/);
    expect(requests).toHaveLength(1);
    expect(await work.handIns()).toMatchObject([{ code: BOT, language: "javascript" }]);
    await follow(page, "Leave the lessons");
    await page.reload();
    await seesBar(page, "The code below is different");
    await press(page, "Get it back");
    await sees(page, ".lesson h2", "Take a step");

    await press(page, "Share");
    const link = await page.getByRole("textbox", { name: "Link to this bot" }).inputValue();
    expect(new URL(link).search).toBe("");

    const phone = await open(work, ada, PHONE);
    await seesBar(phone, "The code below is different");
    await press(phone, "Hand in");
    await seesBar(phone, "This is the starter, and it would replace your work");
    await audit(phone, "A refused hand-in");
    await press(phone, "Get it back");
    await seesCode(phone, BOT);
    await seesBar(phone, "That is the code below");
    expect((await work.results())["<b>Ada</b>"].tries).toBe(1);
  },
);

browserTest("a stuck pupil hands in what they have, and a pass hands itself in", async () => {
  const work = await setWork(server.origin, { kind: "lesson", lesson: "step" });
  const walls = (await work.owner.setChallenge({ kind: "lesson", lesson: "walls" })).value.id;
  const page = await open(work, await work.pupil("Ada"), { lesson: "step" });
  await write(page, "// I am stuck");
  await press(page, "Hand in");
  await seesBar(page, /Handed in 1 line.*Not passed yet.*Press Check/);

  await write(page, BOT);
  await press(page, "Check");
  await expect.poll(async () => (await work.results()).Ada.won, CHECKS).toBe(true);
  await seesBar(page, /Handed in 2 lines.*Passed\./);
  await write(page, `${BOT}\n// Later`);
  await press(page, "Hand in");
  await seesBar(page, /Handed in 3 lines.*Passed\./);

  await press(page, "Next lesson");
  await seesBar(page, /Never hit a wall.*Nothing handed in yet/);
  await page.goBack();
  await seesBar(page, /Handed in 3 lines.*That is the code below/);
  await page.goForward();
  await write(page, modelAnswer("walls", "javascript"));
  await press(page, "Check");
  await expect.poll(async () => (await work.results(walls)).Ada?.won, CHECKS).toBe(true);
  expect((await work.results()).Ada.tries).toBe(3);

  await press(page, "Next lesson");
  await seesBar(page, "This challenge is the lesson “Take a step”");
  expect(await button(page, "Hand in").count()).toBe(0);
  await press(page, "Open the lesson");
  await seesCode(page, "// Later");
});

browserTest("a pass that could not be sent is said so, and can be sent later", async () => {
  const work = await setWork(server.origin, { kind: "lesson", lesson: "step" });
  const page = await open(work, await work.pupil("Ada"), { lesson: "step", failing: /ERR_FAILED/ });
  await page.route(/hand-ins$/, (route) => route.abort());
  await write(page, BOT);
  await press(page, "Check");
  await expect
    .poll(() => page.locator(".hand-in-bar").textContent(), CHECKS)
    .toMatch("Not handed in. The server cannot be reached");
  await page.unrouteAll();
  await press(page, "Hand in");
  await seesBar(page, /Handed in 2 lines.*Passed\./);
});

browserTest("a stranger, a close and a removal are each told, and the code stays", async () => {
  const work = await setWork(server.origin);
  const stranger = await open(work);
  await seesBar(stranger, /Join the room.*has not joined/);

  const ada = await work.pupil("Ada");
  const page = await open(work, ada, { failing: /401/ });
  await write(page, "");
  await page.keyboard.press("Delete");
  await press(page, "Hand in");
  await seesBar(page, "There is no code to hand in");
  await write(page, BOT);
  await work.owner.act({ type: "close", challenge: work.challenge });
  await seesBar(page, "This challenge is closed");
  expect(await button(page, "Hand in").count()).toBe(0);
  await work.owner.act({ type: "remove", member: ada.member });
  await seesBar(page, "You were removed");
  await page.reload();
  await seesCode(page, BOT);
});

browserTest("a member goes to their pair's game, and comes back to their code", async () => {
  const work = await setWork(server.origin);
  const page = await open(work, await work.pupil("Ada"));
  await write(page, BOT);
  await seesBar(page, "Nothing handed in yet");
  await work.owner.setChallenge({ kind: "pairs", rules: "sticks" });
  await page.waitForURL(/\/g\//);
  await page.goBack();
  await seesBar(page, "Nothing handed in yet");
  await seesCode(page, BOT);
});

browserTest("only a workshop that is open for a room loads a room's code", async () => {
  const work = await setWork(server.origin);
  const scripts = [];
  const prepare = (page) =>
    page.on("response", (reply) => reply.url().endsWith(".js") && scripts.push(reply.text()));
  const knowsRooms = async () => /\/hand-ins|Back to the room/.test(await Promise.all(scripts));
  await visit("?lesson=step", { prepare });
  expect(await knowsRooms()).toBe(false);
  await seesBar(await open(work, undefined, { prepare }), "has not joined");
  expect(await knowsRooms()).toBe(true);
});
