// What rooms cost in the rows that Cloudflare bills, by the benchmarks' meter.
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { steps } from "../support/actions.ts";
import { LONG } from "../support/long.ts";
import { CORRIDOR, makeRoom, roomSocket } from "../support/room.ts";
import { useServer } from "../support/server.ts";

const server = useServer({ script: "tests/bench/server/meter.js" });

const ROUTE = steps("WEWEWEE*E");
/** An object sleeps after 10 idle seconds. */
const NAP_MS = 12_000;

const meter = async () => (await server.call("/api/meter")).body;

async function costOf(work) {
  const before = await meter();
  await work();
  const after = await meter();
  return Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]]));
}

async function classOfOne() {
  const owner = await makeRoom(server);
  const challenge = await owner.set(CORRIDOR);
  return { owner, challenge, ada: await owner.join("Ada") };
}

async function walk(seat, route) {
  for (const action of route) expect((await seat.act(action)).status).toBe(200);
}

test("a move in an attempt costs what any other does, and the room hears nothing of it", async () => {
  const { ada, challenge } = await classOfOne();
  const moves = ROUTE.slice(0, -1);
  const [plain, attempt] = [await server.create(CORRIDOR), await ada.attempt(challenge)];
  const usual = await costOf(() => walk(plain, moves));
  expect(usual).toMatchObject({ rowsWritten: moves.length, objectCalls: moves.length });
  expect(await costOf(() => walk(attempt, moves))).toEqual(usual);
});

test("from joining to the close, a room adds at most ten rows to an attempt", async () => {
  const owner = await makeRoom(server);
  const challenge = await owner.set(CORRIDOR);
  const usual = await costOf(async () => walk(await server.create(CORRIDOR), ROUTE));
  const seats = [];
  // A close has a few rows of its own, which a class shares.
  const names = ["Ada", "Bob", "Cy", "Di", "Ed", "Flo"];
  const whole = await costOf(async () => {
    for (const name of names) {
      const seat = await (await owner.join(name)).attempt(challenge);
      await walk(seat, ROUTE);
      // One more change is the room's receipt of the report.
      await expect.poll(async () => (await seat.read()).version).toBe(ROUTE.length + 2);
      seats.push(seat);
    }
    await owner.act({ type: "close", challenge });
    for (const seat of seats)
      await expect.poll(async () => (await seat.read()).reveal).not.toBe(null);
  });
  const added = whole.rowsWritten / names.length - usual.rowsWritten;
  expect(added).toBeGreaterThan(0);
  expect(added).toBeLessThanOrEqual(10);
});

test("looking at a room writes no row", async () => {
  const { owner, ada, challenge } = await classOfOne();
  await ada.attempt(challenge);
  const looking = await costOf(async () => {
    await Promise.all([owner.read(), ada.read(), ada.attempt(challenge)]);
    await server.call(`/api/rooms/${owner.id}`);
    await server.call(`/api/codes/${owner.first.code.code}`);
  });
  expect(looking).toMatchObject({ workerRequests: 5, rowsWritten: 0 });
});

test("an idle room costs nothing, with pages open on it and a finished attempt", LONG, async () => {
  const { owner, ada, challenge } = await classOfOne();
  const seat = await ada.attempt(challenge);
  await walk(seat, ROUTE);
  await expect.poll(async () => (await seat.read()).version).toBe(ROUTE.length + 2);
  const pages = [await server.greeted(seat)];
  for (const { token } of [owner, ada]) {
    pages.push(await roomSocket(server, owner));
    expect(await pages.at(-1).ask({ type: "hello", token })).toMatchObject({ type: "room" });
  }
  const idle = await costOf(async () => {
    await pause(NAP_MS);
    for (const { socket, nextText } of pages) {
      socket.send("ping");
      while ((await nextText()) !== "pong");
    }
  });
  expect(Object.values(idle).filter(Boolean)).toEqual([]);
});
