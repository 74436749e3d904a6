import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import {
  browserTest,
  choose,
  drop,
  PHONE,
  press,
  sees,
  seesStatus,
  seesUncovered,
  useBrowser,
} from "../support/browser.ts";
import { useCommand } from "../support/command.ts";
import { LONG } from "../support/long.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);
const { folder, run, write } = useCommand();

browserTest(
  "the report is one file, with charts, heat maps and a round to replay, and a name stays text",
  async () => {
    const name = "</script><img src=x>";
    write("class.csv", `${name},.,no-such-program`);
    await run(
      "lab dungeon --maps cellar snail caves:20x12 --runs 3 --roster class.csv --html report.html",
    );
    const requests = [];
    const prepare = (page) => page.on("request", (request) => requests.push(request.url()));
    const url = pathToFileURL(join(folder, "report.html")).href;
    const page = await visit(url, { prepare });
    await sees(page, ".results", `${name}0/3`);
    await expect.poll(() => page.locator("svg.chart").count()).toBe(3);
    await sees(page, "figcaption", /Clever: tiles-?\d\.\d\d/);
    expect(await page.locator(".heat-map canvas").count()).toBe(3);
    await sees(page, ".worst", "after 0 moves: it could not be run");
    await choose(page, "Explorer");
    await press(page, "To the end");
    await seesStatus(page, "Explorer wins");
    expect(requests).toEqual([url]);
  },
);

browserTest("the report opens with the most rounds that a run may have", LONG, async () => {
  await run("lab sticks --bots perfect --count 2 --runs 200000 --html long.html");
  const page = await visit(pathToFileURL(join(folder, "long.html")).href);
  await sees(page, ".results", "/200000");
  await expect.poll(() => page.locator("svg.chart").count()).toBe(1);
});

browserTest(
  "the lab's page races bots on a map that is added, and measures them in a Web Worker",
  async () => {
    const page = await visit("/");
    await page.getByText("The bot lab").click();
    const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await page
      .getByLabel("Add maps")
      .setInputFiles([file("hall.txt", "win 1\nG.E"), file("bad.txt", "win 1\nE")]);
    await sees(page, ".notice", "bad.txt: This map cannot be played");
    await press(page, "Race");
    await sees(page, ".lane figcaption", /Cleverwon · \d moves · par \d\nExplorerwon/);

    await choose(page, /^10$/);
    const [worker] = await Promise.all([page.waitForEvent("worker"), press(page, "Measure")]);
    expect(worker.url()).toContain("lab-worker");
    await sees(page, ".results", "hall.txtExplorer10/10");
    await choose(page, "Pebbles");
    await press(page, "Measure");
    await sees(page, ".results", "15, up to 2Perfect");
  },
);

browserTest(
  "the lab's maps and results are there after leaving it, and after a reload",
  async () => {
    const page = await visit("/lab");
    await choose(page, /^10$/);
    await drop(page, "hall.txt", "win 1\nG....E");
    await page.getByRole("checkbox", { name: "hall.txt" }).waitFor();
    await press(page, "Measure");
    await sees(page, ".results", "hall.txt");
    const [table, findings] = [page.locator(".results"), page.locator(".findings")];
    const [figures, words] = [await table.textContent(), await findings.textContent()];

    await page.getByRole("link", { name: "Parlour" }).click();
    await page.getByText("The bot lab").click();
    expect(await table.textContent()).toBe(figures);
    await page.reload();
    expect(await findings.textContent()).toBe(words);
    expect(await page.getByRole("checkbox", { name: "hall.txt" }).isChecked()).toBe(true);
  },
);

browserTest("on a phone, a long file name leaves the first figures in view", async () => {
  const page = await visit("/lab", PHONE);
  await choose(page, /^10$/);
  await drop(page, `${"my_very_own_dungeon_".repeat(5)}.txt`, "win 1\nG....E");
  await page.getByRole("checkbox", { name: "my_very" }).waitFor();
  await press(page, "Measure");
  const row = page.locator(".results tbody tr").last();
  await row.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 100));
  for (const figure of [0, 1]) await seesUncovered(row.locator(".number").nth(figure));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

browserTest("the learner's beads settle as it trains, and it can be played", async () => {
  const page = await visit("/learn");
  await sees(
    page,
    ".learnt",
    "After 0 rounds against itself, it favours the winning move in 5 of 15",
  );
  await press(page, "Train");
  await expect
    .poll(() => page.locator(".learnt").textContent(), { timeout: 45_000 })
    .toMatch(/20,000 rounds.*15 of 15/);
  await press(page, "Take 1");
  await sees(page, ".last-move", "Learner took");
  await press(page, "Forget");
  await sees(page, ".learnt", "After 0 rounds");
});

browserTest("the map of the day is a click away, and its end gives par", async () => {
  const pars = [];
  for (const page of [await visit("/"), await visit("/")]) {
    await page.getByRole("button", { name: "Map of the day" }).click();
    await press(page, "Give up");
    await press(page, "Yes, give up");
    await sees(page, ".par", /^Par: \d+ moves/);
    pars.push(await page.locator(".par").textContent());
  }
  expect(pars[0]).toBe(pars[1]);
});
