import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { RESIGN, take } from "../support/actions.ts";
import {
  browserTest,
  button,
  choose,
  drop,
  PHONE,
  press,
  sees,
  useBrowser,
} from "../support/browser.ts";
import { BULK, LONG } from "../support/long.ts";
import { CORRIDOR, makeRoom, TWO_PEBBLES, winCorridor } from "../support/room.ts";
import { keyLink } from "../support/room-pages.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

const LARGE = { ...BULK, ...LONG };

const link = (page, name) => page.getByRole("link", { name, exact: true });
const dialogCloses = (page) => page.locator("dialog").waitFor({ state: "detached" });

async function makeClass(...names) {
  const owner = await makeRoom(server, { title: "Year 9" });
  const pupils = [];
  for (const name of names) pupils.push(await owner.join(name));
  return [owner, ...pupils];
}

browserTest("the forms set each kind of challenge, and say which map is secret", async () => {
  const [owner] = await makeClass();
  const page = await visit(keyLink(owner), { failing: /409/ });
  async function set() {
    await button(page, "Set the challenge").dblclick();
    await dialogCloses(page);
    return (await owner.read()).challenges.at(-1);
  }

  await press(page, "Set a game");
  await sees(page, "dialog", "This map is secret");
  expect(await set()).toMatchObject({ counts: "first", options: { map: "random" } });

  await press(page, "Set a game");
  for (const choice of [/^Arena/, "The Cellar", "Hunter", "The best try"])
    await choose(page, choice);
  await sees(page, "dialog", "This map is not secret");
  await drop(page, "hall.txt", "name The Hall\nwin 1\nG......E");
  await sees(page, "dialog", "This map is secret");
  expect(await set()).toMatchObject({
    counts: "best",
    against: ["Hunter"],
    options: { variant: "arena", name: "The Hall" },
  });

  await press(page, "Set a game");
  await sees(page, "dialog", "This map is secret");
  expect(await page.getByRole("radio", { name: "A random map" }).isChecked()).toBe(true);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("The Hall");
  for (const choice of ["Pebbles", "Perfect", "The pupil", "15 sec"]) await choose(page, choice);
  await page.getByLabel("Heap of").fill("7");
  await page.getByLabel("Title (optional)").fill("<i>Seven");
  expect(await set()).toMatchObject({
    title: "<i>Seven",
    rules: "pebbles",
    against: ["Perfect"],
    clock: 15,
    options: { count: 7, first: 0 },
  });

  await press(page, "Set a lesson");
  await choose(page, "Pick up gold");
  expect(await set()).toMatchObject({ kind: "lesson", lesson: "gold" });
  await press(page, "Ask for a bot");
  expect(await set()).toMatchObject({ kind: "bot" });
  await press(page, "Pair everyone up");
  await press(page, "Start the round");
  await sees(page, "dialog .notice", "There is nobody to pair up");
  expect((await owner.read()).challenges).toHaveLength(5);
});

browserTest("the owner sees who has got how far, and closing stops the rest", async () => {
  const [owner, ada, grace] = await makeClass("Ada", "=1+1", "Zoë");
  const challenge = await owner.set(CORRIDOR);
  const [teacher, pupil] = [await visit(keyLink(owner)), await visit(keyLink(ada), PHONE)];
  await sees(teacher, ".room-progress", "Finished0Playing0Not started3");
  await sees(pupil, ".challenge", "Your first try is the one that counts");
  const seat = await ada.attempt(challenge);
  await button(pupil, "Go on").waitFor();
  await winCorridor(seat);
  await grace.attempt(challenge);
  await sees(teacher, ".room-progress", "Finished1Playing1Not started1");
  await sees(teacher, ".stage", "Playing=1+1\nNot startedZoë");
  await sees(teacher, ".room-results", /1AdaOut in \d moves.*Refereed by the server/);
  await sees(pupil, ".challenge", /Practise againPractice does not count/);
  expect(await pupil.getByText(/replay|ghosts/i).count()).toBe(0);
  await link(teacher, "Replay of Ada").click();
  await sees(teacher, "h1", "Replay");
  await teacher.goBack();

  await press(teacher, "Close the challenge");
  await sees(teacher, "dialog", "Still playing: 1 pupil. Their games stop");
  await press(teacher, "Yes, close it");
  await sees(teacher, ".stage", "No result=1+1Zoë");
  await sees(pupil, ".room-wait", "Nothing to do just now");
  await pupil.getByText("Watch the ghosts race").click();
  await pupil.locator(".challenge canvas").first().waitFor();
  await link(pupil, "Your replay").click();
  await sees(pupil, "h1", "Replay");

  const [file] = await Promise.all([
    teacher.waitForEvent("download"),
    press(teacher, "Download the CSV"),
  ]);
  const headers = { Authorization: `Bearer ${owner.token}` };
  const served = await fetch(`${server.origin}/api/rooms/${owner.id}/results.csv`, { headers });
  expect(file.suggestedFilename()).toBe("year-9-results.csv");
  expect(readFileSync(await file.path(), "utf8").replace(/^\ufeff/, "")).toBe(await served.text());
});

