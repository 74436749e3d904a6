import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { audit, SMALL } from "../support/audit.ts";
import {
  browserTest,
  button,
  PHONE,
  press,
  sees,
  seesUncovered,
  useBrowser,
} from "../support/browser.ts";
import { BULK, bulk } from "../support/long.ts";
import { useServer } from "../support/server.ts";
import { seesCode, seesOutcome, WITH_PYTHON } from "../support/workshop.ts";

const server = useServer();
const visit = useBrowser(server);

const DOCS = readdirSync("docs")
  .filter((file) => file.endsWith(".md") && file !== "README.md")
  .map((file) => `/docs/${file.slice(0, -3)}`);

const link = (page, name) => page.getByRole("link", { name, exact: true });

/** In the page: fetches all that /docs leads to. */
async function crawl() {
  const found = new Map();
  const dead = [];
  const links = [{ from: "", url: new URL("/docs", location.href) }];
  for (const { from, url } of links) {
    if (url.origin !== location.origin) continue;
    const path = url.pathname;
    if (!found.has(path)) {
      const response = await fetch(path, { redirect: "manual" });
      const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
      const page = new DOMParser().parseFromString(
        isPage ? await response.text() : "",
        "text/html",
      );
      found.set(path, response.status === 200 && page);
      for (const element of page.querySelectorAll(".manual :is([href], [src])")) {
        const address = element.getAttribute("href") ?? element.getAttribute("src");
        links.push({ from: path, url: new URL(address, url) });
      }
    }
    const page = found.get(path);
    // In the workshop's address, what follows the # is a bot.
    const anchor = path === "/workshop" ? "" : decodeURIComponent(url.hash.slice(1));
    if (!page || (anchor && !page.getElementById(anchor)))
      dead.push(`${from} links to ${path}${url.hash}`);
  }
  return { dead, reached: [...found.keys()] };
}

browserTest("every doc can be reached, and every link, anchor and picture is there", async () => {
  const { dead, reached } = await (await visit("/docs")).evaluate(crawl);
  expect(dead).toEqual([]);
  expect(reached).toEqual(
    expect.arrayContaining([
      ...DOCS,
      "/workshop",
      "/docs/source/examples/python/dungeon_bot.py",
      "/docs/files/docs/pictures/editor.png",
    ]),
  );
});

const AUDITED = ["/docs", "/docs/about", "/docs/source/examples/java/Bot.java"];

browserTest.each([...AUDITED, ...bulk(["/docs/write-a-bot"], DOCS)])(
  "%s passes the audit",
  BULK,
  async (path) => {
    const page = await visit(path, { ...PHONE, viewport: SMALL });
    await page.getByText("Contents", { exact: true }).click();
    await audit(page, path);
  },
);

browserTest("a phone's first screen offers to play, to learn to code and to teach", async () => {
  const page = await visit("/", { ...PHONE, viewport: SMALL });
  const teach = page.getByRole("link", { name: "Teach a class" });
  const code = page.getByRole("link", { name: "Learn to code" });
  for (const offer of [button(page, "Play Pebbles"), code, teach]) await seesUncovered(offer);

  await teach.click();
  await page.waitForURL("**/docs/teaching");
  await page.locator(".manual article").waitFor();
  await page.goBack();
  await code.click();
  await sees(page, "h1", "Workshop");
  await link(page, "Manual").click();
  await sees(page, "h1", "The manual");
  await link(page, "Play").click();
  await sees(page, "h1", "Pull up a chair.");
});

browserTest("with no script, keys alone lead to a section, and to an example's file", async () => {
  const page = await visit("/docs/write-a-bot", { javaScriptEnabled: false });
  expect(await page.title()).toBe("Write a bot · Parlour");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  expect(await page.locator("article :focus").count()).toBe(1);

  await link(page.getByLabel("Contents"), "Without the library").press("Enter");
  await page.waitForURL("**#without-the-library");
  await link(page, "python/dungeon_bot.py").press("Enter");
  await page.waitForURL("**/dungeon_bot.py");
  const example = readFileSync("examples/python/dungeon_bot.py", "utf8");
  expect(await page.locator("pre").textContent()).toBe(example);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download").press("Enter"),
  ]);
  expect(download.suggestedFilename()).toBe("dungeon_bot.py");
  expect(readFileSync(await download.path(), "utf8")).toBe(example);
});

browserTest.each([
  ["Python", 0, "import random", /Won/],
  ["JavaScript", 1, "Math.random()", /Won/],
  ["a heap", 2, "take(most())", /Won|Lost/],
])(
  "the manual's bot for %s opens in the workshop, and plays",
  WITH_PYTHON,
  async (_, nth, code, outcome) => {
    const page = await visit("/docs/write-a-bot");
    await link(page, "Open it in the workshop").nth(nth).click();
    await seesCode(page, code);
    await press(page, "Run");
    await seesOutcome(page, outcome);
  },
);

browserTest("an unknown page is a 404 that leads back to the manual", async () => {
  const page = await visit("/docs", { failing: /404/ });
  const response = await page.goto(`${server.origin}/docs/chess`);
  expect(response.status()).toBe(404);
  await sees(page, "h1", "No such page");
  await link(page, "Open the manual").click();
  await sees(page, "h1", "The manual");
});
