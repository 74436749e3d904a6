import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { expect } from "vitest";
import { EXIT, LOOK, PICKUP, RESIGN, steps, WAIT } from "../support/actions.ts";
import {
  browserTest,
  button,
  choose,
  handOver,
  PHONE,
  press,
  sees,
  seesStatus,
  tilePoint,
  touch,
  useBrowser,
} from "../support/browser.ts";
import { useCommand } from "../support/command.ts";
import { LONG } from "../support/long.ts";
import { network } from "../support/network.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);
const { folder, run } = useCommand();

const HALL = "win 1\n.G.E...G.";

function alone(mapText = HALL, more = {}) {
  const options = { variant: "chase", mapText, start: [0, 0] };
  return server.create({ rules: "dungeon", options, name: "Ada", ...more });
}

/** Ada is the hero at the hall's west end, and Grace the villain at its east. Each has had a turn. */
async function friends(settings) {
  for (;;) {
    const ada = await alone(HALL, { seats: [HUMAN, HUMAN], settings });
    const grace = await server.join(ada, { name: "Grace" });
    await ada.act(LOOK);
    await grace.act(LOOK);
    if ((await grace.read()).view.look[2] === ".GB##") return { ada, grace };
  }
}

const turnsOf = async (seat) => (await seat.read()).view.chase.turns.hero;
const hears = (page, text) => sees(page, ".narrator", text);

browserTest("one click starts in the dark, hunted, and says what to do first", async () => {
  const page = await visit("/", PHONE);
  await press(page, "Play The Chase");
  await sees(page, ".first-look", "Press Look");
  await sees(page, ".players", /Hero · 0 gold · 0 turns.*Stalker bot ?Villain · 0 turns/s);
  await sees(page, ".how-to-play", "Everything takes a turn");
  await button(page, "Look").tap();
  await sees(page, ".players", "Hero · 0 gold · 1 turn");
  expect(await page.locator(".first-look").count()).toBe(0);
});

browserTest("a round is won by keys and words alone, and a slip does not lose it", async () => {
  const ada = await alone();
  const page = await visit(ada);
  await hears(page, "It is pitch dark.");
  await page.keyboard.press("Space");
  await hears(page, "You looked. It is open to the east. Gold was seen 1 east.");
  await page.keyboard.press("ArrowUp");
  await hears(page, "You walked into a wall to the north.");
  await page.keyboard.type("ded");
  await hears(page, "You went east. It is open to the west. It is dark to the east.");

  await page.keyboard.press("q");
  await sees(page, "dialog", "You are not on an exit.");
  await page.keyboard.press("Enter");
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.keyboard.type("ld");
  await sees(page, ".purse", "An exit! Now leave");
  await page.keyboard.press("?");
  await sees(page, ".keys", /LookSpaceL.*Leave by an exitQ/s);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.keyboard.press("q");
  await seesStatus(page, "You win! You got out in 8 turns.");
  await sees(
    page,
    ".transcript :is(kbd, samp)",
    /^LOOK\n#####\n#####\n##PG\.\n#####\n#####\nMOVE N\nFail\n.*QUIT\nWIN$/s,
  );
  expect(await page.locator(".par").count()).toBe(0);
});

browserTest("a held key, a double tap and a tap far off spend no turn by surprise", async () => {
  const ada = await alone("win 1\n...G.E");
  const page = await visit(ada, PHONE);
  await button(page, "Look").evaluate((look) => [look.click(), look.click()]);
  await sees(page, ".ages", "Just now");
  await page.touchscreen.tap(...(await tilePoint(page, [2, 0], 33)));
  await sees(page, ".notice", "2 turns, blind. Tap again to go.");
  expect(await turnsOf(ada)).toBe(1);
  await page.touchscreen.tap(...(await tilePoint(page, [2, 0], 33)));
  await sees(page, ".ages", "2 turns ago");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("a");
  await sees(page, ".ages", "3 turns ago");
  const [x, y] = await tilePoint(page, [0, 0]);
  await touch(page, [[x, y]], [[x + 60, y]]);
  await sees(page, ".ages", "4 turns ago");
  expect((await ada.read()).view.position).toEqual([2, 0]);

  await press(page, "Leave");
  await expect
    .poll(async () => {
      await button(page, "Leave anyway")
        .click({ timeout: 500 })
        .catch(() => undefined);
      return (await ada.read()).outcome?.reason;
    })
    .toBe("quit_early");
  await sees(page, ".ending", "The hero had 0 of 1 gold.");
});

