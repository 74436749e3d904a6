import { expect } from "vitest";
import { browserTest, button, choose, press, sees, seesUncovered } from "../support/browser.ts";
import { useServer } from "../support/server.ts";
import {
  change,
  chooseGame,
  codeIn,
  editor,
  PYTHON_STARTS,
  seesCode,
  seesOutcome,
  useWorkshop,
  WITH_PYTHON,
  write,
} from "../support/workshop.ts";

const server = useServer();
const visit = useWorkshop(server);

const seesPass = (page) =>
  expect.poll(() => page.locator(".lesson").textContent(), PYTHON_STARTS).toMatch("Passed!");

const STORIES = [
  {
    language: "Python",
    typed: 'from parlour import look, move\nfor way in "EW":\nmove(way)\nlok()',
    indented: "\n    move(way)\n    lok()",
  },
  {
    language: "JavaScript",
    typed:
      'import { look, move } from "./parlour.mjs";\nfor (const way of "EW") {\nmove(way);\nlok()',
    indented: "\n  move(way);\n  lok()\n}",
  },
];

browserTest.each(STORIES)(
  "in $language, a student writes a bot, meets an error, mends it, steps back and passes a lesson",
  WITH_PYTHON,
  async ({ language, typed, indented }) => {
    const fetched = [];
    const prepare = (page) => page.on("request", (request) => fetched.push(request.url()));
    const page = await visit("", { prepare });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await choose(page, language);
    expect(fetched.join()).not.toMatch("runtime-");
    await press(page, "Run");
    await seesOutcome(page, "Won");
    for (const part of [".cm-current-line", ".run-map", ".printed-pane"])
      await seesUncovered(page.locator(part));
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);

    await page.getByRole("link", { name: "Start lesson 1" }).click();
    await sees(page, ".lesson h2", "Take a step");
    await editor(page).click();
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.press("Delete");
    await page.keyboard.type(typed);
    await seesCode(page, indented);
    await press(page, "Run");
    await seesOutcome(page, /Error on line 4.*lok/);
    await press(page, "To the end");
    await sees(page, ".cm-error-line", "lok()");

    await page.locator(".cm-error-line").click();
    for (const key of ["End", "ArrowLeft", "ArrowLeft", "ArrowLeft", "o"])
      await page.keyboard.press(key);
    await seesCode(page, "look()");
    expect(await page.locator(".cm-error-line").count()).toBe(0);
    await press(page, "Run");
    await seesOutcome(page, "Goal met");
    await press(page, "To the end");
    await press(page, "Step back");
    await sees(page, ".cm-current-line", "look()");
    await press(page, "Step back");
    await sees(page, ".step-pane", "MOVE W");
    await sees(page, ".cm-current-line", "move(way)");
    await sees(page, ".variables-pane", /way.*W/);

    await press(page, "Check");
    await seesPass(page);
    const runtimes = fetched.join().match(/(?<=runtime-)[a-z]+/g);
    expect([...new Set(runtimes)]).toEqual([language.toLowerCase()]);
  },
);

const focusedName = (page) =>
  page.evaluate(() => {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return element.ariaLabel ?? (element.closest("label") ?? element).textContent;
  });

async function tabTo(page, name, key = "Tab") {
  for (let tabs = 0; (await focusedName(page)) !== name; tabs++) {
    expect(tabs, `Tabs to ${name}`).toBeLessThan(60);
    await page.keyboard.press(key);
  }
}

browserTest("a lesson is passed by keyboard alone, and the editor is no trap", async () => {
  const page = await visit();
  const { keyboard } = page;
  await tabTo(page, "Python");
  await keyboard.press("ArrowRight");
  await seesCode(page, "parlour.mjs");
  const starter = await codeIn(page);
  await tabTo(page, "Start again");
  await tabTo(page, "Lessons", "Shift+Tab");
  expect(await codeIn(page)).toBe(starter);
  await keyboard.press("Enter");
  await tabTo(page, "1Take a step");
  await keyboard.press("Enter");
  await seesCode(page, "Take a step on the next line");

  await tabTo(page, "Code");
  await keyboard.press("ControlOrMeta+End");
  await keyboard.type("// Which way?\n");
  expect(await page.getByRole("dialog").count()).toBe(0);
  await keyboard.press("Tab");
  await keyboard.type('move("N");');
  await seesCode(page, '// Which way?\n  move("N");');
  await keyboard.press("Control+Enter");
  await seesOutcome(page, "Goal met");
  await keyboard.press("Escape");
  await tabTo(page, "Step on");
  await keyboard.press("Enter");
  await sees(page, ".step-pane", "MOVE N");
  await keyboard.press("ArrowLeft");
  await sees(page, ".step-pane", "LOOK");
  await tabTo(page, "Check", "Shift+Tab");
  await keyboard.press("Enter");
  await seesPass(page);
  await seesCode(page, /move\("N"\);$/);
});

