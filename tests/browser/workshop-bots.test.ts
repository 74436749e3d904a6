import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { browserTest, button, choose, drop, press, sees } from "../support/browser.ts";
import { PARLOUR, useCommand } from "../support/command.ts";
import { BULK, bulk } from "../support/long.ts";
import { useServer } from "../support/server.ts";
import {
  change,
  chooseGame,
  codeIn,
  editor,
  seesCode,
  seesOutcome,
  useWorkshop,
  write,
} from "../support/workshop.ts";

const server = useServer();
const visit = useWorkshop(server);
const command = useCommand();

/** Typing starts a language loading, and JavaScript is the quick one. */
async function inJavaScript(rest, profile) {
  const page = await visit(rest, profile);
  await choose(page, "JavaScript");
  await seesCode(page, "parlour.mjs");
  return page;
}

async function openBot(page, name) {
  await change(page, "Bot");
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

async function toLesson(page, title) {
  await press(page, "Lessons");
  await press(page, title);
  await sees(page, ".lesson h2", title);
}

async function linkTo(page) {
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link to this bot" }).inputValue();
  await press(page, "Close");
  return link;
}

async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await editor(tab).waitFor();
  return tab;
}

const MAP = "name Ada's loop\nwin 2\n########\n#G....G#\n#.#..#.#\n#G...E.#\n########";

