import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { findChromium } from "../../scripts/chromium.ts";
import { seatedStorage } from "../../scripts/seated.ts";

const executablePath = findChromium();

export const browserTest = test.skipIf(!executablePath);

// Each new profile would start renderers for an address bar that nobody sees, which doubles its cost.
// This list replaces Playwright's, so it repeats those that keep Chromium off the network and on HTTP.
const UNUSED_FEATURES = `--disable-features=${[
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,PaintHolding",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints",
  "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,DestroyProfileOnBrowserClose",
]}`;

const FROM_CHROMIUM = /^Failed to load|^WebSocket conn|^Executing inline/;

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } };

/**
 * Gives `visit`, which opens a page in a profile of its own; given a seat, it opens that seat's game.
 * An error on a page fails the test, and so does a request to another host. Chromium itself logs each
 * request that fails, so a test that makes one fail names it in `failing`.
 */
export function useBrowser(server, args = []) {
  let browser = null;
  let errors = [];
  beforeAll(async () => {
    if (executablePath)
      browser = await chromium.launch({ executablePath, args: [UNUSED_FEATURES, ...args] });
  });
  afterEach(async () => {
    await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
    const seen = errors;
    errors = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function visit(target, { prepare, failing, ...profile } = {}) {
    const storageState = target.token && seatedStorage(server.origin, target.id, target.token);
    const address = new URL(target.token ? target.first.url : target, server.origin);
    const page = await (await browser.newContext({ ...profile, storageState })).newPage();
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      const isMeant = failing?.test(message.text()) && FROM_CHROMIUM.test(message.text());
      if (message.type() === "error" && !isMeant) errors.push(message.text());
    });
    page.on("request", (request) => {
      const url = request.url();
      if (/^http/.test(url) && ![address.origin, server.origin].includes(new URL(url).origin))
        errors.push(`Fetched ${url}`);
    });
    await prepare?.(page);
    await page.goto(address.href);
    return page;
  };
}

/** A bot is offered as "Clever (hard)". A test that plays any game's hard bot may ask for "Hard". */
function labelFor(name) {
  const [, level] = /^\^?(Easy|Hard|Expert)$/.exec(name.source ?? name) ?? [];
  return level ? new RegExp(`\\(${level}\\)`, "i") : name;
}

export const button = (page, name) =>
  page.getByRole("button", { name: labelFor(name), exact: true });
export const press = (page, name) => button(page, name).click();
export const choose = (page, name) => page.getByRole("radio", { name: labelFor(name) }).check();

/** Waits for the text to show in what `selector` finds. */
export const sees = (page, selector, text) =>
  expect
    .poll(async () => (await page.locator(selector).allTextContents()).join("\n"))
    .toMatch(text);

export const seesStatus = (page, text) => sees(page, ".status", text);

/** Gives the seat of somebody who is away to a bot, once their few seconds to come back have passed. */
export async function handOver(page, name) {
  await page.getByText("Not coming back?").click({ timeout: 40_000 });
  const offer = page.locator(".seat-tools").getByRole("button", { name });
  await expect
    .poll(
      async () => {
        await offer.click({ timeout: 500 }).catch(() => undefined);
        return offer.count();
      },
      { timeout: 30_000, interval: 1000 },
    )
    .toBe(0);
}

/** Where a tile is on the screen, as [east, south] of the one in the middle of the picture. */
export async function tilePoint(page, [east, south], size) {
  const { x, y, width, height } = await page.locator(".scene").boundingBox();
  const tile = size ?? Math.floor(Math.min(width / 8, height / 8, 56));
  return [x + width / 2 + east * tile, y + height / 2 + south * tile];
}

/** Real touches: each frame is a list of where the fingers are. They lift at the end. */
export async function touch(page, ...frames) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  const [first, ...later] = frames;
  await send("touchStart", first);
  await Promise.all([...later.map((frame) => send("touchMove", frame)), send("touchEnd", [])]);
}

/** Drops a text file on the page, as from a file manager. */
export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("h1", "drop", { dataTransfer });
}

/** Waits until the middle of an element is on the screen, with nothing over it. */
export const seesUncovered = (locator) =>
  expect
    .poll(() =>
      locator.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(
          element.getRootNode().elementFromPoint(x + width / 2, y + height / 2),
        );
      }),
    )
    .toBe(true);

/** For a page's `prepare`: the disk is full, for each tab of its browser. */
export const fillStorage = (page) =>
  page.context().addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
