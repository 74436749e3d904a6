import { expect } from "vitest";
import { columnsFor } from "../../shared/lab/wording.ts";
import { STARTERS } from "../../shared/starters.ts";
import { audit } from "../support/audit.ts";
import { browserTest, choose, drop, PHONE, press, sees } from "../support/browser.ts";
import { NODE, useCommand } from "../support/command.ts";
import { BULK, bulk } from "../support/long.ts";
import { useServer } from "../support/server.ts";
import { change, chooseGame, seesOutcome, useWorkshop, write } from "../support/workshop.ts";

const server = useServer();
const visit = useWorkshop(server);
const command = useCommand();

const PATIENCE = { timeout: 120_000 };

async function inJavaScript(profile) {
  const page = await visit("", profile);
  await choose(page, "JavaScript");
  return page;
}

/** On the first `kept` of the maps or heaps that are offered. */
async function start(page, kept) {
  await choose(page, "Measure");
  for (const box of (await page.locator(".ticks input").all()).slice(kept)) await box.uncheck();
  await press(page, "Start measuring");
}

async function tableOn(page) {
  await page.locator(".results").waitFor(PATIENCE);
  return page
    .locator(".results tbody tr")
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
}

const DUNGEON = { game: "Dungeon", flags: "dungeon --maps cellar" };
const FRESH_MAPS = { game: "Dungeon", kept: 2, flags: "dungeon --maps cellar rooms" };
const STICKS = { game: "Sticks", flags: "sticks" };
const ARENA = {
  game: "Arena",
  flags: "dungeon --variant arena --against clever --maps pit",
};
const CHASE = {
  game: "Chase",
  flags: "dungeon --variant chase --against stalker --maps ballroom",
};

browserTest.each(bulk([DUNGEON, STICKS], [FRESH_MAPS, STICKS, ARENA, CHASE]))(
  "in $game, the table has the figures that `parlour lab --exec` gives",
  BULK,
  async ({ game, kept = 1, flags }) => {
    const { library, bots } = STARTERS.javascript;
    for (const [name, text] of Object.entries(library)) command.write(name, text);
    command.write("bot.mjs", flags === "sticks" ? bots.heap : bots.dungeon);
    const words = `lab ${flags} --runs 10 --seed 1 --json --exec`;
    const lab = JSON.parse((await command.run(words, `${NODE} bot.mjs`)).stdout);

    const page = await inJavaScript();
    await chooseGame(page, game);
    await start(page, kept);
    const columns = columnsFor(lab, lab.lines);
    const isFigure = (_, index) => !/^(player|a move|a turn)$/.test(columns[index].heading);
    expect((await tableOn(page)).map((cells) => cells.filter(isFigure))).toEqual(
      lab.lines.map((line) => columns.filter(isFigure).map(({ cell }) => cell(line))),
    );
  },
);

browserTest(
  "a bot with a house bot's name fails, and its round opens to show why",
  BULK,
  async () => {
    const page = await inJavaScript(PHONE);
    await write(page, 'console.log("LOOK");\nfly();');
    await change(page, "Bot");
    await page.getByLabel("This bot's name").fill("Clever");
    await press(page, "Done");
    await start(page, 1);
    expect((await tableOn(page)).map((cells) => cells.slice(1, 3))).toEqual([
      ["Clever", "10/10"],
      ["Explorer", "10/10"],
      ["Clever (yours)", "0/10"],
    ]);
    await sees(page, ".worst", /On cellar, run \d+, after 0 moves: it met an error at line 2/);
    await audit(page, "A report");

    await press(page, "Open it in the debugger");
    await seesOutcome(page, /^Error on line 2/);
    await press(page, "Back to the report");
    await sees(page, ".measure [role=status]", /^Your bot won 0 of 10 rounds\.$/);
    await write(page, "");
    await sees(page, ".measure [role=status]", "You have changed the code since");
    await page.getByRole("textbox", { name: "Seed" }).fill("2");
    await drop(page, "hall.txt", "win 1\n#####\n#.GE#\n#####");
    await sees(page, ".measure [role=status]", /You have changed the code, map,? and seed since/);
  },
);

browserTest("Stop ends a measurement, and so does Run, which then goes on", async () => {
  const page = await inJavaScript();
  // All its rounds would take minutes.
  await write(page, "const until = Date.now() + 500;\nwhile (Date.now() < until);");
  await choose(page, "Measure");
  await choose(page, "100");
  await start(page, 4);
  await press(page, "Stop measuring");
  await sees(page, ".measure [role=status]", "It was stopped");

  await press(page, "Start measuring");
  await page.getByRole("progressbar", { name: "Rounds played" }).waitFor();
  await write(page, 'console.log("QUIT");');
  await press(page, "Run");
  await seesOutcome(page, /^Lost/);
  await choose(page, "Measure");
  await sees(page, ".measure [role=status]", "It was stopped");
});
