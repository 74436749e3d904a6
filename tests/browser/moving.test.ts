import { expect } from "vitest";
import { randomStream } from "../../shared/game/random.ts";
import { steps } from "../support/actions.ts";
import {
  browserTest,
  button,
  PHONE,
  press,
  sees,
  seesStatus,
  tilePoint,
  touch,
  useBrowser,
} from "../support/browser.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

const LAG_MS = 200;

/** A seat on a map, after it has walked `route`. */
async function seatOn(rows, start, route = "") {
  const options = { mapText: rows.replace(/ +/g, ""), start, pace: "live" };
  const seat = await server.create({ rules: "dungeon", options });
  if (route) await seat.send({ actions: steps(route) });
  return seat;
}

async function open(seat, { network, ...profile } = {}) {
  const page = await visit(seat, { ...profile, prepare: network?.prepare });
  await button(page, "Move north").waitFor();
  if (network) await expect.poll(() => network.isUp).toBe(true);
  return page;
}

/** Holds each message up, in each direction; and while `isCut`, holds them all. */
function slowNetwork() {
  const network = { isCut: false, isUp: false, held: [] };
  const pass = (send) =>
    setTimeout(() => (network.isCut ? network.held.push(send) : send()), LAG_MS);
  network.mend = () => {
    network.isCut = false;
    for (const send of network.held.splice(0)) send();
  };
  network.prepare = async (page) => {
    await page.route("**/actions", (route) => pass(() => route.continue()));
    await page.routeWebSocket(/socket/, (socket) => {
      const upstream = socket.connectToServer();
      socket.onMessage((message) => pass(() => upstream.send(message)));
      upstream.onMessage((message) =>
        pass(() => {
          socket.send(message);
          network.isUp = true;
        }),
      );
    });
  };
  return network;
}

const standsAt = (seat, position) =>
  expect.poll(async () => (await seat.read()).view.position).toEqual(position);
const transcriptOf = (page) => page.locator(".transcript :is(kbd, samp)").allTextContents();

browserTest(
  "a step onto a known tile is drawn in the next frame, with no word from the server",
  async () => {
    const network = slowNetwork();
    const seat = await seatOn("win 1\n.......GE", [2, 0]);
    const page = await open(seat, { network });
    network.isCut = true;
    const { isRedrawn, said } = await page.locator(".scene").evaluate(async (canvas) => {
      const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      await nextFrame();
      const before = canvas.toDataURL();
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      await nextFrame();
      return {
        isRedrawn: canvas.toDataURL() !== before,
        said: document.querySelector(".narrator").textContent,
      };
    });
    expect(isRedrawn).toBe(true);
    expect(said).toBe("You went 1 east. You can go east or west.");
    expect((await seat.read()).view.position).toEqual([0, 0]);
    network.mend();
    await standsAt(seat, [1, 0]);
  },
);

browserTest.each([
  ["off", false],
  ["on", true],
])(
  "with 200 ms on every message and picking up %s, 50 quick keys end on the right tile",
  async (_, picksUp) => {
    const rows = [
      "..G...#..G.",
      ".#..G...#..",
      "...#..G....",
      "G....#..#.G",
      "..#G.......",
      "##########.",
      "EGGGGGGGGGG",
    ];
    const seat = await seatOn(`win 15\n${rows.join("\n")}`, [4, 2]);
    const network = slowNetwork();
    const page = await open(seat, { network });
    await page.getByLabel("Pick up gold on arrival").setChecked(picksUp);

    const random = randomStream("keys", "test");
    const ways = [
      ["w", "N", 0, -1],
      ["d", "E", 1, 0],
      ["s", "S", 0, 1],
      ["a", "W", -1, 0],
    ];
    const expected = [];
    const taken = new Set();
    let [x, y] = [4, 2];
    for (let count = 0, way = ways[1]; count < 50; count++) {
      if (random.below(2)) way = ways[random.below(4)];
      const [key, direction, dx, dy] = way;
      // With no `up`, a key that goes down again is one that is being held.
      await page.keyboard.down(key);
      if (picksUp || count % 3 === 0) await page.keyboard.up(key);
      const tile = rows[y + dy]?.[x + dx] ?? "#";
      expected.push(`MOVE ${direction}`, tile === "#" ? "FAIL" : "SUCCESS");
      if (tile !== "#") [x, y] = [x + dx, y + dy];
      if (picksUp && tile === "G" && !taken.has(`${x},${y}`))
        expected.push("PICKUP", `SUCCESS, GOLD COINS: ${taken.add(`${x},${y}`).size}`);
    }

    expect(expected).toContain("FAIL");
    expect(taken.size > 0).toBe(picksUp);
    await expect.poll(() => transcriptOf(page), { timeout: 30_000 }).toEqual(expected);
    const { view } = await seat.read();
    expect(view.position).toEqual([x - 4, y - 2]);
    expect(view.scores[0]).toEqual({
      gold: taken.size,
      moves: expected.filter((line) => line === "SUCCESS").length,
    });
  },
);

