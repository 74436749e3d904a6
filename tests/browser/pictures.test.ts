import { expect } from "vitest";
import { randomStream } from "../../shared/game/random.ts";
import { makeReplayFile } from "../../shared/game/replay/replay-file.ts";
import { unwrap } from "../../shared/game/result.ts";
import { END_TURN, LOOK, steps, take } from "../support/actions.ts";
import { browserTest, press, sees, useBrowser } from "../support/browser.ts";
import { dungeon, host } from "../support/engine.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

const LOOP = "win 2\n.G.#G..G\n.#.#.#..\n...G...E";
const ARMOURY = "win 5\nGS.G.A\n.#H#.G\nGL.G.E";

function played(table, nextAction) {
  while (!table.view().outcome) table.play(table.view().toMove[0], nextAction());
  return table;
}

const heap = (rules, options) =>
  played(host(rules, { options, seats: ["human", "random"] }), () => take(1));

function alone(route) {
  const table = dungeon(LOOP, [0, 0]);
  table.play(0, ...steps(route));
  return table;
}

function race(pace) {
  const options = { mapText: LOOP, start: [0, 0], pace, first: 0 };
  const route = steps("SSEEE*WWWNNE*ESSEEEEE");
  return played(host("dungeon", { options, seats: ["human", "clever"] }), () => route.shift());
}

function chased() {
  const options = { variant: "chase", mapText: LOOP, start: [0, 0] };
  const route = [LOOK, ...steps("E*NWS"), LOOK, ...steps("SE"), LOOK];
  let turn = 0;
  const table = host("dungeon", { options, seats: ["human", "stalker"] });
  return played(table, () => route[turn++] ?? LOOK);
}

const ROUNDS = {
  Pebbles: () => heap("pebbles", { count: 15 }),
  "Sticks, from a heap in piles": () => heap("sticks", { count: 55, maxTake: 5 }),
  // A replay of over 100 steps is wound from more than one bookmark.
  "a long dungeon alone": () => alone(`E*${"EW".repeat(48)}ESSE*EEEE`),
  "a race in turns": () => race("turns"),
  "a live race": () => race("live"),
  "the chase": chased,
  "the arena": () =>
    played(
      host("dungeon", {
        options: { variant: "arena", mapText: ARMOURY },
        seats: ["human", "hunter", "clever"],
      }),
      () => END_TURN,
    ),
};

async function open(table, profile) {
  const replay = unwrap(table.replay());
  const page = await visit("/replay", { viewport: { width: 400, height: 600 }, ...profile });
  const buffer = Buffer.from(makeReplayFile(replay));
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "round.json", mimeType: "application/json", buffer });
  await page.locator(".scene, .pieces, .piles").waitFor();
  return { page, replay };
}

/** Goes to each `[eyes, step]`, and gives what is then drawn: the page's elements, and the canvas's pixels. */
const drawnAt = (page, stops) =>
  page.evaluate(async (stops) => {
    const hash = (words) => words.reduce((sum, word) => Math.imul(sum ^ word, 16777619) + 1, 0);
    const drawn = [];
    for (const [eyes, step] of stops) {
      document.querySelectorAll("[type=radio]")[eyes]?.click();
      const slider = document.querySelector("[type=range]");
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
      // The page is updated first, and then the canvas is painted in the next frame.
      await new Promise((resolve) => setTimeout(resolve));
      await new Promise(requestAnimationFrame);
      const main = document.querySelector("main").cloneNode(true);
      // The deed passes by, and the par is fetched when the end is first reached.
      for (const each of main.querySelectorAll(".latest-deed, .par")) each.remove();
      const canvas = document.querySelector("canvas");
      const image = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      drawn.push({
        at: [eyes, step],
        html: main.innerHTML.replaceAll(' style=""', ""),
        pixels: image && hash(new Uint32Array(image.data.buffer)),
      });
    }
    return drawn;
  }, stops);

browserTest.each(Object.keys(ROUNDS))(
  "each step of %s is drawn the same forwards, backwards and by jumps, through all eyes",
  async (name) => {
    const { page, replay } = await open(ROUNDS[name](), { reducedMotion: "reduce" });
    const counts = [...Array(replay.steps.length + 1).keys()];
    const eyes = [...Array(Math.max(await page.getByRole("radio").count(), 1)).keys()];
    const stops = eyes.flatMap((each) => counts.map((count) => [each, count]));
    const forwards = await drawnAt(page, stops);
    const looks = new Set(forwards.map(({ html, pixels }) => pixels ?? html));
    expect(looks.size).toBeGreaterThan(10);

    expect((await drawnAt(page, stops.toReversed())).toReversed()).toEqual(forwards);

    // A change of eyes makes a new canvas, which has kept nothing from an earlier step.
    const random = randomStream(name, "jumps");
    const jumps = stops.map((_, index) => [random.below(2 ** 32), index]).sort(([a], [b]) => a - b);
    const jumped = await drawnAt(
      page,
      jumps.map(([, index]) => stops[index]),
    );
    expect(jumped).toEqual(jumps.map(([, index]) => forwards[index]));
  },
  180_000,
);

browserTest(
  "a step on shows its deed and its gold, and a step back or a jump shows none",
  async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        window.painted = new Set();
        const { fillText } = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
          if (/^[+−]/.test(text)) window.painted.add(text);
          fillText.call(this, text, ...place);
        };
      });
    const { page, replay } = await open(ROUNDS["the arena"](), { prepare });
    const painted = () => page.evaluate(() => [...window.painted]);
    const { length } = replay.steps;
    for (const step of [length, length - 1, length - 2, 2, length - 3, 0]) {
      await drawnAt(page, [[0, step]]);
      expect([await painted(), await page.locator(".latest-deed").textContent()]).toEqual([[], ""]);
    }
    await press(page, "Play");
    await expect.poll(painted).toContain("+1");
    await sees(page, ".latest-deed", /\w/);
  },
);
