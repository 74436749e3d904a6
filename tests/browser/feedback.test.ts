import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { browserTest, choose, press, sees, useBrowser } from "../support/browser.ts";
import { useCommand } from "../support/command.ts";
import { useServer } from "../support/server.ts";

const visit = useBrowser(useServer());
const { folder, run, write } = useCommand();

browserTest("a student's page is one file, which replays a round beside its prints", async () => {
  write(
    "work/bot.js",
    `console.log("MOVE N\\nMOVE E\\nMOVE S\\nMOVE W");
    let replies = "";
    process.stdin.on("data", (text) => {
      replies += text;
      if (replies.split("\\n").length > 4) throw new Error("<img src=x> is my mistake");
    });`,
  );
  write("class.csv", "name,folder\n<i>Ada</i>,work");
  write("weights.toml", "cleverness = 0");
  await run("mark --roster class.csv --out marks --weights weights.toml --seed 1");

  const requests = [];
  const prepare = (page) => page.on("request", (request) => requests.push(request.url()));
  const url = pathToFileURL(join(folder, "marks/feedback/i-ada-i.html")).href;
  const page = await visit(url, { prepare });
  await sees(page, "h1", "<i>Ada</i>");
  await sees(page, "header", "2 of the 10 marks that could be judged");
  await sees(page, "main", "No game with a main of its own was found.");
  await choose(page, "Gets out");
  await sees(page, ".prints", "Error: <img src=x> is my mistake");
  await press(page, "To the start");
  await expect.poll(() => page.locator(".prints pre").textContent()).toBe("");
  expect(requests).toEqual([url]);
});
