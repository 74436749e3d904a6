import { expect } from "vitest";
import { RESIGN, steps } from "../support/actions.ts";
import { audit } from "../support/audit.ts";
import { browserTest, button, PHONE, press, sees, useBrowser } from "../support/browser.ts";
import { BULK, bulk } from "../support/long.ts";
import { makeRoom } from "../support/room.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

const PROJECTOR = { width: 1280, height: 720 };
const SCREENS = [{ width: 1920, height: 1080 }, { width: 1024, height: 768 }, PROJECTOR];
const HALL = {
  rules: "dungeon",
  options: { mapText: "win 0\n#######\n#....E#\n#.....#\n#.....#\n#######", start: [1, 1] },
};
/** The way out of the hall, after so many steps to the south and back. */
const wayOut = (detours = 0) => steps(`${"SN".repeat(detours)}EEEE`);
const longName = (index) => `${index} `.padEnd(32, "W");

async function makeClass(names, title = "Year 9") {
  const owner = await makeRoom(server, { title });
  const pupils = [];
  for (const name of names) pupils.push(await owner.join(name));
  const address = `/r/${owner.id}/screen#key=${owner.token}`;
  return {
    owner,
    pupils,
    set: owner.set,
    close: (challenge) => owner.act({ type: "close", challenge }),
    show: (profile) => visit(address, { viewport: PROJECTOR, ...profile }),
  };
}

async function play(pupil, challenge, actions) {
  const seat = await pupil.attempt(challenge);
  expect((await seat.send({ actions })).body.status).toBe("over");
}

const handIn = (pupil, challenge, passed) =>
  pupil.ask(`/challenges/${challenge}/hand-ins`, { language: "python", code: "pass", passed });

async function score(owner, pupil, challenge, points) {
  await owner.ask(`/challenges/${challenge}/scores`, {
    member: pupil.you,
    handedIn: (await handIn(pupil, challenge)).at,
    score: { seed: "seed", points, outOf: 10, levels: {} },
    race: { won: true, moves: 20 - points, route: "EW".repeat(10).slice(points) },
  });
}

const listed = (page, name) => page.getByRole("list", { name, exact: true }).locator("li");
const seesList = (page, name, items) =>
  expect.poll(() => listed(page, name).allTextContents()).toEqual(items);

/** All that is off the screen, or spills out of the part that should hold it. */
function findSpills() {
  for (const animation of document.getAnimations()) animation.finish();
  const spills = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) spills.push("It scrolls");
  const code = document.querySelector(".join-code");
  if (code?.scrollWidth > code?.clientWidth) spills.push("The code is cut short");
  const parts = ".projector, .projector > *, .wall, .wall li, .podium, .podium-step, .ghost-finish";
  for (const part of document.querySelectorAll(parts)) {
    const outer = part.getBoundingClientRect();
    for (const each of part.querySelectorAll("*:not(.spoken, path)")) {
      if (!each.checkVisibility()) continue;
      const { left, top, right, bottom } = each.getBoundingClientRect();
      const past = [outer.left - left, outer.top - top, right - outer.right, bottom - outer.bottom];
      // A large letter's box is a little taller than its line.
      if (Math.max(...past) > outer.height / 25 + 1)
        spills.push(`${each.outerHTML.slice(0, 60)} from ${part.tagName}.${part.className}`);
    }
  }
  return spills;
}

async function fits(page, screen) {
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    expect.soft(await page.evaluate(findSpills), `${screen}, ${size.width} wide`).toEqual([]);
  }
  await audit(page, screen, [[PROJECTOR, "light"]]);
}