browserTest("a library function is offered with its help, and taking it imports it", async () => {
  const page = await visit("?lesson=step");
  await choose(page, "JavaScript");
  await choose(page, "pickup()");
  await sees(page, ".function-help", "Takes what is under you.");
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type("pic");
  await sees(page, ".cm-completionInfo", "Takes what is under you.");
  await page.getByRole("option", { name: "pickup" }).click();
  await seesCode(page, /^import \{ move, pickup \} from[\s\S]*\npickup$/);
});

browserTest("an error far down is scrolled to, and follows its line through an edit", async () => {
  const page = await visit();
  await choose(page, "JavaScript");
  await write(page, `${"// A note\n".repeat(150)}nothing();\n${"// More\n".repeat(150)}`);
  await press(page, "Run");
  await seesOutcome(page, "line 151");
  await seesUncovered(page.locator(".cm-error-line"));
  await page.locator(".cm-error-line").click();
  for (const key of ["ArrowUp", "End", "Enter", "Enter"]) await page.keyboard.press(key);
  await sees(page, ".cm-error-line", /^nothing\(\);$/);
  await page.keyboard.insertText("x".repeat(100_000));
  await sees(page, ".banners", "up to 100,000 characters");
  expect(await codeIn(page)).not.toMatch("xxx");
});

browserTest(
  "a language loads with a progress bar, and Stop gives the focus back to Run",
  async () => {
    const page = await visit();
    await choose(page, "JavaScript");
    // It never arrives, so the run waits.
    await page.route("**/runtime-*", () => undefined);
    await press(page, "Run");
    await page.getByRole("progressbar", { name: "Loading JavaScript" }).waitFor();
    await press(page, "Stop");
    await seesOutcome(page, "Stopped");
    expect(await focusedName(page)).toBe("Run");
  },
);

browserTest("a bad setting is refused, and a good one is kept", async () => {
  const page = await visit();
  await chooseGame(page, "Pebbles");
  await change(page, "Game");
  await page.getByLabel("Heap of pebbles").fill("0");
  await page.keyboard.press("Enter");
  await sees(page, "dialog", "Give a whole number from 1");
  for (const name of ["Chase", "The villain", "Nobody"]) await choose(page, name);
  await sees(page, "dialog", "A villain needs a hero");
  await press(page, "Cancel");

  const seed = page.getByRole("textbox", { name: "Seed" });
  await seed.fill("maze2");
  await seed.fill("two words");
  await sees(page, ".board-pane .notice", "A seed is");
  await page.reload();
  await sees(page, ".board-pane .opener", "Pebbles against Random: 15 pebbles");
  expect(await seed.inputValue()).toBe("maze2");
  await press(page, "New seed");
  await expect.poll(() => seed.inputValue()).toMatch(/^[\da-f]{4}$/);
});

browserTest("a map that is drawn in the editor comes to the workshop", async () => {
  const page = await visit();
  await change(page, "Map");
  await page.getByRole("link", { name: "draw your own" }).click();
  await page
    .getByRole("textbox", { name: "Map text" })
    .fill("name Hall\nwin 1\n#####\n#.GE#\n#####");
  await press(page, "Run your own bot on it");
  await sees(page, ".board-pane .opener", "Hall");
  await choose(page, "JavaScript");
  await press(page, "Run");
  await seesOutcome(page, "Won");
});

browserTest("a round of a check or of Measure opens in the debugger, with a way back", async () => {
  const page = await visit("?lesson=step");
  await choose(page, "JavaScript");
  await press(page, "Check");
  await sees(page, ".board-pane", "This round is from the check");
  await seesOutcome(page, "Not yet");
  await press(page, "Back to practice");
  await seesOutcome(page, "Ready");

  await page.getByRole("link", { name: "Leave the lessons" }).click();
  await chooseGame(page, "Sticks");
  await choose(page, "Measure");
  await press(page, "Start measuring");
  await press(page, "Open it in the debugger");
  await seesOutcome(page, /^(Won|Lost)/);
  await sees(page, ".cm-current-line", "take(");
  await press(page, "Back to the report");
  await button(page, "Open it in the debugger").waitFor();
  await page.goBack();
  await sees(page, ".lesson h2", "Take a step");
  await sees(await visit("?lesson=flying"), ".banners", 'There is no lesson "flying"');
});