browserTest(
  "a click walks the shortest known way, and a wall or the dark is no place to go",
  async () => {
    const map = `win 1
    .....
    .###.
    .#...
    .###.
    .....
    ####G
    ####E`;
    const seat = await seatOn(map, [0, 4], "EEEENNNNWWWWS");
    const page = await open(seat, { reducedMotion: "reduce" });
    for (const tile of [
      [2, 0],
      [-4, 0],
    ]) {
      await page.mouse.click(...(await tilePoint(page, tile)));
      await sees(page, ".dungeon-board .notice", "You know no way there.");
    }
    await page.mouse.click(...(await tilePoint(page, [2, 1])));
    await standsAt(seat, [2, -2]);
    expect((await seat.read()).view.scores[0].moves).toBe(13 + 9);
  },
);

browserTest(
  "a walk stops where something new comes into sight, however slow the network",
  async () => {
    const map = `win 1
    ..........
    .#########
    ..........
    #########.
    ###G.....E`;
    const seat = await seatOn(map, [0, 0], "EEEEEEEEEWWWWWWWWW");
    const page = await open(seat, { reducedMotion: "reduce", network: slowNetwork() });
    await page.mouse.click(...(await tilePoint(page, [6, 2])));
    await sees(
      page,
      ".narrator",
      "You went 2 south and 2 east. You can go east or west. Gold is 2 south and 1 east.",
    );
    await page.keyboard.press("s");
    await expect.poll(async () => (await transcriptOf(page)).at(-1)).toBe("FAIL");
    expect((await seat.read()).view.position).toEqual([2, 2]);
  },
);

browserTest(
  "on a phone: a swipe is a step, a tap walks or picks up, and a pinch zooms",
  async () => {
    const seat = await seatOn("win 1\n.....\n..G..\n....E", [0, 0]);
    const page = await open(seat, { ...PHONE, reducedMotion: "reduce" });
    const [x, y] = await tilePoint(page, [0, 0]);
    await touch(page, [[x, y]], [[x + 5, y + 30]], [[x + 8, y + 60]], [[x + 40, y + 80]]);
    await standsAt(seat, [0, 1]);
    await touch(page, [await tilePoint(page, [2, 0])]);
    await sees(page, ".purse", "Gold! Pick it up");
    await touch(page, [[x, y]]);
    await sees(page, ".purse", "1 of 1 gold");

    await touch(
      page,
      [
        [x - 60, y],
        [x + 60, y],
      ],
      [
        [x - 40, y],
        [x + 40, y],
      ],
    );
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await touch(page, [await tilePoint(page, [2, 1], 34)]);
    await seesStatus(page, "You win! You got out in 6 moves.");
  },
);

browserTest("a held button walks on until it is let go", async () => {
  const seat = await seatOn("win 1\n.....#\n####GE", [0, 0]);
  const page = await open(seat);
  await button(page, "Move east").hover();
  await page.mouse.down();
  await standsAt(seat, [4, 0]);
  await page.mouse.up();
  await press(page, "Move west");
  await standsAt(seat, [3, 0]);
});

browserTest("the overview shows all that is explored, and a click in it walks there", async () => {
  const seat = await seatOn(`win 1\nG${".".repeat(59)}E`, [0, 0], "E".repeat(50));
  const page = await open(seat, { reducedMotion: "reduce" });
  await page.keyboard.press("o");
  await page.getByRole("button", { name: "Overview", pressed: true }).waitFor();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  // It has seen 55 columns, from 2 west of its start.
  const { width } = await page.locator(".scene").boundingBox();
  await page.mouse.click(...(await tilePoint(page, [20, 0], Math.floor(width / 55.5))));
  await standsAt(seat, [45, 0]);
});

browserTest("the console answers as the referee does", async () => {
  const seat = await seatOn("win 1\n.GE", [0, 0]);
  const page = await open(seat);
  await page.keyboard.press("c");
  for (const line of ["hello", "move n", " Move  e", "look", "<b>dance</b>", "pickup"]) {
    await page.keyboard.type(`${line}\n`);
  }
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  await seesStatus(page, "You win!");
  await expect
    .poll(() => transcriptOf(page))
    .toEqual([
      ...["hello", "GOLD 1", "MOVE N", "FAIL", "MOVE E", "SUCCESS"],
      ...["look", "LOOKREPLY\nX###X\n#####\n#.GE#\n#####\nX###X"],
      "<b>dance</b>",
      'FAIL "<b>dance</b>" is not a command; use HELLO, LOOK, MOVE, PICKUP or QUIT',
      ...["PICKUP", "SUCCESS, GOLD COINS: 1", "MOVE E", "SUCCESS", "WIN"],
    ]);
});