browserTest(
  "the screen goes from the lobby to the race, with no map before the close",
  async () => {
    const { owner, pupils, set, show } = await makeClass(["Ada", "<b>"]);
    const asked = [];
    const prepare = (page) => page.on("request", (request) => asked.push(request.url()));
    const page = await show({ prepare });
    await sees(page, ".join-address", `${server.origin}/join`);
    await sees(page, ".join-code", /\w{4}-\w{4}/);
    const { code } = (await owner.read()).code;
    await sees(page, ".join-code", code);
    expect(page.url() + (await page.content())).not.toContain(owner.token);
    pupils.push(await owner.join("Grace"));
    await seesList(page, "Members", ["Grace", "<b>", "Ada"]);

    const challenge = await set(HALL);
    await play(pupils[0], challenge, wayOut(1));
    await pupils[1].attempt(challenge);
    await seesList(page, "Progress", ["1 finished", "1 playing", "1 not started"]);
    await play(pupils[2], challenge, wayOut());
    await seesList(page, "Standings", ["1GraceOut in 4 moves", "2AdaOut in 6 moves"]);
    await sees(page, ".join-code", code);
    await sees(page, "footer", "Refereed by the server");
    await page.keyboard.press("r");
    await page.keyboard.press("c");
    await sees(page, "dialog", "stops 1 pupil still playing");
    await audit(page, "Closing", [[PROJECTOR, "light"]]);
    expect(await page.locator("canvas").count()).toBe(0);
    expect(asked.filter((url) => /\/api\/.*(ghosts|games)/.test(url))).toEqual([]);

    await press(page, "Yes, close it");
    await seesList(page, "Podium", ["Grace1 Out in 4 moves", "Ada2 Out in 6 moves"]);
    await page.keyboard.press("r");
    await sees(page, ".par", "Par: 4 moves");
    await sees(page, ".ghost-finish", /2 of 2 out.*Grace. won in 4 moves/);
    await seesList(page, "Finishers", ["1Grace4 moves", "2Ada6 moves"]);
    await fits(page, "A race of 2");

    const picture = () =>
      page
        .locator("canvas")
        .last()
        .evaluate((canvas) => canvas.toDataURL());
    const atEnd = await picture();
    await page.getByRole("slider").fill("5");
    await seesList(page, "Finishers", ["1Grace4 moves"]);
    await sees(page, ".transport", "Move 5");
    expect(await picture()).not.toBe(atEnd);
    await page.keyboard.press("End");
    await expect.poll(picture).toBe(atEnd);

    await set({ kind: "bot", title: "Bots" });
    await sees(page, "h1", "Bots");
    await press(page, "Previous");
    await sees(page, ".podium", "Grace");
    await press(page, "Lobby");
    await sees(page, ".lobby", "3 here");
  },
);

browserTest("a race waits while another challenge, or the day, has its map", async () => {
  const { pupils, set, close, show } = await makeClass(["Ada"]);
  const first = await set(HALL);
  await play(pupils[0], first, wayOut());
  await close(first);
  const second = await set({ ...HALL, title: "Once more" });
  const page = await show({ reducedMotion: "reduce" });
  await press(page, "Previous");
  await press(page, "Start the race");
  await sees(page, ".race-held", "waits until Once more is closed");
  expect(await page.locator("canvas").count()).toBe(0);
  await close(second);
  // With less motion it opens at the finish, and stands still.
  await sees(page, ".ghost-finish", "won in 4 moves");
  expect(await button(page, "Play").count()).toBe(1);

  const daily = await set({ rules: "dungeon", options: { map: "daily" } });
  await play(pupils[0], daily, [RESIGN]);
  await close(daily);
  await press(page, "Start the race");
  await sees(page, ".race-held", "map of the day");
  expect(await page.locator("canvas").count()).toBe(0);
  await press(page, "Show it anyway");
  await sees(page, ".ghost-finish", "Nobody got out.");
});

browserTest("hidden results are counts, and ghosts with no names", async () => {
  const { owner, pupils, set, close, show } = await makeClass(["Ada", "Grace"]);
  await owner.act({ type: "configure", hidesResults: true });
  const challenge = await set(HALL);
  for (const [index, pupil] of pupils.entries()) await play(pupil, challenge, wayOut(index));
  await close(challenge);
  const prepare = (page) =>
    page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.painted = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        window.painted.push(text);
        fillText.call(this, text, ...rest);
      };
    });
  const page = await show({ prepare, reducedMotion: "reduce" });
  const shown = () => page.evaluate(() => `${document.body.textContent} ${window.painted}`);
  await sees(page, ".progress", "2 finished");
  expect(await shown()).not.toMatch(/Ada|Grace|moves/);
  await fits(page, "Counts");
  await press(page, "Start the race");
  await sees(page, ".ghost-finish", "1 ghost won in 4 moves");
  expect(await shown()).not.toMatch(/Ada|Grace/);
  await owner.act({ type: "configure", hidesResults: false });
  await expect.poll(() => page.evaluate(() => window.painted)).toContain("Grace");

  await owner.act({ type: "configure", hidesResults: true });
  await play(pupils[0], await set({ kind: "pairs", rules: "sticks" }), [RESIGN]);
  await sees(page, ".progress", "1 game over");
  await sees(page, ".pairs", /^(Ada v Grace|Grace v Ada)$/);
});

browserTest("the screen shows pairs, lessons and bots, and who reported them", async () => {
  const { owner, pupils, set, close, show } = await makeClass(["Ada", "Grace"]);
  const page = await show({ reducedMotion: "reduce" });
  await play(pupils[0], await set({ kind: "pairs", rules: "sticks" }), [RESIGN]);
  await sees(page, ".victor", /^Grace✓$/);
  await seesList(page, "Wins in all rounds", ["1Gracewon 1 of 1"]);

  const lesson = await set({ kind: "lesson", lesson: "step" });
  for (const [index, pupil] of pupils.entries()) await handIn(pupil, lesson, index === 0);
  await sees(page, ".progress", "1 passed1 handed in, not passed");
  await seesList(page, "Passed", ["Ada"]);
  await sees(page, "footer", "Reported by a browser");

  const bots = await set({ kind: "bot" });
  for (const [index, pupil] of pupils.entries()) await score(owner, pupil, bots, 4 + index);
  await seesList(page, "Standings", ["1Grace5 of 10 points", "2Ada4 of 10 points"]);
  await close(bots);
  await press(page, "Start the race");
  await seesList(page, "Finishers", ["1Grace15 moves", "2Ada16 moves"]);
  await sees(page, "footer", "Reported by a browser");
});

