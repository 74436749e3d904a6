import { once } from "node:events";
import { expect, test } from "vitest";
import { serverMessage } from "../../shared/api/replies.ts";
import { chat, RESIGN, RESTART, START, step, steps, take } from "../support/actions.ts";
import { hall } from "../support/maps.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();

const HALL = { mapText: `win 1\n${".".repeat(99)}GE`, start: [0, 0] };
const race = (pace, seats = [HUMAN, HUMAN]) =>
  server.create({ rules: "dungeon", options: { ...HALL, pace }, seats });
const watch = async ({ id }) => (await server.call(`/api/games/${id}`)).body;

test("everyone hears who is here, and the host's role passes and comes back, with no new version", async () => {
  const ada = await race("turns", [HUMAN, HUMAN, HUMAN]);
  const grace = await server.join(ada);
  const [first, second] = [await server.greeted(ada), await server.greeted(grace)];
  const { version } = second.hello.game;
  first.socket.close();
  await expect.poll(() => second.presences).toEqual([{ type: "presence", here: [1], host: 1 }]);
  expect((await grace.act({ type: "free", seat: 0 })).body.error.code).toBe("still_here");

  const polled = (here) => server.call(`/api/games/${ada.id}?since=${version}&here=${here}`);
  expect([(await polled("1")).status, (await polled("0,1")).status]).toEqual([204, 200]);
  await server.greeted(ada);
  await expect.poll(() => second.presences.at(-1)).toMatchObject({ here: [0, 1], host: 0 });
  expect((await watch(ada)).version).toBe(version);
});

test("after a restart of the server, one who has not come back can be replaced by a bot", async () => {
  const ada = await race("turns");
  const grace = await server.join(ada);
  await server.kill();
  await server.start();
  expect((await grace.act({ type: "addbot", bot: "clever", seat: 0 })).body.toMove).toEqual([1]);
  expect((await ada.act(step("E"))).body.error.code).toBe("wrong_token");
});

test("a code moves a seat: the old device becomes a spectator, and hears no more of the map", async () => {
  const ada = await race("live", [HUMAN]);
  const old = await server.greeted(ada);
  const { code } = (await server.call(`/api/games/${ada.id}/code`, { body: "", token: ada.token }))
    .body;
  expect(server.stored()).not.toContain(code.replace("-", ""));
  await old.next();

  const request = { id: "secret", code: ` ${code.toLowerCase().replace("-", " ")}` };
  const phone = await server.join(ada, request);
  expect(phone.first).toMatchObject({ you: 0, view: { look: { length: 5 } } });
  expect((await server.join(ada, request)).token).toBe(phone.token);
  expect((await server.call(`/api/games/${ada.id}/join`, { body: { code } })).status).toBe(401);

  expect(await old.next()).toMatchObject({ type: "game", game: { you: null, view: { look: [] } } });
  await phone.act(step("E"));
  expect((await old.next()).events).toEqual([{ type: "moved", seat: 0 }]);
  expect((await old.ask({ type: "act", action: step("E") })).error.code).toBe("no_token");
  expect((await ada.act(step("E"))).status).toBe(401);
});

test("a clock runs out with nobody asking, and outlasts a restart of the server", async () => {
  const clocked = (clock) => server.create({ rules: "sticks", settings: { clock } });
  const { next, hello } = await server.greeted(await clocked(1));
  const update = hello.game.outcome ? hello.game : await next();
  expect(update.outcome).toEqual({ winners: [1], reason: "timed_out" });

  const ada = await clocked(3);
  await ada.act(take(1));
  await server.kill();
  await server.start();
  await expect.poll(async () => (await watch(ada)).outcome?.reason).toBe("timed_out");
});

test("three missed turns resign a seat, each by its own alarm", async () => {
  const ada = await server.create({ rules: "dungeon", options: HALL, settings: { clock: 1 } });
  await expect.poll(async () => (await watch(ada)).status).toBe("over");
  const { steps: taken } = (await server.call(`/api/games/${ada.id}/replay`)).body;
  expect(taken.map(({ cause }) => cause)).toEqual(Array(3).fill("timed_out"));
});

test("a script in a live race gets 429 and Retry-After", async () => {
  const ada = await race("live");
  await server.join(ada);
  expect((await ada.send({ actions: steps("E".repeat(30)) })).body.accepted).toBe(20);
  const replies = await Promise.all(steps("E".repeat(60)).map(ada.act));
  expect(replies.find(({ status }) => status !== 200)).toMatchObject({
    status: 429,
    retryAfter: "1",
    body: { error: { code: "too_fast" } },
  });
});

test("of two at the same moment, one gets the last seat or the win, and the other is told why", async () => {
  const options = { mapText: "win 0\n.E", start: [0, 0], pace: "live" };
  const ada = await server.create({ rules: "dungeon", options, seats: [HUMAN, HUMAN] });
  const codes = (replies) => replies.map(({ body }) => body.error?.code ?? "ok").sort();
  const joins = await Promise.all(
    [1, 2].map(() => server.call(`/api/games/${ada.id}/join`, { body: {} })),
  );
  expect(codes(joins)).toEqual(["game_full", "ok"]);
  const grace = server.seat(joins.find(({ status }) => status === 200).body);
  expect(codes(await Promise.all([ada, grace].map((seat) => seat.act(step("E")))))).toEqual([
    "ok",
    "round_over",
  ]);
});

test("a socket that has stopped reading holds nobody up", async () => {
  // Each restart sends the spectator the whole map twice: megabytes in all.
  const options = { mapText: hall(256) };
  const ada = await server.create({ rules: "dungeon", options, settings: { open: true } });
  const [stuck, player] = [await server.greeted({ id: ada.id }), await server.greeted(ada)];
  stuck.socket.pause();
  for (let run = 0; run < 80; run++) {
    expect((await player.ask({ type: "act", action: RESTART })).round).toBe(run + 2);
  }
  stuck.socket.terminate();
  await once(stuck.socket, "close");
});

test("every message of an evening fits the published schema", async () => {
  const settings = { clock: 60, open: true, waitForHost: true };
  const ada = await server.create({ rules: "dungeon", settings, seats: [HUMAN, HUMAN, HUMAN] });
  const lines = [await server.greeted(ada), await server.greeted({ id: ada.id })];
  for (const action of [
    { type: "configure", options: { variant: "arena", map: "pit" } },
    { type: "addbot", bot: "hunter" },
    { type: "rename", name: "Ada" },
    chat("Hello"),
    START,
    { type: "endturn" },
    RESIGN,
  ]) {
    if ((await ada.act(action)).status !== 200) expect(action).toBe(RESIGN);
    else
      for (const line of lines)
        await line.next().then((sent) => expect(serverMessage.parse(sent)).toEqual(sent));
  }
});
