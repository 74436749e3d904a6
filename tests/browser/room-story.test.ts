import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import {
  browserTest,
  button,
  choose,
  drop,
  PHONE,
  press,
  sees,
  seesStatus,
  useBrowser,
} from "../support/browser.ts";
import { modelAnswer } from "../support/lesson-answers.ts";
import { joinAs } from "../support/room-pages.ts";
import { useServer } from "../support/server.ts";
import { write } from "../support/workshop.ts";

const server = useServer();
const visit = useBrowser(server, ["--host-resolver-rules=MAP classroom.test 127.0.0.1"]);

/** Wherever chance puts the start, walking west and then east wins. */
const HALL = "name The Hall\nwin 1\n######\n#G..E#\n######";
const NAMES = ["Ada", "=1+1", "Zoë"];

/** As a class has it: plain HTTP, at an address that is not localhost. */
const inClass = (path) => `http://classroom.test:${new URL(server.origin).port}${path}`;
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const gameOf = async (page) => (await server.call(page.url().replace(/.*\/g/, "/api/games"))).body;

/** Takes one step, and waits until the server has it. */
async function step(page, key) {
  const { version } = await gameOf(page);
  await page.keyboard.press(key);
  await expect.poll(async () => (await gameOf(page)).version).toBeGreaterThan(version);
}

/** Gives the moves that it took. */
async function winHall(page, detours) {
  const token = await page.evaluate(
    () => localStorage[`parlour.1.seats.${location.pathname.slice(3)}`],
  );
  const { id } = await gameOf(page);
  const { look } = (await server.call(`/api/games/${id}`, { token })).body.view;
  const toGold = look[2].includes("G") ? 2 - look[2].indexOf("G") : 3;
  const west = Array(toGold).fill("ArrowLeft");
  const wasted = Array(detours).fill(["ArrowRight", "ArrowLeft"]).flat();
  const east = Array(3).fill("ArrowRight");
  for (const key of [...west, ...wasted, "e", ...east]) await step(page, key);
  return toGold + 2 * detours + 3;
}

async function confirm(page, first, second) {
  await button(page, first).first().click();
  await press(page, second);
  await page.locator("dialog").waitFor({ state: "detached" });
}

browserTest(
  "a teacher and three pupils go through a dungeon, Sticks and bots, to a CSV that each game bears out",
  { timeout: 300_000 },
  async () => {
    const teacher = await visit(inClass("/"), { reducedMotion: "reduce" });
    await teacher.getByRole("link", { name: /^Make a room/ }).click();
    await press(teacher, "Make a room");
    const code = await teacher.locator(".room-code").textContent();
    const [projector] = await Promise.all([
      teacher.context().waitForEvent("page"),
      follow(teacher, "Open the projector’s view"),
    ]);
    await sees(projector, "main", code);

    const pupils = [];
    for (const name of NAMES) {
      const page = await visit(inClass("/join"), name === "Zoë" ? PHONE : {});
      await page.getByLabel("Room code").fill(code.toLowerCase());
      await press(page, "Find the room");
      await joinAs(page, name);
      await sees(projector, "main", name);
      pupils.push(page);
    }
    const [ada, sum, zoe] = pupils;

    await press(teacher, "Set a game");
    await sees(teacher, "dialog", "This map is secret");
    await drop(teacher, "hall.txt", HALL);
    await sees(teacher, "dialog", "The Hall");
    await press(teacher, "Set the challenge");
    for (const page of pupils) {
      await press(page, "Play");
      await page.locator("canvas.scene").waitFor();
    }
    const moves = [await winHall(ada, 0), await winHall(sum, 1)];
    await press(zoe, "Give up");
    await press(zoe, "Yes, give up");
    await sees(teacher, ".room-progress", "Finished3");
    await sees(projector, "main", `Out in ${moves[1]} moves`);
    expect(await projector.locator("canvas").count()).toBe(0);
    await confirm(teacher, "Close the challenge", "Yes, close it");
    await press(projector, "Start the race");
    await projector.locator("canvas").first().waitFor();

    // Of two sticks, whoever opens takes one and wins.
    await press(teacher, "Pair everyone up");
    await teacher.getByLabel("Heap of").fill("2");
    await choose(teacher, "2 min");
    await press(teacher, "Start the round");
    await Promise.all(
      pupils.map(async (page) => {
        await sees(page, "h1", "Sticks");
        await seesStatus(page, /Your turn/);
        await press(page, "Take 1");
        await sees(page, ".after-game", /Beat|Lost to/);
        await follow(page, "Back to the room");
      }),
    );

    await press(teacher, "Ask for a bot");
    await press(teacher, "Set the challenge");
    for (const [page, lesson] of [
      [ada, "sight"],
      [sum, "step"],
    ]) {
      await follow(page, "Open the workshop");
      await choose(page, "JavaScript");
      await write(page, modelAnswer(lesson, "javascript"));
      await press(page, "Hand in");
      await sees(page, ".hand-in-bar", /Handed in \d+ lines/);
    }
    await sees(teacher, ".challenge", /Ada.*=1\+1/s);
    await press(teacher, "Run all bots");
    await expect
      .poll(() => teacher.locator(".class-run").textContent(), { timeout: 170_000 })
      .toMatch("Every bot has played the same maps");
    await sees(projector, "main", /Ada.*of 40.*Reported by a browser/s);

    const [file] = await Promise.all([
      teacher.waitForEvent("download"),
      press(teacher, "Download the CSV"),
    ]);
    const rows = parse(readFileSync(await file.path()), { columns: true, bom: true });
    const [hall, sticks, bots] = [1, 2, 3].map((number) =>
      rows.map((row) =>
        Object.fromEntries(
          Object.entries(row)
            .filter(([heading]) => heading.startsWith(`${number}. `))
            .map(([heading, cell]) => [heading.replace(/.*: /, ""), cell]),
        ),
      ),
    );
    expect(rows.map(({ name }) => name)).toEqual(["Ada", "'=1+1", "Zoë"]);
    expect(hall).toMatchObject([
      { result: "won", place: "1", moves: String(moves[0]) },
      { result: "won", place: "2", moves: String(moves[1]) },
      { result: "lost", place: "3", moves: "0" },
    ]);
    expect(sticks.map(({ result }) => result).sort()).toEqual(["lost", "won", "won"]);
    expect(sticks.filter(({ opponent }) => opponent === "Random")).toHaveLength(1);
    expect(bots).toMatchObject([
      { result: "scored", place: "1", "refereed by": "browser" },
      { result: "scored", place: "2", "refereed by": "browser", points: "2" },
      { result: "" },
    ]);

    const token = await teacher.evaluate(
      () => localStorage[`parlour.1.room.${location.pathname.slice(3)}`],
    );
    for (const [index, name] of NAMES.entries()) {
      for (const cells of [hall[index], sticks[index]]) {
        const record = (await server.call(`/api/games/${cells.game}/replay`, { token })).body;
        const seat = record.seats.findIndex((each) => each.name === name);
        const own = record.steps.filter(
          (each) => each.seat === seat && ["move", "take"].includes(each.action?.type),
        );
        expect(seat).not.toBe(-1);
        expect(cells).toMatchObject({
          result: record.outcome.winners.includes(seat) ? "won" : "lost",
          reason: record.outcome.reason,
          moves: String(own.length),
          "refereed by": "server",
        });
      }
    }
  },
);
