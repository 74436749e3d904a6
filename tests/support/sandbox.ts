import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { button, choose, press } from "./browser.ts";
import { PYTHON_STARTS, write } from "./workshop.ts";

/** For a test that starts a runtime more than once. */
export const SLOW = { timeout: 400_000 };

export const SANDBOX_SCRIPT = /^\/assets\/sandbox-/;

/** For a server of the site that was built in `root`. */
export async function expectSandboxPolicy(origin, root = ".") {
  const paths = readdirSync(join(root, "dist/site/assets")).map((name) => `/assets/${name}`);
  const scripts = paths.filter((path) => SANDBOX_SCRIPT.test(path));
  expect(scripts).toHaveLength(2);
  for (const path of scripts) {
    const { headers } = await fetch(origin + path, { method: "HEAD" });
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-security-policy": "default-src 'none'; script-src 'wasm-unsafe-eval'",
      "cache-control": expect.stringContaining("immutable"),
    });
  }
}

const outcomeOn = (page) => page.locator(".run-outcome [role=status]").textContent();

/** Presses Run, and gives how the run came out. */
export async function runAgain(page) {
  await press(page, "Run");
  await expect.poll(() => outcomeOn(page), PYTHON_STARTS).not.toMatch(/^(Ready|Running)/);
  return outcomeOn(page);
}

export async function runCode(page, code) {
  await write(page, code);
  return runAgain(page);
}

/** Polls what the latest run had printed by its end, of which the page shows only the last part. */
export const expectPrinted = (page) =>
  expect.poll(async () => {
    // The button goes by itself if playing gets to the end first.
    await button(page, "Go there").evaluateAll(([each]) => each?.click());
    return (await page.locator(".printed-pane samp").allTextContents()).join("");
  });

/** The workshop, in JavaScript, whose runtime starts at once. */
export async function inJavaScript(visit, gateway, profile) {
  const page = await visit(`${gateway.origin}/workshop`, profile);
  await choose(page, "JavaScript");
  return page;
}
