import { cpSync, renameSync, rmSync } from "node:fs";
import { afterEach, describe, expect, test } from "vitest";
import WebSocket from "ws";
import { Client } from "../../shared/api/client.ts";
import { SERVER_LIMITS } from "../../shared/limits.ts";
import { SharedScreen } from "../../shared/session/shared-screen.ts";
import { chat, step, steps, take } from "../support/actions.ts";
import { BlockedSocket, liveIn } from "../support/live.ts";
import { LONG } from "../support/long.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const lives = [];
afterEach(() => {
  for (const live of lives.splice(0)) live.close();
});

describe.each([
  ["a socket", WebSocket],
  ["no socket", BlockedSocket],
])("with %s", (_how, Socket) => {
  async function goLive(seat) {
    const live = await liveIn(server, seat, Socket);
    lives.push(live);
    return live;
  }

  test("a burst of actions arrives in order, and a refusal loses none after it", async () => {
    const options = { mapText: `win 1\n.G${".".repeat(100)}E`, start: [0, 0] };
    const ada = await server.create({ rules: "dungeon", options });
    const live = await goLive(ada);
    const verdicts = await Promise.all(
      steps(`EN*${"E".repeat(80)}`).map((action) => live.act(action)),
    );
    expect(verdicts.flatMap(({ error }, index) => (error ? [[index, error.code]] : []))).toEqual([
      [1, "wall"],
    ]);
    expect(live.game.view).toMatchObject({ position: [81, 0], gold: 1 });
    expect(live.game).toEqual(await ada.read());
  });

  test("an ill-formed action takes no other down with it", async () => {
    const ada = await server.create({ rules: "sticks" });
    const live = await goLive(ada);
    const verdicts = await Promise.all(["One", "", "Two"].map((text) => live.act(chat(text))));
    expect(verdicts.map(({ error }) => error?.code)).toEqual([undefined, "malformed", undefined]);
    expect((await ada.read()).chat.map(({ text }) => text)).toEqual(["One", "Two"]);
  });

  test("closing it leaves no caller waiting", async () => {
    const live = await goLive(await server.create({ rules: "sticks" }));
    const before = live.act(take(1));
    live.close();
    const verdicts = await Promise.all([before, live.act(take(1))]);
    expect(verdicts.map(({ error }) => error.code)).toEqual(["unreachable", "unreachable"]);
  });

  test("in a live race it paces itself, and loses no step", async () => {
    const options = { mapText: `win 1\n${".".repeat(50)}GE`, start: [0, 0], pace: "live" };
    const ada = await server.create({ rules: "dungeon", options, seats: [HUMAN, HUMAN] });
    await server.join(ada);
    // Another tab has spent the burst, which this one cannot know.
    await ada.send({ actions: steps("EW".repeat(10)) });
    const live = await goLive(ada);
    const verdicts = await Promise.all(steps("E".repeat(30)).map((action) => live.act(action)));
    expect(verdicts.filter(({ ok }) => !ok)).toEqual([]);
    expect(live.game.view.position).toEqual([30, 0]);
  });

  test("past the limit on actions it waits, and loses and doubles none", async () => {
    const ada = await server.create({ rules: "sticks", options: { count: 100_000 } });
    const live = await goLive(ada);
    const verdicts = await Promise.all(Array.from({ length: 1200 }, () => live.act(take(1))));
    expect(verdicts.filter(({ ok }) => !ok)).toEqual([]);
    expect((await ada.read()).view.moveCount).toBe(2400);
  });

  test("a seat that is moved away leaves it watching", async () => {
    const ada = await server.create({ rules: "sticks" });
    const live = await goLive(ada);
    const { code } = (await new Client(server.origin).code(ada.id, ada.token)).value;
    await (await server.join(ada, { code })).act(take(1));
    await expect.poll(() => [live.game.you, live.game.view.moveCount]).toEqual([null, 2]);
  });

  test("another seat's move arrives", async () => {
    const ada = await server.create({ rules: "sticks", seats: [HUMAN, HUMAN] });
    const live = await goLive(await server.join(ada));
    await ada.act(take(3));
    await expect.poll(() => live.game.view.remaining).toBe(18);
  });

  test("when the data is put back from a backup, it shows the game that the server has", async () => {
    const ada = await server.create({ rules: "sticks", seats: [HUMAN, bot("perfect")] });
    await server.kill();
    const backup = `${server.data}-backup`;
    cpSync(server.data, backup, { recursive: true });
    await server.start();
    const live = await goLive(ada);
    await live.act(take(1));
    await live.act(take(1));
    await server.kill();
    rmSync(server.data, { recursive: true, maxRetries: 3 });
    renameSync(backup, server.data);
    await server.start();
    await expect.poll(() => live.game.view.remaining).toBe(21);
    await live.act(take(2));
    expect(live.game).toEqual(await ada.read());
  });

  test("what one session leaves unanswered, the next delivers, each once", async () => {
    const options = { mapText: "win 1\n........GE", start: [0, 0] };
    const ada = await server.create({ rules: "dungeon", options });
    const first = await goLive(ada);
    for (const action of steps("EE")) first.act(action);
    await Promise.resolve();
    first.act(step("E"));
    // The run of two is on its way, and will arrive.
    const { backlog } = first;
    first.outbox.sift(({ run }) => (run ? undefined : { ok: false }));
    await expect.poll(async () => (await ada.read()).view.position).toEqual([2, 0]);
    const next = await goLive(ada);
    await Promise.all(JSON.parse(JSON.stringify(backlog)).map((each) => next.deliver(each)));
    expect((await ada.read()).view.position).toEqual([3, 0]);
  });

  test("a move made while the server is down counts once when it is back", async () => {
    const ada = await server.create({ rules: "sticks", seats: [HUMAN, bot("perfect")] });
    const live = await goLive(ada);
    await live.act(take(1));
    await server.kill();
    const verdict = live.act(take(1));
    await expect.poll(() => live.trouble?.code).toBe("unreachable");
    await server.start();
    expect((await verdict).ok).toBe(true);
    expect([live.game.view.remaining, live.trouble]).toEqual([13, null]);
  });
});