browserTest.for([3, 300])("%i of the longest names fit on every screen", BULK, async (size) => {
  const names = Array.from({ length: size }, (_, index) => longName(index));
  const { pupils, set, close, show } = await makeClass(names, "W".repeat(80));
  const page = await show({ reducedMotion: "reduce" });
  await sees(page, ".lobby", `${size} here`);
  await fits(page, `A long lobby of ${size}`);

  const challenge = await set({ ...HALL, title: "W".repeat(80) });
  const finishers = pupils.slice(0, bulk(24, 300));
  // One wins alone, and in a lecture many share the second step.
  for (const [index, pupil] of finishers.entries())
    await play(pupil, challenge, wayOut(index && 1 + (index % 4)));
  await sees(page, ".progress", `${finishers.length} finished`);
  await fits(page, `A long dungeon of ${size}`);
  await close(challenge);
  await sees(page, ".podium", size > 3 ? /and \d+ more/ : /1 Out.*2 Out.*3 Out/);
  await fits(page, `A long podium of ${size}`);
  await press(page, "Start the race");
  await sees(page, ".ghost-finish", "won in 4 moves");
  await fits(page, `A long race of ${size}`);

  await play(pupils[0], await set({ kind: "pairs", rules: "sticks" }), [RESIGN]);
  await sees(page, ".pairs", size > 3 ? /Page \d+ of 10/ : "A bot");
  await fits(page, `Long pairs of ${size}`);

  const lesson = await set({ kind: "lesson", lesson: "step" });
  for (const pupil of pupils.slice(0, 60)) await handIn(pupil, lesson, true);
  await sees(page, ".progress", `${Math.min(size, 60)} passed`);
  await fits(page, `A long lesson of ${size}`);
});

browserTest(
  "the screen renews a code that has expired, and tells a stranger how to get in",
  async () => {
    const { owner, show } = await makeClass([]);
    const { code } = await owner.ask("/code", {});
    const page = await show({ prepare: (page) => page.clock.install() });
    await sees(page, ".join-code", code);
    await page.clock.fastForward("12:01:00");
    await expect.poll(async () => (await owner.read()).code.code).not.toBe(code);

    const stranger = await visit(`/r/${owner.id}/screen`);
    await sees(stranger, "main", /teacher’s.*owner’s link/);
  },
);

browserTest("a friend beats a run on a phone, and only then sees the ghosts race", async () => {
  const game = await server.create({ ...HALL, name: "Ada" });
  await game.send({ actions: wayOut(1) });
  const { id, token, join } = await makeRoom(server, { run: { game: game.id, token: game.token } });
  const owner = await visit(`/r/${id}#key=${token}`, PHONE);
  await sees(owner, ".dare", "You got out in 6 moves");
  expect(await owner.getByLabel("Link to this run").inputValue()).toBe(`${server.origin}/r/${id}`);

  const page = await visit(`/r/${id}`, PHONE);
  await page.getByRole("textbox").fill("Grace");
  await page.keyboard.press("Enter");
  await sees(page, ".dare", /Ada got out in 6 moves.*first try counts.*on trust/);
  expect(await page.locator("canvas").count()).toBe(0);
  await audit(page, "A run to beat");
  await press(page, "Play");
  await page.locator(".cave").waitFor();
  await page.goBack();
  await press(page, "Go on");
  await page.locator(".cave").waitFor();
  await page.keyboard.type("dddd");
  await sees(owner, ".standings", "Grace");
  await page.goBack();
  await sees(page, ".verdict", "You beat it by 2 moves!");
  await page.locator(".ghost-course").scrollIntoViewIfNeeded();
  await sees(page, ".ghost-finish", "You won in 4 moves.");
  await audit(page, "A race of friends");

  const late = await join("Alan");
  await play(late, (await late.read()).challenges[0].id, [RESIGN]);
  await press(page, "Add the new results");
  await page.getByRole("img", { name: "with 3 ghosts" }).waitFor();

  await owner.getByText("Remove somebody").click();
  await button(owner, "Alan").waitFor();
  await audit(owner, "A run's owner");
  await press(owner, "Alan");
  await press(owner, "Remove");
  await press(owner, "Yes, remove");
  await page.getByRole("img", { name: "with 2 ghosts" }).waitFor();
});