browserTest.each([
  ["as it opens", ""],
  ["zoomed far out", "-------"],
])("the picture that a walk leaves, %s, is the one that is drawn afresh", async (_, zoom) => {
  const seat = await server.create({
    rules: "dungeon",
    options: { map: "ballroom", start: [5, 1] },
  });
  const page = await open(seat, { reducedMotion: "reduce" });
  const picture = () =>
    page.locator(".scene").evaluate(async (canvas) => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return canvas.toDataURL();
    });
  const route = "dsdsdseddddddddddddddddssssssaaaaaaaaaaaawwwaaaaaaaaaaa";
  await page.keyboard.type(zoom + route, { delay: 20 });
  await expect.poll(() => page.locator(".transcript kbd").count()).toBe(route.length);
  const walked = await picture();
  await page.reload();
  await button(page, "Move north").waitFor();
  await page.keyboard.type(zoom, { delay: 20 });
  expect((await picture()) === walked).toBe(true);
});

async function holdKey(page, key, repeats, gapMs = 0) {
  for (let count = 0; count < repeats; count++) {
    await page.keyboard.down(key);
    await page.waitForTimeout(gapMs);
  }
  await page.keyboard.up(key);
}

/** A step west marks the end of all that was asked before it. Gives the steps east. */
async function stepsEastInTheEnd(page) {
  await page.keyboard.press("a");
  await sees(page, ".transcript kbd", /MOVE W$/);
  return (await transcriptOf(page)).filter((line) => line === "MOVE E").length;
}

const CORRIDOR = `win 1\n${".".repeat(99)}GE`;

browserTest("keys that are still queued at a restart do not reach the next round", async () => {
  const seat = await seatOn(CORRIDOR, [1, 0]);
  const network = slowNetwork();
  const page = await open(seat, { network });
  await page.getByText("Pick up gold on arrival").click();
  await page.keyboard.type("d".repeat(60));
  await seat.act({ type: "restart" });
  await sees(page, ".game-aside", "Round 1");
  expect(await stepsEastInTheEnd(page)).toBe(0);
  expect((await seat.read()).view.position).toEqual([-1, 0]);
});

browserTest("a held key builds no backlog while gold is picked up on arrival", async () => {
  const network = slowNetwork();
  const page = await open(await seatOn(CORRIDOR, [1, 0]), { network });
  await page.getByText("Pick up gold on arrival").click();
  await page.locator("[data-home]:focus").waitFor();
  network.isCut = true;
  await holdKey(page, "d", 40);
  await page.keyboard.type("cLOOK\n");
  await sees(page, ".transcript", "Waiting for the server: LOOK");
  network.mend();
  await sees(page, ".transcript", "LOOKREPLY");
  await page.keyboard.press("Escape");
  // Two known tiles, one in the dark, and one that waited.
  expect(await stepsEastInTheEnd(page)).toBe(4);
});

browserTest(
  "in a live race a held key keeps to the pace, and in a fight it stops with the turn",
  async () => {
    const options = { mapText: CORRIDOR, start: [1, 0], pace: "live" };
    const racer = await server.create({ rules: "dungeon", options, seats: [HUMAN, HUMAN] });
    await server.join(racer);
    const race = await open(racer);
    await race.evaluate(() => {
      for (let count = 0; count < 60; count++)
        dispatchEvent(new KeyboardEvent("keydown", { key: "d", repeat: count > 0 }));
    });
    expect(await stepsEastInTheEnd(race)).toBeLessThan(10);

    const arena = {
      // More gold than one turn can gather, or a bot that starts by an exit may end the round.
      mapText: `win 7\n${`${".".repeat(250)}GE\n`.repeat(100)}`,
      start: [1, 0],
      variant: "arena",
    };
    const fight = await open(
      await server.create({ rules: "dungeon", options: arena, seats: [HUMAN, bot("random")] }),
    );
    await holdKey(fight, "d", 20, 30);
    expect(await stepsEastInTheEnd(fight)).toBe(6);
  },
);

browserTest(
  "the console ends on WIN, in view, however many keys came after the last move",
  async () => {
    const page = await open(await seatOn(`win 0\n${".".repeat(12)}E`, [0, 0]), {
      network: slowNetwork(),
    });
    await page.keyboard.type("d".repeat(20));
    await sees(page, ".transcript :is(kbd, samp)", /^(MOVE E\nSUCCESS\n){12}WIN$/);
    const hiddenBelow = () =>
      page
        .locator(".transcript")
        .evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);
    await expect.poll(hiddenBelow).toBeLessThan(2);
  },
);