test("a socket that is turned away leaves the others be, and polls until it is wanted", async () => {
  let opened = 0;
  class CountedSocket extends WebSocket {
    constructor(url) {
      super(url);
      opened++;
    }
  }
  const ada = await server.create({ rules: "sticks" });
  for (let tab = 0; tab <= SERVER_LIMITS.sockets.seat; tab++) {
    lives.push(await liveIn(server, ada, CountedSocket));
    await expect.poll(() => lives.at(-1).socket.isUp).toBe(true);
  }
  for (const moveCount of [2, 4]) {
    await ada.act(take(1));
    await expect.poll(() => lives[0].game.view.moveCount).toBe(moveCount);
  }
  expect(opened).toBe(SERVER_LIMITS.sockets.seat + 1);
  lives[0].checkConnection();
  await expect.poll(() => lives[0].socket.isUp).toBe(true);
});

test("an action is not settled until the view shows it, though catching up fails at first", async () => {
  const options = { mapText: "win 1\n....GE", start: [0, 0], pace: "live" };
  const ada = await server.create({ rules: "dungeon", options, seats: [HUMAN, HUMAN] });
  const grace = await server.join(ada);
  const live = await liveIn(server, ada, BlockedSocket);
  lives.push(live);
  const { client } = live.options;
  const poll = client.poll;
  let failures = 0;
  client.poll = async () => {
    failures++;
    return { ok: false, error: { code: "unreachable", message: "The server has gone." } };
  };
  // This leaves a gap before the reply, which only a poll can fill.
  await grace.act(step("E"));
  const position = live.act(step("E")).then(() => live.game.view.position);
  await expect.poll(() => failures).toBeGreaterThan(0);
  client.poll = poll;
  expect(await position).toEqual([1, 0]);
  expect((await ada.read()).view.position).toEqual([1, 0]);
});

test("two people at one screen have one queue, so quick turns arrive in order", async () => {
  const ada = await server.create({ rules: "sticks", seats: [HUMAN, HUMAN] });
  const grace = await server.join(ada);
  const screen = new SharedScreen([await liveIn(server, ada), await liveIn(server, grace)]);
  lives.push(screen);
  const counts = [1, 2, 9, 3, 1, 2];
  const verdicts = counts.map((count) => screen.act(take(count)));
  expect(screen.pending).toEqual(counts.map(take));
  expect((await Promise.all(verdicts)).map(({ ok }) => ok)).toEqual(
    counts.map((count) => count < 9),
  );
  expect((await ada.read()).view.moves.map(({ seat, count }) => `${seat}:${count}`)).toEqual([
    "0:1",
    "1:2",
    "0:3",
    "1:1",
    "0:2",
  ]);
  await screen.act({ type: "restart" });
  expect(screen.game).toMatchObject({ round: 2, proposal: null, you: screen.game.toMove[0] });
});

test(
  "a socket that dies silently is noticed by the others, and its seat can be handed over",
  LONG,
  async () => {
    const ada = await server.create({ rules: "sticks", seats: [HUMAN, HUMAN] });
    class DyingSocket extends WebSocket {
      close() {}
    }
    const [host, guest] = [
      await liveIn(server, ada),
      await liveIn(server, await server.join(ada), DyingSocket),
    ];
    lives.push(host);
    await expect.poll(() => guest.socket.messagesHeard).toBeGreaterThan(1);
    // It stops pinging, and its socket stays open.
    guest.close();
    // A socket that does not say how often it pings is given 75 seconds.
    await expect.poll(() => host.game.here, { timeout: 40_000 }).toEqual([0]);
    expect((await host.act({ type: "addbot", bot: "random", seat: 1 })).ok).toBe(true);
  },
);