browserTest("a lesson's count tells those who passed from those who tried", async () => {
  const [owner, ada, grace] = await makeClass("Ada", "Grace", "Zoë");
  const path = `/challenges/${await owner.set({ kind: "lesson", lesson: "step" })}/hand-ins`;
  await ada.ask(path, { language: "python", code: "pass", passed: true });
  await grace.ask(path, { language: "python", code: "pass", passed: false });
  const page = await visit(keyLink(owner));
  await sees(page, ".room-progress", "Passed1Not passed yet1Not handed in1");
  await sees(page, ".stage", "Not passed yetGrace\nNot handed inZoë");
  await sees(page, ".hand-ins", /Ada.*Passed/);
});

browserTest("the owner renames, hides, locks, removes and deletes", async () => {
  const [owner, ada, grace] = await makeClass("Ada", "Grace");
  const challenge = await owner.set(CORRIDOR);
  await winCorridor(await ada.attempt(challenge), 1);
  await winCorridor(await grace.attempt(challenge));
  const failing = /40[149]/;
  const teacher = await visit(keyLink(owner), { failing });
  const pupil = await visit(keyLink(ada), { failing });
  await sees(pupil, ".own-result", "Place 2 of 2");
  await press(teacher, "Hide results");
  await sees(pupil, ".challenge", "hidden the others’ results");
  expect(await pupil.locator("main").textContent()).not.toMatch(/Grace|Place/);
  await press(teacher, "Show results");

  await press(teacher, "Grace");
  for (const name of ["ada", "Hopper"]) {
    await teacher.getByLabel("Name", { exact: true }).fill(name);
    await teacher.keyboard.press("Enter");
    if (name === "ada") await sees(teacher, "dialog .notice", "already called");
  }
  await sees(pupil, ".standings", "1Hopper");
  await teacher.getByLabel("Room’s title").fill("Year 10");
  await press(teacher, "Rename");
  await sees(pupil, "h1", "Year 10");
  await press(teacher, "Lock the door");
  await sees(teacher, ".room-invitation", "The door is locked");

  await press(teacher, "Ada");
  await press(teacher, "Give their place back");
  const phone = await visit(await teacher.getByLabel("Link that gives this place").inputValue(), {
    failing,
  });
  await press(phone, "Take my place back");
  await sees(phone, ".own-result", "Place 2 of 2");
  await press(teacher, "Remove");
  await press(teacher, "Yes, remove");
  await sees(phone, "h1", "You are no longer in this room");
  await sees(teacher, ".pupils", "1 pupil");

  await press(teacher, "Delete the room");
  await press(teacher, "Cancel");
  expect((await owner.call("")).status).toBe(200);
  await press(teacher, "Delete the room");
  await press(teacher, "Yes, delete it");
  await sees(teacher, "h1", "A room for your class");
  expect((await owner.call("")).status).toBe(404);
});

browserTest("the short code is renewed by hand, and by itself once it has expired", async () => {
  const [owner] = await makeClass();
  const prepare = (page) => page.clock.install();
  const page = await visit(keyLink(owner), { prepare });
  const codeNow = async () => (await owner.read()).code.code;
  await sees(page, ".room-code", /^\w{4}-\w{4}$/);
  for (const renew of [() => press(page, "New code"), () => page.clock.fastForward("24:00:00")]) {
    const before = await codeNow();
    await renew();
    await expect.poll(codeNow).not.toBe(before);
    await sees(page, ".room-code", await codeNow());
  }
});