browserTest("two friends play, see how near it was, and swap in the rematch", async () => {
  const { ada, grace } = await friends();
  const [hero, villain] = [await visit(ada), await visit(grace)];
  await seesStatus(villain, "Ada’s turn");
  await villain.keyboard.press("a");
  await sees(villain, ".notice", /not your turn/i);
  for (const [own, other] of ["da", "ea", "da", "la", "al"]) {
    await seesStatus(hero, "Your turn");
    await hero.keyboard.press(own);
    await seesStatus(villain, "Your turn");
    await villain.keyboard.press(other);
  }
  await sees(villain, ".ages", "Hero: not seen");
  await seesStatus(hero, "Your turn");
  await hero.keyboard.press("d");
  await seesStatus(villain, "Your turn");
  await villain.keyboard.press("a");
  await seesStatus(hero, "Your turn");
  await hero.keyboard.press("l");
  await hears(hero, "The villain was 1 east, just now. They could be one step away.");
  await seesStatus(villain, "Your turn");
  await villain.keyboard.press("a");
  await seesStatus(hero, "Grace wins Grace caught the hero in 8 turns.");
  await sees(villain, ".ending", "The hero had the gold, 1 step from an exit.");
  await hero.getByRole("img", { name: "The whole map, with each route walked" }).waitFor();

  await press(hero, "Rematch");
  await seesStatus(villain, "you are the hero");
  await press(villain, "Accept");
  await sees(villain, ".purse", "You are the hero");
  await sees(hero, ".purse", "You are the villain");
  await seesStatus(hero, "Grace’s turn");
});

/** Everything that a page shows, says and sounds, but for its own address. */
const allOf = (page, id) =>
  page.evaluate(async (id) => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const main = document.querySelector("main").cloneNode(true);
    for (const each of main.querySelectorAll(".invitation")) each.remove();
    const picture = document.querySelector("canvas")?.toDataURL();
    return [document.title, main.innerHTML.replaceAll(id, ""), picture, String(window.notes)];
  }, id);

