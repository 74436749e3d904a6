import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, button, choose, press, sees, useBrowser } from "../support/browser.ts";
import { LONG } from "../support/long.ts";
import { expectPrinted, inJavaScript, runCode, SLOW } from "../support/sandbox.ts";
import { useServer } from "../support/server.ts";
import { write } from "../support/workshop.ts";

const server = useServer();
const visit = useBrowser(server);

const EXAMPLE = readFileSync("examples/python/dungeon_bot.py", "utf8");
const STARTER = readFileSync("starters/javascript/dungeon.mjs", "utf8");
const LOOKS = 'import { look } from "./parlour.mjs";\nlook();\nconsole.log("got here");\n';
const PYTHON_LOOKS = 'from parlour import look\nlook()\nprint("got here")\n';

/** The bot made one step and printed, and the page has both. */
async function expectWhatCameBefore(page) {
  await expectPrinted(page).toBe("got here\n");
  await page.locator(".debugger").press("ArrowLeft");
  await sees(page, ".sent", "LOOK");
}

browserTest(
  "JavaScript that never ends is stopped at its line, and the next run is sound",
  SLOW,
  async () => {
    const page = await inJavaScript(visit, server);
    expect(await runCode(page, `${LOOKS}while (true) {}`)).toContain("5 seconds without sending");
    await expectPrinted(page).toBe("got here\n");
    await sees(page, ".at-fault", "while (true)");
    await expectWhatCameBefore(page);
    expect(await runCode(page, `${LOOKS}for (;;) console.log("x".repeat(99));`)).toContain(
      "printed over",
    );
    expect(
      await runCode(page, "const all = [];\nfor (;;) all.push(new ArrayBuffer(1e7));"),
    ).toContain("memory");
    expect(await runCode(page, STARTER)).toMatch(/^Won/);
  },
);

browserTest(
  "Stop ends a run at once, and a second Run takes the place of the first",
  SLOW,
  async () => {
    const page = await inJavaScript(visit, server);
    await write(
      page,
      `${LOOKS}for (;; look()) for (const end = Date.now() + 200; Date.now() < end; );`,
    );
    await press(page, "Run");
    await sees(page, ".sent", "LOOK");
    await press(page, "Stop");
    await sees(page, ".run-outcome", /^Stopped/);
    await press(page, "Run");
    await button(page, "Stop").waitFor();
    expect(await runCode(page, STARTER)).toMatch(/^Won/);
  },
);

browserTest(
  "the Python example runs unchanged, before and after programs that go wrong",
  SLOW,
  async () => {
    const page = await visit("/workshop");
    expect(await runCode(page, EXAMPLE)).toMatch(/^Won/);
    expect(await runCode(page, `${PYTHON_LOOKS}while True: pass`)).toContain(
      "5 seconds without sending",
    );
    await expectWhatCameBefore(page);
    expect(await runCode(page, `${PYTHON_LOOKS}while True: print("x" * 99)`)).toContain(
      "printed over",
    );
    expect(await runCode(page, "input()")).toMatch(/read/);
    expect(await runCode(page, EXAMPLE)).toMatch(/^Won/);
  },
);

browserTest(
  "Python that costs its worker is told why, and the spare takes over",
  { ...LONG, ...SLOW },
  async () => {
    const page = await visit("/workshop");
    for (const [code, why] of [
      ["sum(range(10 ** 12))", "5 seconds without sending"],
      ["bytearray(10 ** 9)", "memory"],
      ['with open("log", "wb") as log:\n  while True: log.write(bytes(2 * 10 ** 7))', "No space"],
      ["import os\nos.abort()", "crashed the interpreter"],
    ]) {
      expect(await runCode(page, PYTHON_LOOKS + code)).toContain(why);
      await expectWhatCameBefore(page);
    }
    expect(await runCode(page, EXAMPLE)).toMatch(/^Won/);
    // The one in use, and its spare.
    await expect.poll(() => page.workers().length).toBe(2);
  },
);

browserTest(
  "a bot that hangs is spared its other rounds in a measurement, and fails them",
  { ...LONG, ...SLOW },
  async () => {
    const page = await inJavaScript(visit, server);
    await write(page, "while (true) {}");
    await choose(page, "Measure");
    await press(page, "Start measuring");
    await page.getByText("Your bot won 0 of 40 rounds.").waitFor(SLOW);
    await sees(page, ".measure", "was not run, since it hung in each of its first 2 rounds");
  },
);
