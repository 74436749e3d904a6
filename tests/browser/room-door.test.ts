import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { ROOM_LIMITS } from "../../shared/room/limits.ts";
import {
  browserTest,
  button,
  fillStorage,
  PHONE,
  press,
  sees,
  useBrowser,
} from "../support/browser.ts";
import { LONG } from "../support/long.ts";
import { CORRIDOR, makeClass, makeRoom, winCorridor } from "../support/room.ts";
import { joinAs, keyLink } from "../support/room-pages.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

const REFUSED = { failing: /40[149]/ };
const storedIn = (page) => page.evaluate(() => JSON.stringify(localStorage));
const namesIn = async (owner) => (await owner.read()).members.map(({ name }) => name);

async function linkBackFor(owner, { you }) {
  const { code } = await owner.ask(`/members/${you}/code`, {});
  return `${server.origin}/r/${owner.id}#code=${code}`;
}

browserTest("a code leads to its room however it is typed, and a wrong one says so", async () => {
  const owner = await makeRoom(server, { title: "Year 9" });
  const { code: old } = await owner.ask("/code", {});
  const { code } = await owner.ask("/code", {});
  const page = await visit("/join", { ...PHONE, ...REFUSED });
  async function find(text) {
    await page.getByLabel("Room code").fill(text);
    await page.keyboard.press("Enter");
  }
  await find("7KQ4");
  await sees(page, ".notice", "A code has 8 letters and digits");
  await find(old);
  await sees(page, ".notice", "No room has that code");
  for (const typed of [
    ` ${code.toLowerCase().replace("-", " ")} `,
    code.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0)),
    `${server.origin}/join#${code}`,
    `Here it is: ${server.origin}/r/${owner.id}.`,
  ]) {
    await find(typed);
    await sees(page, "h1", "Year 9");
    await page.goBack();
  }

  await page.goto(`${server.origin}/teach`);
  await page.goto(`${server.origin}/join#${code}`);
  await sees(page, "h1", "Year 9");
  await page.goBack();
  await sees(page, "h1", "A room for your class");
});

browserTest("a name in use and a locked door refuse, and two tabs make one member", async () => {
  const owner = await makeRoom(server);
  await owner.join("Ada");
  const page = await visit(`/r/${owner.id}`, REFUSED);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await joinAs(page, " ");
  await sees(page, ".notice", "Type your name");
  await joinAs(page, "ADA");
  await sees(page, ".notice", 'already called "Ada"');
  await owner.act({ type: "configure", locked: true });
  await joinAs(page, "<b>Grace");
  await sees(page, ".notice", "locked");
  await owner.act({ type: "configure", locked: false });

  // The first answer is lost, so this tab cannot know that it has joined.
  await page.route("**/join", (route) => route.fetch().then(() => route.fulfill({ body: "<" })));
  await button(page, "Join").dblclick();
  await sees(page, ".notice", "cannot be reached");
  await joinAs(tab, "Grace again");
  for (const each of [tab, page]) await sees(each, ".room-self", "You are <b>Grace");
  expect(await namesIn(owner)).toEqual(["Ada", "<b>Grace"]);
});

browserTest("a full room says so", LONG, async () => {
  const owner = await makeRoom(server);
  for (let count = 0; count < ROOM_LIMITS.members; count++) await owner.join(`Pupil ${count}`);
  const page = await visit(`/r/${owner.id}`, REFUSED);
  await joinAs(page, "Ada");
  await sees(page, ".notice", "This room is full");
});

browserTest("the next pupil at a shared computer gets neither the place nor its game", async () => {
  const owner = await makeRoom(server);
  await owner.set(CORRIDOR);
  const page = await visit(`/r/${owner.id}`);
  await joinAs(page, "Ada");
  await press(page, "Play");
  await sees(page, ".status", "Your move");
  const game = page.url();
  await page.goBack();
  await press(page, "This is not me");
  await press(page, "Yes, somebody else");
  await joinAs(page, "Grace");
  await sees(page, ".room-self", "You are Grace");
  await button(page, "Play").waitFor();
  expect(await namesIn(owner)).toEqual(["Ada", "Grace"]);
  await page.goto(game);
  await sees(page, ".status", "You are watching");
});

browserTest("the next pupil at a shared computer is taken to their own pair's game", async () => {
  const [owner, grace] = await makeClass(server, "Grace");
  const page = await visit(`/r/${owner.id}`);
  await joinAs(page, "Ada");
  await sees(page, ".room-self", "You are Ada");
  await owner.set({ kind: "pairs", rules: "sticks", settings: { clock: 600 } });
  await sees(page, "h1", "Sticks");
  await page.goBack();
  await press(page, "This is not me");
  await press(page, "Yes, somebody else");
  const { code } = await owner.ask(`/members/${grace.you}/code`, {});
  await page.goto(`${server.origin}/r/${owner.id}#code=${code}`);
  await press(page, "Take my place back");
  await sees(page, "h1", "Sticks");
});

