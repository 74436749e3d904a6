import { readFileSync } from "node:fs";
import { expect } from "vitest";
import {
  browserTest,
  button,
  choose,
  drop,
  fillStorage,
  PHONE,
  press,
  sees,
  seesStatus,
  seesUncovered,
  tilePoint,
  touch,
  useBrowser,
} from "../support/browser.ts";
import { useCommand } from "../support/command.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);
const { run, write } = useCommand();

const textOf = (page) => page.getByLabel("Map text").inputValue();
const seesRows = (page, rows) =>
  expect.poll(async () => (await textOf(page)).trim().split("\n").slice(2)).toEqual(rows);

/** The editor, with a map of five by five in it. */
async function editing(rows, profile) {
  const page = await visit("/editor", profile);
  await page.getByLabel("Map text").fill(`name Test\nwin 1\n${rows.join("\n")}`);
  await page.getByRole("img", { name: "A map of 5 by 5" }).waitFor();
  await page.locator(".scene").scrollIntoViewIfNeeded();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const { height } = await page.locator(".scene").boundingBox();
  const at = (x, y) => tilePoint(page, [x - 2, y - 2], Math.floor(Math.min(height / 5.5, 56)));
  return { page, at };
}

const SOLID = Array(5).fill("#####");

async function drag(page, from, to, options) {
  await page.mouse.move(...from);
  await page.mouse.down(options);
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up(options);
}

browserTest(
  "a map that is drawn, saved and read by parlour map check is the same map",
  async () => {
    const { page, at } = await editing(SOLID);
    await choose(page, "Floor");
    await choose(page, "Box");
    await drag(page, await at(3, 2), await at(1, 1));
    await choose(page, "Gold");
    await choose(page, "Fill");
    await page.mouse.click(...(await at(2, 2)));
    await choose(page, "Pencil");
    await drag(page, await at(1, 3), await at(4, 3), { button: "right" });
    await choose(page, "Lantern");
    await page.mouse.click(...(await at(0, 1)));
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("e");
    await page.getByLabel("Name").fill("Zoë’s <b>den");
    await page.getByLabel("Gold to win").fill("6");
    await page.getByLabel("Width").fill("6");
    await page.keyboard.press("Enter");

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Save as a file"),
    ]);
    expect(download.suggestedFilename()).toBe("zoë-s-b-den.txt");
    const { stdout, status } = await run(
      "map check --json --strict",
      write("drawn.txt", readFileSync(await download.path())),
    );
    const rows = ["E#####", "LGGG##", "#GGG##", "#....#", "######"];
    expect(JSON.parse(stdout)).toMatchObject({ name: "Zoë’s <b>den", win: 6, rows, errors: [] });
    expect(status).toBe(0);
    await seesRows(page, rows);
  },
);

browserTest("the keyboard alone paints, and each stroke is undone and redone as one", async () => {
  const { page } = await editing(SOLID);
  await page.getByRole("application").focus();
  const keys = async (names) => {
    for (const key of names.split(" "))
      await page.keyboard.press(key.replace(/Left|Right|Up|Down/, "Arrow$&"));
  };
  await keys(". Shift+Right Shift+Right Down b Space Down Left Space");
  await seesRows(page, ["#####", "#...#", "##..#", "##..#", "#####"]);
  await sees(page, ".easel [role=status]", "Floor at 2, 3");
  await keys("Control+z");
  await seesRows(page, ["#####", "#...#", "#####", "#####", "#####"]);
  await keys("Control+z Control+z Control+y");
  await seesRows(page, ["#####", "#.###", "#####", "#####", "#####"]);
});