browserTest("a late joiner waits for the next round, which closes the one before", async () => {
  const [owner, ...pair] = await makeClass("Ada", "Grace");
  const teacher = await visit(keyLink(owner));
  await press(teacher, "Pair everyone up");
  for (const choice of ["Pebbles", "2 min"]) await choose(teacher, choice);
  await teacher.getByLabel("Heap of").fill("2");
  await press(teacher, "Start the round");
  await dialogCloses(teacher);
  const late = await visit(keyLink(await owner.join("Zoë")), PHONE);
  await sees(late, ".challenge", "You are in the next round");
  await sees(teacher, ".stage.late", "Zoë");

  const [{ id, pairs }] = (await owner.read()).challenges;
  const opener = pair.find(({ you }) => you === pairs[0][0]);
  await (await opener.attempt(id)).act(take(2));
  await sees(teacher, ".standings", /Beat (Ada|Grace).*Lost to (Ada|Grace)/);
  await press(teacher, "Next round");
  await late.waitForURL(/\/g\//);
  await late.goBack();
  await sees(late, ".challenge.open", /Go onYou are paired with (Ada|Grace|a bot)\./);

  await press(teacher, "Next round");
  await sees(teacher, "dialog", "Yet to finish: 3 pupils");
  await press(teacher, "Yes, next round");
  const rounds = async () =>
    (await owner.read()).challenges.map(({ status, rules, clock, options }) =>
      [status, rules, clock, options.count].join(" "),
    );
  await expect
    .poll(rounds)
    .toEqual(["closed pebbles 120 2", "closed pebbles 120 2", "open pebbles 120 2"]);
});

browserTest("rounds between pairs add up to one table", async () => {
  const [owner, ada, grace] = await makeClass("Ada", "Grace");
  for (let round = 0; round < 2; round++) {
    const challenge = await owner.set({ kind: "pairs", ...TWO_PEBBLES });
    await (await grace.attempt(challenge)).act(RESIGN);
    await owner.results(challenge, 2);
  }
  for (const viewer of [owner, ada]) {
    const page = await visit(keyLink(viewer));
    await sees(page, "[aria-label='All rounds']", /1Ada.*Won 2 of 22GraceWon 0 of 2/);
  }
});

browserTest("a pupil's newest open challenge comes first, with the way into it", async () => {
  const [owner, ada] = await makeClass("Ada");
  const page = await visit(keyLink(ada), { ...PHONE, failing: /ERR_INTERNET_DISCONNECTED/ });
  await sees(page, ".room-wait", "You’re in!");
  const seats = [HUMAN, bot("random")];
  const game = await owner.set({ rules: "sticks", seats, counts: "best", title: "One" });
  const lesson = await owner.set({ kind: "lesson", lesson: "gold", title: "Two" });
  await owner.act({ type: "close", challenge: await owner.set({ kind: "bot", title: "Three" }) });
  await sees(page, "h2", /^Two\nOne\nThree$/);
  expect(await page.locator(".button.primary").getAttribute("href")).toBe(
    `/workshop?room=${owner.id}&challenge=${lesson}&lesson=gold`,
  );

  for (let tries = 1; tries <= 10; tries++) {
    await (await ada.attempt(game)).act(RESIGN);
    await owner.results(game, tries);
    if (tries === 1) await sees(page, ".challenge", "Try againYour best try counts. Tries left: 9");
  }
  await sees(page, ".challenge", "Gave up after 0 movesYou have had all 10 tries");

  await page.context().setOffline(true);
  await sees(page, ".room-trouble", "out of date");
  await owner.act({ type: "close", challenge: lesson });
  await page.context().setOffline(false);
  await sees(page, "h2", /^One\nThree\nTwo$/);
  await sees(page, ".room-trouble", /^$/);
});

browserTest("a keyboard alone makes a room, sets a challenge, joins and plays", async () => {
  async function enter(page, target) {
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((each) => each.matches(":focus"))); tabs++) {
      expect(tabs).toBeLessThan(60);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  const teacher = await visit("/teach");
  for (const name of ["Make a room", "Set a game", "Set the challenge"])
    await enter(teacher, button(teacher, name));
  await dialogCloses(teacher);
  await sees(teacher, ":focus", /^Set a game/);

  const pupil = await visit("/join");
  await pupil.getByLabel("Room code").waitFor();
  await pupil.keyboard.type(`${await teacher.locator(".room-code").textContent()}\n`);
  await pupil.getByLabel("Your name").waitFor();
  await pupil.keyboard.type("Ada\n");
  await enter(pupil, button(pupil, "Play"));
  await sees(teacher, ".stage", "PlayingAda");
  for (const name of ["Close the challenge", "Yes, close it"])
    await enter(teacher, button(teacher, name));
  await sees(teacher, ".badge", "Closed");
  await sees(teacher, ":focus", await teacher.locator("h1").textContent());
});

browserTest("300 pupils and 20 challenges make a page of few elements", LARGE, async () => {
  const [owner, ...pupils] = await makeClass(...Array.from(Array(300).keys(), (n) => `Pupil ${n}`));
  for (let count = 0; count < 19; count++) {
    const challenge = await owner.set({ kind: "lesson", lesson: "step" });
    const body = { language: "python", code: "pass", passed: true };
    await Promise.all(pupils.map((each) => each.ask(`/challenges/${challenge}/hand-ins`, body)));
  }
  const challenge = await owner.set(CORRIDOR);
  for (const pupil of pupils.slice(0, 50)) await winCorridor(await pupil.attempt(challenge));
  const page = await visit(keyLink(owner));
  await sees(page, ".room-progress", "Finished50Playing0Not started250");
  expect(await page.locator("main *").count()).toBeLessThan(1500);
  await press(page, "Show all 50");
  await sees(page, ".standings", "Pupil 49");
  await page.getByLabel("Find a name").fill("pupil 123");
  await sees(page, ".pupils li", /^Pupil 123$/);
});