async function downloaded(page, name = "Download") {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const files = Object.entries(unzipSync(readFileSync(await download.path())));
  return Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

browserTest("code outlasts a reload, and a change of language, game or lesson", async () => {
  const page = await inJavaScript();
  await write(page, "// mine");
  await page.keyboard.type("!");
  await page.reload();
  await seesCode(page, /^\/\/ mine!$/);
  await choose(page, "Python");
  await seesCode(page, "from parlour");
  await choose(page, "JavaScript");
  await chooseGame(page, "Sticks");
  await write(page, "// heap");
  await page.getByRole("link", { name: "Start lesson 1" }).click();
  await seesCode(page, "Hello");
  await write(page, "// first lesson");
  await toLesson(page, "Never hit a wall");
  await write(page, "// second lesson");
  await page.goBack();
  await seesCode(page, "// first lesson");
  await page.goBack();
  await seesCode(page, "// heap");
  await openBot(page, /^My bot JavaScript/);
  await seesCode(page, "// mine!");
  await sees(page, ".board-pane .opener", "Dungeon");
  await openBot(page, /^Never hit a wall/);
  await seesCode(page, "// second lesson");
  expect(page.url()).toMatch("?lesson=walls");
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

browserTest("a reset, a deletion and a file each leave a way back", async () => {
  const page = await inJavaScript();
  await write(page, "// mine");
  await press(page, "Start again");
  await seesCode(page, "parlour.mjs");
  await press(page, "Start again");
  await press(page, "Undo");
  await seesCode(page, "// mine");
  await seesCode(await newTab(page, page.url()), "// mine");

  await change(page, "Bot");
  await page.getByLabel("This bot's name").fill("<b>Ada</b>");
  await press(page, "Delete <b>Ada</b>");
  await page.reload();
  await change(page, "Bot");
  await press(page, "Undo deleting <b>Ada</b>");
  await press(page, "Done");
  await seesCode(page, "// mine");

  await drop(page, "Bot.java", "class Bot {}");
  await sees(page, ".banners", "is Java");
  await drop(page, "cave.txt", "win 1\n#O#");
  await sees(page, ".banners", "That map cannot be used");
  const buffer = Buffer.from("\ufeffwhile True:\r\n\ttake(most())", "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "greedy.py", mimeType: "", buffer });
  await seesCode(page, /^while True:\n {4}take\(most\(\)\)$/);
  await sees(page, ".opener", /greedy[\s\S]*Sticks/);
  await openBot(page, /^<b>Ada/);
  await seesCode(page, /^\/\/ mine$/);
});

browserTest("a second tab follows the first, and both go on in one bot", async () => {
  const page = await inJavaScript();
  const other = await newTab(page, page.url());
  await seesCode(other, "parlour.mjs");
  await write(page, "// one");
  await seesCode(other, /^\/\/ one$/);
  await editor(other).press("ControlOrMeta+End");
  await other.keyboard.insertText(" two");
  await seesCode(page, /^\/\/ one two$/);
  await change(page, "Bot");
  expect(await page.locator(".bot-list li").count()).toBe(1);

  await press(page, "Delete My bot");
  await sees(other, ".banners", "“My bot” was deleted in another tab");
  await press(other, "Bring it back");
  await seesCode(other, /^\/\/ one two$/);
  await sees(page, ".bot-list", /^My bot JavaScript[^“]*$/);
});

browserTest("a double click on Delete deletes one bot, and no row moves", async () => {
  const page = await inJavaScript();
  await write(page, "// mine");
  await change(page, "Bot");
  for (let more = 0; more < 11; more++) await press(page, "New bot");
  await press(page, "Done");
  await change(page, "Bot");
  const tops = () =>
    page
      .locator(".bot-list li")
      .evaluateAll((rows) => rows.map((row) => row.getBoundingClientRect().top));
  // The one that is open, and one that takes scrolling to reach.
  for (const name of ["My bot 12", "My bot 2"]) {
    await button(page, `Delete ${name}`).hover();
    const before = await tops();
    const { x, y, width, height } = await button(page, `Delete ${name}`).boundingBox();
    await page.mouse.dblclick(x + width / 2, y + height / 2);
    await sees(page, ".bot-list", `Deleted “${name}”`);
    // A phone may count each tap as a first.
    await page.mouse.click(x + width / 2, y + height / 2);
    expect(await tops()).toEqual(before);
  }
  expect(await page.locator(".deleted bdi").allTextContents()).toEqual(["My bot 12", "My bot 2"]);

  const before = await tops();
  await button(page, "Undo deleting My bot 2").press("Enter");
  await sees(page, ".bot-list :focus", /^My bot 2 /);
  expect(await tops()).toEqual(before);
});

browserTest("Use my code is offered where the lesson allows, and can be undone", async () => {
  const page = await inJavaScript("?lesson=step");
  await write(page, "// my step");
  await toLesson(page, "Never hit a wall");
  expect(await button(page, "Use my code").count()).toBe(0);
  await write(page, "// my walls");
  await press(page, "Start again");
  await toLesson(page, "Pick up gold");
  await button(page, "Use my code").dblclick();
  await seesCode(page, /^\/\/ my walls$/);
  await button(page, "Undo").dblclick();
  await seesCode(page, "pick it up");
  await seesCode(await newTab(page, page.url()), "pick it up");
  await toLesson(page, "Go round a wall");
  expect(await button(page, "Use my code").count()).toBe(0);
});

browserTest.each(["", "?lesson=walls"])(
  "a link from /workshop%s that is opened again shows the reader's changes, still unrun",
  async (rest) => {
    const teacher = await inJavaScript(rest);
    await write(teacher, "// handout");
    const link = await linkTo(teacher);
    const monday = await visit(new URL(link).hash);
    await seesCode(monday, "// handout");
    await write(monday, "// my work");

    const tuesday = await newTab(monday, link);
    await sees(tuesday, ".banners", /This is your copy[\s\S]*only if you press Run/);
    await seesCode(tuesday, "// my work");
    expect(tuesday.workers()).toEqual([]);
    expect(new URL(tuesday.url()).search).toBe(rest);
    await press(tuesday, "Open the link's code");
    await seesCode(tuesday, "// handout");
    await seesCode(await newTab(monday, tuesday.url()), "// my work");
  },
);

browserTest(
  "a map from a file outlasts a game of Sticks, and a link says that it has another",
  async () => {
    const page = await inJavaScript();
    await write(page, "// mine");
    const link = await linkTo(page);
    await drop(page, "loop.txt", MAP);
    await sees(page, ".board-pane .opener", "Ada's loop");
    await chooseGame(page, "Sticks");
    await page.reload();
    await chooseGame(page, "Dungeon");
    await sees(page, ".board-pane .opener", "Ada's loop");
    await chooseGame(page, "Sticks");
    await openBot(page, /^My bot JavaScript/);
    await sees(page, ".board-pane .opener", "Ada's loop");

    await page.goto(link);
    await sees(page, ".board-pane .opener", "The Cellar");
    await press(page, "Put my map back");
    await sees(page, ".board-pane .opener", "Ada's loop");
  },
);

browserTest("a download opens on another computer, with its game and its map", async () => {
  const school = await inJavaScript();
  await chooseGame(school, "Arena");
  await drop(school, "loop.txt", MAP);
  await sees(school, ".board-pane .opener", "Ada's loop");
  await write(school, "// mine");
  const [download] = await Promise.all([
    school.waitForEvent("download"),
    press(school, "Download"),
  ]);
  const buffer = readFileSync(await download.path());

  const home = await visit("?lesson=step");
  await home.getByLabel("Open a file").setInputFiles({ name: "my-bot.zip", mimeType: "", buffer });
  await sees(home, ".opener", /my-bot[\s\S]*Arena against Clever[\s\S]*Ada's loop/);
  await seesCode(home, /^\/\/ mine$/);
  expect(new URL(home.url()).search).toBe("");
});

const STORAGES = {
  full: () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...entry) {
      if (this === localStorage) throw new DOMException("Full", "QuotaExceededError");
      setItem.apply(this, entry);
    };
  },
  denied: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  },
};

browserTest.each(Object.keys(STORAGES))(
  "with storage %s, the page says so, and the code outlasts a reload and can be downloaded",
  async (kind) => {
    const page = await inJavaScript("", { prepare: (each) => each.addInitScript(STORAGES[kind]) });
    await write(page, "// precious");
    await sees(page, ".banners", "is not saved");
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();
    await seesCode(page, "// precious");
    expect((await downloaded(page, "Download it"))["my-bot/bot.mjs"]).toBe("// precious");
  },
);

browserTest("a link's bot says where it came from, and runs only on Run", async () => {
  const author = await inJavaScript();
  await chooseGame(author, "Pebbles", "Perfect");
  await write(author, 'console.error("theirs ran");');
  const link = await linkTo(author);

  const page = await inJavaScript();
  await chooseGame(page, "Sticks");
  await write(page, "// mine");
  await page.goto(link.slice(0, -8));
  await sees(page, ".banners", "cut short or damaged");
  await seesCode(page, "// mine");
  await page.goto(link);
  await seesCode(page, "theirs ran");
  await sees(page, ".board-pane .opener", "Pebbles against Perfect");
  await page.reload();
  await sees(page, ".banners", "This code came in a link");
  await choose(page, "Measure");
  await sees(page, ".board-pane", "press Run first");
  expect(await button(page, "Start measuring").count()).toBe(0);
  expect(page.workers()).toEqual([]);
  await press(page, "Run");
  await sees(page, ".printed-pane", "theirs ran");
  await openBot(page, /^My heap bot JavaScript/);
  expect(await codeIn(page)).toBe("// mine");
});

browserTest(
  "a link from a lesson opens that lesson, and leaves the reader's answer alone",
  async () => {
    const page = await inJavaScript("?lesson=walls");
    await write(page, "// sent");
    const link = await linkTo(page);
    await write(page, "// mine");
    await page.goto(link);
    await sees(page, ".lesson-pane", "press Run first");
    await seesCode(page, "// sent");
    await press(page, "Run");
    await sees(page, ".lesson h2", "Never hit a wall");
    await openBot(page, /^Never hit a wall JavaScript/);
    await seesCode(page, "// mine");
  },
);

browserTest("with no connection, Download still gives the code", async () => {
  const page = await inJavaScript("", { failing: /ERR_INTERNET_DISCONNECTED/ });
  await write(page, 'console.error("mine");');
  await press(page, "Run");
  await sees(page, ".printed-pane", "mine");
  await page.context().setOffline(true);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  expect(readFileSync(await download.path(), "utf8")).toBe('console.error("mine");');
  await sees(page, ".banners", "only your code was downloaded");
});

/** Each line that the bot sent, as the debugger shows it step by step. */
const linesShown = (page) =>
  page.getByRole("slider", { name: "Step" }).evaluate(async (slider) => {
    const lines = [];
    for (let step = 1; step < Number(slider.max); step++) {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
      await new Promise((resolve) => setTimeout(resolve));
      lines.push(document.querySelector(".step-pane .sent").textContent);
    }
    return lines;
  });

/** The choices under Game, and a map to drop. A dungeon's map stays for the next. */
const SETTINGS = [
  [["Dungeon"]],
  [["Arena", "Hunter"], MAP],
  [["Chase", "The villain", "Clever"]],
  [["Pebbles", "The rival"]],
];

browserTest.each(["Python", "JavaScript"])(
  "a bot in %s is downloaded, and its command makes the moves that the page showed",
  BULK,
  async (language) => {
    const page = await visit();
    await choose(page, language);
    await page.getByRole("textbox", { name: "Seed" }).fill("maze7");
    const settings = bulk(SETTINGS.slice(...(language === "Python" ? [0, 2] : [1])), SETTINGS);
    for (const [index, [game, map]] of settings.entries()) {
      await chooseGame(page, ...game);
      if (map) await drop(page, "loop.txt", map);
      if (map) await sees(page, ".board-pane .opener", "Ada's loop");
      await press(page, "Run");
      await seesOutcome(page, /^(Won|Lost)/);
      const shown = await linesShown(page);
      expect(shown.length).toBeGreaterThan(2);

      const files = Object.entries(await downloaded(page));
      const home = join(language, String(index));
      for (const [path, text] of files) command.write(join(home, path), text);
      const [path, readMe] = files.find(([each]) => each.endsWith("/README.txt"));
      const [, line] = /^ +parlour (play .*)$/m.exec(readMe);
      const cwd = join(command.folder, home, path, "..");
      const { stderr } = await command.launch(`${PARLOUR} ${line} --trace`, [], {
        cwd,
        shell: true,
      }).ended;
      expect(stderr.match(/(?<=^(Program: )?< ).*/gm), line).toEqual(shown);
    }
  },
);