browserTest("one finger paints, and two move the map without painting", async () => {
  const { page, at } = await editing(Array(5).fill("....."), PHONE);
  await touch(page, [await at(0, 1)], [await at(2, 1)], [await at(3, 1)]);
  const painted = [".....", "####.", ".....", ".....", "....."];
  await press(page, "Undo");
  await touch(
    page,
    [await at(1, 3)],
    [await at(1, 3), await at(3, 3)],
    [await at(0, 3), await at(4, 3)],
  );
  await page.getByRole("button", { name: "Overview", pressed: false }).waitFor();
  await press(page, "Redo");
  await page.reload();
  await seesRows(page, painted);
});

browserTest("faults and places out of reach are marked as they come and go", async () => {
  const { page, at } = await editing([".G.E.", ".....", "####.", "...G.", "....."]);
  const isRed = async (x, y) => {
    const point = await at(x, y);
    return page.locator(".scene").evaluate((canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const [red, green] = canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data;
      return red > 1.5 * green;
    }, point);
  };
  await sees(page, "#map-verdict", "Test is ready");
  await page.mouse.click(...(await at(4, 2)));
  await sees(page, ".editor", /this gold is walled off.*10 tiles in red cannot be reached/);
  await expect.poll(() => isRed(0, 4)).toBe(true);
  expect(await isRed(0, 1)).toBe(false);

  await page.mouse.click(...(await at(3, 0)));
  await sees(page, "#map-verdict", "there is no exit");
  await press(page, "Play it");
  await sees(page, ".game-aside .notice", "This map cannot be played: there is no exit");

  await page.getByLabel("Map text").fill("win 1\n.G.E.\n..x..\n.....\n.....\n.....");
  await sees(page, "#map-verdict", 'line 3, column 3: "x" is not a tile');
  await expect.poll(() => isRed(2, 1)).toBe(true);
  expect(await isRed(0, 4)).toBe(false);
  await page.reload();
  expect(await textOf(page)).toContain("..x..");
});

browserTest(
  "it starts from a bundled, generated or uploaded map, and a bad size loses nothing",
  async () => {
    const page = await visit("/editor");
    await startFrom(page, "The Cellar");
    await expect.poll(() => textOf(page)).toBe(readFileSync("maps/cellar.txt", "utf8"));
    await page.getByLabel("Height").fill("257");
    await page.keyboard.press("Enter");
    await sees(page, ".map-fields .notice", "Height: Give a whole number from 1 to 256.");
    await startFrom(page, "New maze");
    await sees(page, "#map-verdict", "Maze is ready: 11 × 7");

    const upload = async (name, buffer) => {
      await press(page, "Start from…");
      await page
        .getByLabel("Choose a file")
        .setInputFiles({ name, mimeType: "text/plain", buffer });
    };
    await upload("hall.txt", Buffer.from("\ufeffWIN: 1\r\n  g…e\r\n", "utf16le"));
    await expect.poll(() => textOf(page)).toBe("name hall\nwin 1\nG...E\n");
    await upload("photo.png", readFileSync("web/public/icon-192.png"));
    await sees(page, ".game-main .notice", "this is not plain text");
    await press(page, "Undo");
    await sees(page, "#map-verdict", "Maze is ready");
  },
);

browserTest(
  "a link carries the map: to play with no server, to a bot, to friends, and back to the editor",
  async () => {
    const { page: author } = await editing(["#####", "#####", "G...E", "#####", "#####"]);
    await press(author, "Share a link");
    const link = await author.getByLabel("Link to this map").inputValue();
    const calls = [];
    const page = await visit(link, {
      prepare: (page) =>
        page.on(
          "request",
          (request) => request.url().includes("/api/") && calls.push(request.url()),
        ),
    });
    await sees(page, "h1", "Test 5 × 5, needs 1 gold");
    await page.keyboard.type("aaaaedddd");
    await seesStatus(page, "You win!");
    const follow = (name) => page.getByRole("link", { name }).click();
    await follow("Let a bot try");
    await sees(page, ".lane figcaption", /Explorerwon · \d moves/);
    expect(calls).toEqual([]);

    await follow("Edit it");
    await expect.poll(() => textOf(page)).toBe(`${await textOf(author)}\n`);
    await press(page, "Undo");
    await sees(page, "#map-verdict", "My map is ready");
    await page.goBack();
    await follow("Play with friends");
    await sees(page, ".map-ready", "Test is ready");
    await press(page, "Start the game");
    await sees(page, "h1", "Dungeon of Dooom Test");
    await seesStatus(page, "Waiting for friends");

    await sees(await visit(link.slice(0, -6)), "main", "This link is cut short or damaged");
  },
);