browserTest("a place moves by a code that works once, and a lost one can join again", async () => {
  const owner = await makeRoom(server);
  const challenge = await owner.set(CORRIDOR);
  const ada = await owner.join("Ada");
  await winCorridor(await ada.attempt(challenge));
  const old = await visit(keyLink(ada), REFUSED);
  await sees(old, ".own-result", "Out in");
  const link = await linkBackFor(owner, ada);
  const phone = await visit(link, { ...PHONE, ...REFUSED });
  await press(phone, "Take my place back");
  await sees(phone, ".own-result", "Out in");
  expect(phone.url()).not.toContain("#");

  await sees(old, "h1", "You are no longer in this room");
  await press(old, "Join again");
  await press(old, "I have joined before");
  await old.getByLabel("Your own code").fill(link.split("=")[1]);
  await press(old, "Take my place back");
  await sees(old, ".notice", "has been used");
  await old.getByLabel("Your own code").fill((await linkBackFor(owner, ada)).split("=")[1]);
  await press(old, "Take my place back");
  await sees(old, ".room-self", "You are Ada");

  await owner.act({ type: "remove", member: ada.you });
  await press(old, "Join again");
  await joinAs(old, "Ada");
  await button(old, "Play").waitFor();
  await owner.ask("/delete", {});
  await sees(old, "h1", "No such room");
  await old.reload();
  await sees(old, "h1", "No such room");
});

browserTest("neither a pupil's link nor a damaged one takes a room from its owner", async () => {
  const owner = await makeRoom(server);
  const ada = await owner.join("Ada");
  const page = await visit(keyLink(owner), REFUSED);
  await sees(page, ".pupils", "1 pupil");
  expect(page.url()).not.toContain("#");
  const link = await linkBackFor(owner, ada);
  await page.goto(link);
  await sees(page, "h1", "This link is for a pupil");
  await press(page, "Back to the room");
  await page.goto(server.origin + keyLink(owner).slice(0, -3));
  await sees(page, "h1", "A broken link");
  await press(page, "Open the room without it");
  await sees(page, ".pupils", "1 pupil");
  await page.goto(server.origin + keyLink(ada));
  await page.reload();
  await sees(page, ".pupils", "1 pupil");

  const pupil = await visit(link);
  await press(pupil, "Take my place back");
  await sees(pupil, ".room-self", "You are Ada");
});

browserTest("the saved owner's link opens the room at a pupil's computer, for a time", async () => {
  const teacher = await visit("/teach");
  await teacher.getByLabel("Title").fill("../Year 9");
  await button(teacher, "Make a room").dblclick();
  const [file] = await Promise.all([
    teacher.waitForEvent("download"),
    press(teacher, "Save as a file"),
  ]);
  expect(file.suggestedFilename()).toBe("year-9-owner-link.txt");
  const [link, token] = /http\S+#key=(\S+)/.exec(readFileSync(await file.path(), "utf8"));
  expect(await teacher.content()).not.toContain(token);

  const page = await visit(await teacher.getByLabel("The room’s link").inputValue());
  await joinAs(page, "Ada");
  await sees(page, ".room-self", "You are Ada");
  await page.goto(link);
  await press(page, "Sign out here");
  await press(page, "Yes, sign out");
  await sees(page, ".room-self", "You are Ada");
  expect(await storedIn(page)).not.toContain(token);
  await teacher.goBack();
  await sees(teacher, "[aria-label='Your rooms']", /^..\/Year 9You own it · 1 pupil$/);
});

browserTest("the list of rooms forgets one that is gone, and keeps one out of reach", async () => {
  const [kept, gone] = await Promise.all(
    ["Kept", "Gone"].map((title) => makeRoom(server, { title })),
  );
  const page = await visit(keyLink(kept), { failing: /404|ERR_FAILED/ });
  await expect.poll(() => storedIn(page)).toContain(kept.token);
  await page.goto(server.origin + keyLink(gone));
  await expect.poll(() => storedIn(page)).toContain(gone.token);
  await page.route(`**/api/rooms/${kept.id}`, (route) => route.abort(), { times: 1 });
  await gone.ask("/delete", {});
  await page.goto(`${server.origin}/teach`);
  await sees(page, "[aria-label='Your rooms']", /^A roomThe server cannot be reached[^·]*$/);
  expect(await storedIn(page)).not.toContain(gone.token);
  await page.reload();
  await sees(page, "[aria-label='Your rooms']", /^KeptYou own it · 0 pupils$/);
});

browserTest("with a full localStorage, a place outlasts a game and a reload", async () => {
  const owner = await makeRoom(server);
  await owner.set(CORRIDOR);
  const page = await visit(`/r/${owner.id}`, { prepare: fillStorage });
  await joinAs(page, "Ada");
  await press(page, "Play");
  await sees(page, ".status", "Your move");
  await page.getByRole("link", { name: "Back to the room" }).click();
  await button(page, "Go on").waitFor();
  await page.reload();
  await press(page, "Go on");
  await sees(page, ".status", "Your move");
});

browserTest(
  "with a full localStorage, an owner is warned, and keeps the room and its projector",
  async () => {
    const page = await visit("/teach", { prepare: fillStorage });
    await press(page, "Make a room");
    await sees(page, ".notice", "This browser cannot store the room");
    await page.reload();
    const code = await page.locator(".room-code").textContent();
    const [projector] = await Promise.all([
      page.context().waitForEvent("page"),
      page.getByRole("link", { name: "Open the projector’s view" }).click(),
    ]);
    await sees(projector, ".projector", code);
    expect(projector.url()).not.toContain("#");
  },
);
