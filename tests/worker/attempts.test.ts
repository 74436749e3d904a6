import { once } from "node:events";
import { expect, test } from "vitest";
import { RESIGN, RESTART, step, take } from "../support/actions.ts";
import { liveIn } from "../support/live.ts";
import { LONG } from "../support/long.ts";
import { CORRIDOR, makeRoom, winCorridor } from "../support/room.ts";
import { useRig } from "../support/server.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

const { server, inside } = useRig();

async function begin(request = CORRIDOR) {
  const owner = await makeRoom(server);
  const challenge = await owner.set(request);
  const ada = await owner.join("Ada");
  const close = () => owner.act({ type: "close", challenge });
  return { owner, challenge, ada, close, seat: await ada.attempt(challenge) };
}

const replayOf = ({ id }, token) => server.call(`/api/games/${id}/replay`, { token });
const isDelivered = async (seat) =>
  (await inside(seat).sql("SELECT 1 FROM log WHERE json LIKE '%\"delivered\"%'")).length === 1;

async function restart() {
  await server.kill();
  await server.start();
}

test("after a resignation, no route or socket gives a sealed attempt's map or seed", async () => {
  const FAR = "#.#GG#.#";
  const mapText = `win 1\n${".".repeat(12)}GE${FAR}`;
  const { owner, ada, seat } = await begin({
    rules: "dungeon",
    options: { mapText, start: [0, 0] },
  });
  const lines = [await server.greeted(seat), await server.greeted({ id: seat.id })];
  const told = [
    seat.first,
    lines.map(({ hello }) => hello),
    await seat.act(step("E")),
    await seat.act(RESIGN),
  ];
  // The step, the end, and the room's receipt of the report.
  for (const { next } of lines) told.push(await next(), await next(), await next());
  for (const token of [undefined, seat.token, ada.token]) {
    const replay = await replayOf(seat, token);
    expect(replay).toMatchObject({ status: 403, body: { error: { code: "sealed" } } });
    told.push(replay, await server.call(`/api/games/${seat.id}`, { token }));
  }
  for (const path of ["", "/replay/1"]) {
    told.push(await (await fetch(`${server.origin}/g/${seat.id}${path}`)).text());
  }

  const whole = (await replayOf(seat, owner.token)).body;
  for (const secret of [FAR, whole.seed]) {
    expect(JSON.stringify(whole)).toContain(secret);
    expect(JSON.stringify(told)).not.toContain(secret);
  }
});

test("a sealed win cannot be shared as a run until the close, which an open page hears of", async () => {
  const { seat, close } = await begin();
  const page = await liveIn(server, await winCorridor(seat));
  const share = () =>
    server.call("/api/rooms", { body: { run: { game: seat.id, token: seat.token } } });
  expect(page.game).toMatchObject({ reveal: null, attempt: { isSealed: true } });
  expect((await share()).body.error.code).toBe("sealed");

  await close();
  await expect.poll(() => page.game.attempt.isSealed).toBe(false);
  page.close();
  expect(page.game.reveal.routes).toEqual([{ start: [2, 1], moves: "EE" }]);
  expect((await replayOf(seat)).status).toBe(200);
  expect((await share()).status).toBe(201);
});

test("a stranger and a restart are refused, with advice", async () => {
  const { seat } = await begin();
  const refusal = (advice) => ({
    status: 409,
    body: { error: { code: "fixed_by_room", message: expect.stringContaining(advice) } },
  });
  expect(await seat.act(RESTART)).toMatchObject(refusal("Go back to the room"));
  expect(await server.call(`/api/games/${seat.id}/join`, { body: {} })).toMatchObject(
    refusal("open the room's link"),
  );
});

test("a pupil whose opponent never comes wins by the clock", async () => {
  const owner = await makeRoom(server);
  const pupils = [await owner.join("Ada"), await owner.join("Bob")];
  const challenge = await owner.set({ kind: "pairs", rules: "sticks", settings: { clock: 1 } });
  const [[, second]] = (await owner.challenge(challenge)).pairs;
  const seat = await pupils.find(({ you }) => you === second).attempt(challenge);
  expect(await owner.results(challenge, 2)).toMatchObject([
    { member: second, won: true, reason: "timed_out" },
    { won: false, reason: "timed_out" },
  ]);
  expect((await seat.act(take(1))).body.error.code).toBe("round_over");
});

test(
  "a report whose sending fails is sent again by the alarm, which is then put off",
  LONG,
  async () => {
    const { owner, challenge, seat } = await begin();
    await inside(seat).failRoomCalls({ times: 2 });
    await winCorridor(seat);
    await expect.poll(() => isDelivered(seat), { timeout: 40_000, interval: 500 }).toBe(true);
    expect(await owner.results(challenge, 1)).toMatchObject([{ won: true, moves: 2 }]);
    expect(((await inside(seat).inspect()).alarm - Date.now()) / DAY_MS).toBeCloseTo(30, 1);
  },
);

test("a win before the close counts, though its report comes after it", async () => {
  const { owner, challenge, seat, close } = await begin();
  await inside(seat).failRoomCalls({ times: 1000 });
  await winCorridor(seat);
  await close();
  expect((await owner.challenge(challenge)).results).toEqual([]);
  await restart();
  await seat.read();
  expect(await owner.results(challenge, 1)).toMatchObject([{ won: true }]);
});

test("past its own time, an attempt stays while its room holds it, and an orphan goes", async () => {
  const [held, orphan] = [(await begin()).seat, (await begin()).seat];
  for (const seat of [held, orphan])
    await inside(seat).sql("UPDATE log SET at = at - ?", 45 * DAY_MS);
  const stray = `UPDATE log SET json = replace(json, ?, '${"0".repeat(20)}')`;
  await inside(orphan).sql(stray, orphan.first.attempt.room);
  await restart();
  for (const seat of [held, orphan]) await inside(seat).ringNow();

  await expect.poll(async () => (await orphan.read()).error?.code).toBe("no_such_game");
  const daysOff = async () =>
    Math.round(((await inside(held).inspect()).alarm - Date.now()) / DAY_MS);
  await expect.poll(daysOff).toBe(15);
  expect((await held.read()).status).toBe("playing");
});

test("an attempt goes with its room: sockets, rows and alarm", async () => {
  const { owner, seat } = await begin();
  const { socket, next } = await server.greeted(seat);
  const closed = once(socket, "close");
  await owner.ask("/delete", {});
  expect(await next()).toMatchObject({ type: "error", error: { code: "no_such_game" } });
  await closed;
  expect(await inside(seat).sql("SELECT name FROM sqlite_master")).toEqual([]);
  expect((await inside(seat).inspect()).alarm).toBe(null);
});