browserTest("a bot can be paused, stepped and sped up, on another map too", async () => {
  const page = await visit("/watch");
  await press(page, "Another map…");
  await press(page, "The Snail");
  await choose(page, "Clever");
  await press(page, "Pause");
  const progress = async () => {
    const [gold, , moves] = (await page.locator(".lane figcaption").textContent()).match(/\d+/g);
    return Number(gold) + Number(moves);
  };
  const before = await progress();
  await press(page, "Step");
  await page.keyboard.press("ArrowRight");
  await expect.poll(progress).toBe(before + 2);
  await press(page, "Speed 10×");
  await press(page, "Speed 30×");
  await press(page, "Play");
  await sees(page, ".lane figcaption", /Cleverwon · \d+ moves · par/);
  await button(page, "Again").waitFor();
});

browserTest("a box that is left open spoils nothing, and Escape gives one up", async () => {
  const { page } = await editing(Array(5).fill("....."));
  await page.getByRole("application").focus();
  for (const key of [
    "b",
    "Space",
    "ArrowRight",
    "Escape",
    "ArrowDown",
    "Space",
    "Control+z",
    "ArrowDown",
    "g",
  ]) {
    await page.keyboard.press(key);
  }
  await seesRows(page, [".....", ".....", ".....", "..G..", "....."]);
  await page.keyboard.press("Space");
  await press(page, "Start from…");
  await press(page, "The Cellar");
  await page.keyboard.press("ArrowRight");
  await sees(page, ".easel [role=status]", "at 3, 3");
  await page.reload();
  expect(await textOf(page)).toBe(readFileSync("maps/cellar.txt", "utf8"));
});

