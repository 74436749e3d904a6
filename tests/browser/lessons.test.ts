import { expect } from "vitest";
import { audit } from "../support/audit.ts";
import { browserTest, button, choose, PHONE, press, sees } from "../support/browser.ts";
import { modelAnswer } from "../support/lesson-answers.ts";
import { useServer } from "../support/server.ts";
import { editor, seesOutcome, useWorkshop, write } from "../support/workshop.ts";

const visit = useWorkshop(useServer());
const CHECKS = { timeout: 50_000 };

async function open(lesson, profile) {
  const page = await visit(`?lesson=${lesson}`, profile);
  await choose(page, "JavaScript");
  return page;
}

const seesVerdict = (page, text) =>
  expect.poll(() => page.locator(".lesson-result").textContent(), CHECKS).toMatch(text);

async function pass(page, lesson) {
  await write(page, modelAnswer(lesson, "javascript"));
  await press(page, "Check");
  await seesVerdict(page, "Passed!");
}

browserTest("a failed check opens its round at the step that shows why", async () => {
  const page = await open("walls");
  await press(page, "Check");
  await seesVerdict(page, /Not yet.*The tile to the east is rows\[2\]\[3\]/);
  const showsBump = () => sees(page, ".debugger", /MOVE E.*There is a wall to the east/);
  await showsBump();
  await sees(page, ".board-pane", "This round is from the check");

  await press(page, "Back to practice");
  await seesOutcome(page, "Ready");
  await press(page, "Show why");
  await showsBump();

  await write(page, modelAnswer("walls", "javascript"));
  await seesVerdict(page, /^Before your last change/);
  expect(await button(page, "Show why").count()).toBe(0);
  await press(page, "Run");
  await seesOutcome(page, "Goal met");
  await sees(page, ".lesson header", /Lesson 2 of 8$/);

  await press(page, "Check");
  await seesVerdict(page, /Passed!.*12 of 12 rounds/);
  await press(page, "Next lesson");
  await sees(page, ".lesson h2:focus", "Pick up gold");
  await seesVerdict(page, /^$/);
});

browserTest("the first lesson's program may end, and Run alone passes nothing", async () => {
  const page = await open("step");
  await press(page, "Run");
  await seesOutcome(page, "Not yet It made 0 moves.");
  await write(page, modelAnswer("step", "javascript"));
  await press(page, "Run");
  await seesOutcome(page, "Goal met");
  await press(page, "Go there");
  await sees(page, ".debugger", "The program is over");
  expect(await button(page, "Next lesson").count()).toBe(0);
});

browserTest("at a heap, Run says whether the goal was met, and not who won", async () => {
  const page = await open("finish");
  await press(page, "Run");
  await seesOutcome(page, "Not yet From 4 pebbles, up to 5 a move, it took 1 and not 4.");
  await write(page, modelAnswer("finish", "javascript"));
  await press(page, "Run");
  await seesOutcome(page, "Goal met");
});

browserTest("progress outlasts a reload, and two tabs add to each other's", async () => {
  const first = await open("step");
  const second = await first.context().newPage();
  await second.goto(first.url().replace("step", "legal"));
  await choose(second, "JavaScript");
  await pass(second, "legal");
  await pass(first, "step");

  const BOTH = /The dungeon 1 of 8 passed.*Take a step, passed.*1 of 4 passed.*legal move, passed/;
  await press(second, "Lessons");
  await sees(second, ".lesson-list", BOTH);
  await first.reload();
  await sees(first, ".lesson header", "Lesson 1 of 8, passed");
  await press(first, "Lessons");
  await sees(first, ".lesson-list", BOTH);
});

browserTest("a check that ends after the student has moved on opens nothing", async () => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const prepare = (page) =>
    page.route(/runtime-javascript/, (route) => held.then(() => route.continue()));
  const page = await open("gold", { prepare });
  await press(page, "Check");
  await button(page, "Checking…").waitFor();
  await press(page, "Lessons");
  await page.getByRole("button", { name: "Get out" }).click();
  await sees(page, ".lesson h2", "Get out");

  await press(page, "Check");
  await editor(page).focus();
  await page.keyboard.insertText("// A change\n");
  release();
  await seesVerdict(page, /^Before your last change.*same choice/);
  await seesOutcome(page, "Ready");
});

browserTest("hints and verdicts have no axe violation on a phone", async () => {
  const page = await open("pattern", PHONE);
  await press(page, "Show hint 1 of 3");
  await press(page, "Show hint 2 of 3");
  expect(await page.locator(".hints li").count()).toBe(2);
  await press(page, "Check");
  await seesVerdict(page, /Not yet.*pebbles.*not only at the end/);
  await seesOutcome(page, /Not yet From \d+ pebbles/);
  await audit(page, "A failed check");
  await pass(page, "pattern");
  await audit(page, "A pass");
});