function countNotes(page) {
  return page.addInitScript(() => {
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
}

browserTest(
  "the hero's page and a spectator's are the same, whatever the villain does",
  async () => {
    async function shownWhile(villainsTurns) {
      const { ada, grace } = await friends();
      const page = await visit(ada, { reducedMotion: "reduce", prepare: countNotes });
      const spectator = await visit(ada.first.url);
      await page.getByLabel("Message").waitFor();
      await press(page, "Sound");
      await expect.poll(() => page.evaluate(() => window.notes.length)).toBeGreaterThan(0);
      const shown = [];
      for (const [index, key] of [..."dewl"].entries()) {
        await page.keyboard.press(key);
        await seesStatus(page, "Grace’s turn");
        await grace.act(villainsTurns[index]);
        await seesStatus(page, "Your turn");
        await sees(spectator, ".players", `Villain · ${index + 2} turns`);
        shown.push(await allOf(page, ada.id), await allOf(spectator, ada.id));
      }
      await sees(spectator, ".darkness", "Only those inside");
      return shown;
    }
    const busy = await shownWhile([...steps("W*N"), LOOK]);
    expect(await shownWhile([WAIT, WAIT, WAIT, WAIT])).toEqual(busy);
    expect(new Set(busy.map(([, , picture]) => picture)).size).toBeGreaterThan(4);
  },
);

browserTest(
  "an open game's spectator sees both, and the replay goes to the nearest moment",
  async () => {
    const { ada, grace } = await friends({ open: true });
    const page = await visit(ada.first.url);
    await sees(page, ".purse", "8 steps apart");
    const villains = steps("WWWEE");
    for (const action of [...steps("E*"), WAIT, ...steps("EE")]) {
      await ada.act(action);
      await grace.act(villains.shift());
    }
    await sees(page, ".players", "Hero · 1 gold · 6 turns");
    await ada.act(EXIT);
    await sees(page, ".ending", "At their nearest they were 3 steps apart, on turn 5.");

    await page.getByRole("link", { name: "Replay", exact: true }).click();
    await sees(page, ".gap-chart", "8 steps apart");
    await choose(page, "Ada");
    await press(page, "Nearest: 3 steps apart");
    await sees(page, ".transport", "9 of 13");
    await sees(page, ".gap-chart strong", "3 steps apart");
    await sees(page, ".ages", "Villain: not seen");
  },
);

browserTest(
  "a turn that is taken offline counts once, after a reload and in a second tab",
  async () => {
    const ada = await alone();
    const line = network({ allowsSockets: true });
    const page = await visit(ada, { prepare: line.prepare, failing: /ERR_FAILED/ });
    page.on("dialog", (dialog) => dialog.accept());
    const other = await visit(ada);
    await hears(page, "pitch dark");
    line.isCut = true;
    await page.keyboard.type("ldddddd");
    await sees(page, ".notice", "Waiting for the server.");
    line.isCut = false;
    await page.reload();
    for (const tab of [page, other]) await sees(tab, ".ages", "Just now");
    expect(await turnsOf(ada)).toBe(1);
  },
);

browserTest("a class's link lets each visitor play the villain, round after round", async () => {
  const page = await visit("/new/chase");
  await choose(page, "Hard");
  await choose(page, /^The villain/);
  await press(page, "Class link");
  await page.goto(await page.getByLabel("The class’s link").inputValue());
  await sees(page, "form", /The ChaseThe Ballroom, chase, as the villain\. Opponent: Clever/);
  await press(page, "Start my game");
  await sees(page, ".purse", "You are the villain");
  await press(page, "Give up");
  await press(page, "Yes, give up");
  await press(page, "Settings…");
  expect(await page.getByRole("radio", { name: /^The villain/ }).isChecked()).toBe(true);
  await choose(page, /^Arena/);
  await press(page, "Start it");
  await sees(page, ".how-to-play", "hit points");
  await sees(page, "h1", "Dungeon of Dooom");
});

browserTest(
  "chosen among the dungeon's games, it has two seats and starts when both are taken",
  async () => {
    const page = await visit("/new/dungeon");
    await choose(page, /^Chase/);
    expect(await page.getByText("You play").count()).toBe(0);
    await choose(page, /^Friends by link/);
    await choose(page, /^The villain/);
    await press(page, "Start the game");
    await seesStatus(page, "Waiting for a friend");
    await sees(page, ".how-to-play", "The hero must pick up 6 gold");
    await server.join({ id: page.url().split("/").at(-1) }, { name: "Grace" });
    await seesStatus(page, "Grace’s turn");
    await sees(page, ".purse", "You are the villain");
  },
);

browserTest("a villain who gives up leaves the hero to play on alone", async () => {
  const { ada, grace } = await friends();
  const page = await visit(ada);
  await sees(page, ".ages", "Villain: not seen");
  await grace.act(RESIGN);
  await sees(page, ".ages", "No villain");
  await ada.send({ actions: [...steps("E"), PICKUP, ...steps("EE"), EXIT] });
  await seesStatus(page, "You got out in 6 turns.");
});

browserTest("a turn that the clock passes is told as that", LONG, async () => {
  const page = await visit(await alone(HALL, { settings: { clock: 5 } }));
  await press(page, "Move north");
  await hears(page, "You walked into a wall");
  await hears(page, "Your turn passed.");
  await seesStatus(page, "You have missed 1 turn.");
});

browserTest("a bot that takes over the villain's seat hunts on", LONG, async () => {
  const { ada } = await friends();
  const page = await visit(ada);
  await press(page, "Wait");
  await handOver(page, "Stalker");
  await sees(page, ".players", /Stalker bot, for Grace ?Villain · 2 turns/);
  await seesStatus(page, "Your turn");
});

browserTest("a map's own page plays either side, and a bot can be watched on it", async () => {
  const packed = deflateSync(JSON.stringify({ map: `win 1\n${".".repeat(60)}GE` }));
  const page = await visit(`/map#1.${packed.toString("base64url")}`);
  await press(page, "Chase a bot");
  await sees(page, ".purse", "You are the villain");
  await press(page, "Be chased");
  await page.reload();
  await sees(page, ".purse", "You are the hero");
  await page.getByRole("link", { name: "Let a bot try" }).click();
  await choose(page, "In the chase");
  await choose(page, "Hero, alone");
  for (const speed of [10, 30]) await press(page, `Speed ${speed}×`);
  await sees(page, ".lane figcaption", /won · \d+ turns · par \d+/);
});

browserTest(
  "the lab measures villains, and its report replays a chase with no network",
  async () => {
    const page = await visit("/lab");
    await choose(page, "Chase");
    await choose(page, "Villain, against Clever");
    await choose(page, /^10$/);
    await press(page, "Measure");
    await sees(page, "main", "as the villain");
    expect(await page.locator(".results").textContent()).not.toContain("× best");
    await sees(page, ".worst", /after [\d,]+ turns?: it [\w ]+\.(?! The best route)/);

    await run(
      "lab dungeon --variant chase --against stalker --maps cellar --runs 2 --html report.html",
    );
    const report = await visit(pathToFileURL(join(folder, "report.html")).href, { offline: true });
    await sees(report, ".gap-chart", "Nearest");
  },
);