browserTest("Back keeps a watched map", async () => {
  const page = await visit("/watch");
  await press(page, "Another map…");
  await press(page, "The Snail");
  await page.waitForURL(/#/);
  await page.getByRole("link", { name: "Edit it" }).click();
  await sees(page, "#map-verdict", "The Snail");
  await page.goBack();
  await sees(page, "h1", "Watch a bot The Snail");
});

const seesText = (page, text) => expect.poll(() => textOf(page)).toBe(text);

/** Puts a tile at the cursor, and gives the text that comes of it. */
async function put(page, tile) {
  const before = await textOf(page);
  await page.getByRole("application").focus();
  await page.keyboard.press(tile);
  await expect.poll(() => textOf(page)).not.toBe(before);
  return textOf(page);
}

async function startFrom(page, name) {
  await press(page, "Start from…");
  await press(page, name);
}

browserTest("after a reload Undo takes back one step, and every map is still a draft", async () => {
  const page = await visit("/editor");
  const first = await put(page, "s");
  await startFrom(page, "The Cellar");
  await page.getByLabel("Name").fill("Mine");
  await expect.poll(() => textOf(page)).toContain("Mine");
  const named = await textOf(page);
  const second = await put(page, "l");
  await page.reload();
  await press(page, "Undo");
  await seesText(page, named);
  await press(page, "Undo");
  await press(page, "Undo");
  await seesText(page, first);
  const third = await put(page, "h");

  await page.reload();
  await startFrom(page, "Mine");
  await seesText(page, second);
  await startFrom(page, "My map");
  await seesText(page, third);
});

browserTest("two tabs that draw on one map each keep their own", async () => {
  const page = await visit("/editor");
  await put(page, "s");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await seesText(other, await textOf(page));
  await other.getByLabel("Name").fill("Theirs");
  await expect.poll(() => textOf(other)).toContain("Theirs");
  const [mine, theirs] = [await put(page, "l"), await put(other, "h")];
  await page.reload();
  await seesText(page, mine);
  await other.close();
  await startFrom(page, "Theirs");
  await seesText(page, theirs);
});

browserTest("a map that is pasted over outlasts a reload, until its draft is deleted", async () => {
  const page = await visit("/editor");
  const drawn = await put(page, "s");
  await page.getByLabel("Map text").fill("name Pasted\nwin 1\nG.E");
  await page.reload();
  await sees(page, "#map-verdict", "Pasted is ready");
  await press(page, "Undo");
  await seesText(page, drawn);

  await startFrom(page, "Delete Pasted");
  await press(page, "Yes, delete Pasted");
  await page.reload();
  await press(page, "Start from…");
  await sees(page, ".drafts li", /^My map[^\n]*$/);
});

browserTest("a browser that cannot keep drafts says so, and a reload keeps the map", async () => {
  const page = await visit("/editor", { prepare: fillStorage });
  const drawn = await put(page, "s");
  await sees(page, ".game-main > .notice", "This browser cannot keep your drafts");
  await page.reload();
  await seesText(page, drawn);
});

browserTest("a map with a faulty win takes none from the map before it", async () => {
  const page = await visit("/editor");
  const gold = page.getByLabel("Gold to win");
  await gold.waitFor();
  await drop(page, "six.txt", "win 6\nGGGGGGE");
  await expect.poll(() => gold.inputValue()).toBe("6");
  await drop(page, "fraction.txt", "name Half\nwin 1.1\nG.E\n...");
  await expect.poll(() => gold.inputValue()).toBe("");
  expect(await put(page, "g")).toBe("name Half\nwin\nG.E\n.G.\n");
  await sees(page, "#map-verdict", "win has no number");
  await gold.fill("2");
  await page.keyboard.press("Enter");
  await sees(page, "#map-verdict", "Half is ready: 3 × 2, needs 2 gold");
});

browserTest("floor that is painted on a mistyped tile mends it", async () => {
  const { page, at } = await editing([".G.E.", ".....", "..’..", ".....", "....."]);
  await sees(page, "#map-verdict", "is not a tile");
  await choose(page, "Floor");
  await page.mouse.click(...(await at(2, 2)));
  await sees(page, "#map-verdict", "Test is ready");
});

browserTest("Ctrl+Z in a field undoes the map, or else what is typed there", async () => {
  const rows = [".G.E.", ".....", ".....", ".....", "..G.."];
  const { page } = await editing(rows);
  const height = page.getByLabel("Height");
  for (const _ of ["once", "again"]) {
    await height.selectText();
    await page.keyboard.type("2\n");
    await seesRows(page, rows.slice(0, 2));
    await page.keyboard.press("Control+z");
    await seesRows(page, rows);
    expect(await height.inputValue()).toBe("5");
  }
  await page.keyboard.press("Control+y");
  await seesRows(page, rows.slice(0, 2));
  await page.keyboard.type("7");
  await page.keyboard.press("Control+z");
  await expect.poll(() => height.inputValue()).toBe("2");
  await page.getByRole("img", { name: "A map of 5 by 2" }).waitFor();
});

browserTest.each(["/editor", "/new/dungeon", "/watch", "/lab"])(
  "on %s, a dropped map's fault comes into view on a phone",
  async (path) => {
    const page = await visit(path, { ...PHONE, viewport: { width: 360, height: 560 } });
    await page.getByText(/Start from…|Your own map|Another map…|Add maps/).waitFor();
    const rows = Array(14).fill(`G${".".repeat(98)}E`);
    await drop(page, "far.txt", `name Far\nwin 1\n${rows.join("\n").slice(0, -9)}’.......E`);
    await seesUncovered(page.getByText("line 16, column 92"));
    if (/editor|new/.test(path)) await seesUncovered(page.locator(".marked-map mark"));
  },
);
