import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { findChromium } from "../../scripts/chromium.ts";

const executablePath = findChromium();

export const browserTest = test.skipIf(!executablePath);

/** Gives `visit`, which opens a page in a profile of its own. An error on a page fails the test. */
export function useBrowser(server, args = []) {
  let browser = null;
  let errors = [];
  beforeAll(async () => {
    if (executablePath) browser = await chromium.launch({ executablePath, args });
  });
  afterEach(async () => {
    await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
    const seen = errors;
    errors = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function visit(address, { prepare, expectedError, ...profile } = {}) {
    const page = await (await browser.newContext(profile)).newPage();
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !expectedError?.test(message.text()))
        errors.push(message.text());
    });
    await prepare?.(page);
    await page.goto(new URL(address, server.origin).href);
    return page;
  };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const choose = (page, name) => page.getByRole("radio", { name }).check();

/** Waits for the text to show in what `selector` finds. */
export const sees = (page, selector, text) =>
  expect
    .poll(async () => (await page.locator(selector).allTextContents()).join("\n"))
    .toMatch(text);

export const seesStatus = (page, text) => sees(page, ".status", text);
