import { expect } from "vitest";
import { audit } from "../support/audit.ts";
import { browserTest, button, choose, drop, PHONE, press, sees } from "../support/browser.ts";
import { BULK } from "../support/long.ts";
import { useServer } from "../support/server.ts";
import {
  chooseGame,
  codeIn,
  editor,
  seesOutcome,
  useWorkshop,
  write,
} from "../support/workshop.ts";

const server = useServer();
const visit = useWorkshop(server);

const IMPORT = 'import { look, move } from "./parlour.mjs";';
/** Wherever a bot starts here, it can go neither north nor south. */
const CORRIDOR = `name Corridor\nwin 1\n${"#".repeat(12)}\n#G........E#\n${"#".repeat(12)}\n`;

const STUMBLER = `${IMPORT}
const rows = look();
function bump(times) {
  for (let done = 0; done < times; done++) {
    console.log("<b>try</b>", done);
    move("N");
  }
  return rows.missing.length;
}
bump(2);`;

const PACER = `${IMPORT}
while (true) {
  move("E");
  move("W");
}`;

async function ran(code, outcome, profile) {
  const page = await visit("", profile);
  await choose(page, "JavaScript");
  await drop(page, "corridor.txt", CORRIDOR);
  await sees(page, ".board-pane .opener", "Corridor");
  await write(page, code);
  await press(page, "Run");
  await seesOutcome(page, outcome);
  return page;
}

const seesPlace = (page, text) => sees(page, ".transport small", text);
const heard = (page) => page.locator(".debugger > [aria-live]").textContent();
const mapLabel = (page) => page.locator(".run-map canvas").getAttribute("aria-label");

browserTest(
  "each step shows its line, reply, prints and variables, in both directions",
  async () => {
    const page = await ran(STUMBLER, /^Error on line 8/);
    await seesPlace(page, "1 of 3");
    await sees(page, ".step-pane", /Line 2const rows = look\(\);SentLOOKReplyLOOKREPLY\nX###X/);
    expect(await mapLabel(page)).toMatch(/shown it 1\d tiles/);

    await press(page, "Go there");
    await sees(page, ".cm-error-line", "rows.missing");
    await sees(page, ".variables-pane", /bump\(\), at line 8.*The program, at line 10/s);
    expect(await page.locator(".step-pane details samp").isVisible()).toBe(false);

    await page.keyboard.press("ArrowLeft");
    await sees(page, ".cm-current-line", 'move("N")');
    await sees(page, ".step-pane", /MOVE NReplyFAILWhy.*wall/);
    await sees(page, ".printed-pane samp", /^<b>try<\/b> 0\n<b>try<\/b> 1\n$/);
    await sees(page, ".printed-pane mark", /^<b>try<\/b> 1\n$/);
    await sees(page, ".variables-pane .changed", /^done, changed1 was 0$/);
    await sees(page, ".variables-pane .grid samp", /^\[ 'X###X',\n {2}'#####',\n/);
    expect(await heard(page)).toMatch(/^Step 3\. Line 6\. It printed .* It sent MOVE N\./);

    await page.keyboard.press("Home");
    await sees(page, ".printed-pane", "Nothing yet");
    expect(await mapLabel(page)).toContain("shown it 0 tiles");
    await expect.poll(() => page.locator(".cm-current-line").count()).toBe(0);
  },
);

browserTest("its keys work only inside it", async () => {
  const page = await ran(STUMBLER, "Error");
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(" // o-=+");
  for (const key of ["ArrowLeft", "Home", "End"]) await page.keyboard.press(key);
  expect(await codeIn(page)).toContain("bump(2); // o-=+");
  await button(page, "Share").focus();
  for (const key of ["End", "o"]) await page.keyboard.press(key);
  expect(await button(page, "Overview").getAttribute("aria-pressed")).toBe("true");

  await button(page, "Step on").focus();
  await page.keyboard.press("Space");
  await seesPlace(page, "2 of 3");
  await page.getByRole("slider", { name: "Step" }).press("ArrowRight");
  await seesPlace(page, "3 of 3");
});

browserTest("a run plays by itself to its error, and is not read out on the way", async () => {
  const page = await visit("", { reducedMotion: "no-preference" });
  await choose(page, "JavaScript");
  await write(page, STUMBLER);
  await page.locator(".debugger > [aria-live]").evaluate((region) => {
    window.said = new Set();
    const observer = new MutationObserver(() => window.said.add(region.textContent));
    observer.observe(region, { childList: true, characterData: true, subtree: true });
  });
  await press(page, "Run");
  await sees(page, ".cm-error-line", "rows.missing");
  await expect
    .poll(() => page.evaluate(() => [...window.said].filter(Boolean)))
    .toEqual([expect.stringMatching(/^The end\. Line 8\./)]);
});

browserTest("a loop's lap is drawn and listed, and can be stepped round", BULK, async () => {
  const page = await ran(PACER, "Stuck in a loop", PHONE);
  await sees(page, ".loop-pane ol", 'MOVE E line 3: move("E");MOVE W line 4: move("W");');
  await press(page, "Go there");
  expect(await mapLabel(page)).toContain("loop is drawn through 2 tiles");
  await press(page, "Step through a lap");
  for (const way of ["E", "W", "E"]) {
    await sees(page, ".loop-pane [aria-current]", `MOVE ${way}`);
    await sees(page, ".cm-current-line", `move("${way}")`);
    await sees(page, ".loop-pane strong", "Lap 1");
    await press(page, "Next in the lap");
  }
  await audit(page, "A loop");
});

browserTest("a stray line is explained, and a syntax error has no steps", async () => {
  const page = await ran('console.log("Off we go");', "It ended");
  await sees(page, ".step-pane", /Off we go.*This line is no command.*console\.error/s);
  await write(page, `${IMPORT}\nmove("N";`);
  await press(page, "Run");
  await seesOutcome(page, /^Error on line 2/);
  await sees(page, ".cm-error-line", 'move("N";');
  await seesPlace(page, "The end");
  expect(await page.locator(".run-transport").evaluate(({ inert }) => inert)).toBe(true);
});

browserTest("the arena, the chase and a heap are each shown from their start", BULK, async () => {
  const page = await visit("", PHONE);
  await choose(page, "JavaScript");
  for (const [game, start, end] of [
    ["Arena", /ToldGOLD \d\nSTARTTURN/, /^(Won|Lost) .*best route/],
    ["Chase", "sent nothing yet", /^(Won|Lost) .* in \d+ turns\./],
    ["Sticks", "ToldTURN 21 3 sticks", /^(Won|Lost) .* took the last stick\./],
  ]) {
    await chooseGame(page, game);
    await sees(page, ".step-pane", start);
    await press(page, "Run");
    await seesOutcome(page, end);
  }
  await sees(page, ".step-pane", /Sent1ReplyTURN (\d+) 3 sticksThenRandom takes/);
  await sees(page, ".heap-count", /^1[7-9] sticks left/);
  await audit(page, "A heap");
});
