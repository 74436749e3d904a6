import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import { LIMITS, SERVER_LIMITS } from "../../shared/limits.ts";
import { networkOf } from "../../worker/http/network.ts";
import { chat, RESIGN, RESTART, steps, take } from "../support/actions.ts";
import { useCommand } from "../support/command.ts";
import { LONG } from "../support/long.ts";
import { hall } from "../support/maps.ts";
import { bot, HUMAN, useRig } from "../support/server.ts";

const { server, inside } = useRig();
const { start } = useCommand();

const HUGE_HEAP = { rules: "sticks", options: { count: 100_000 } };
const FULL_RUN = Array(64).fill(take(1));

async function times(count, make) {
  const made = [];
  while (made.length < count) made.push(await make());
  return made;
}

/** The answers to `ask`, up to and including the first that is not a success. */
async function untilRefused(ask) {
  const replies = [await ask()];
  while (replies.at(-1).status < 300) replies.push(await ask());
  return { allowed: replies.length - 1, refusal: replies.at(-1) };
}

describe("a body", () => {
  function open(headers) {
    const call = request(`${server.origin}/api/games`, { method: "POST", headers });
    call.on("error", () => {});
    return call;
  }

  test("of no stated length is refused at the limit, while its sender has yet to finish", async () => {
    const call = open();
    call.write(" ".repeat(LIMITS.messageBytes + 1));
    const [response] = await once(call, "response");
    call.destroy();
    expect(response.statusCode).toBe(413);
  });

  test("that says it is huge is refused unread", async () => {
    const call = open({ "Content-Length": 2 ** 30 });
    call.write("{");
    const [response] = await once(call, "response");
    call.destroy();
    expect(response.statusCode).toBe(413);
  });

  test("that comes in pieces, one ending inside a character, is read whole", async () => {
    const call = open();
    const body = Buffer.from('{"rules": "sticks", "name": "é"}');
    await new Promise((resolve) => call.write(body.subarray(0, -3), resolve));
    call.end(body.subarray(-3));
    const [response] = await once(call, "response");
    expect(JSON.parse((await response.toArray()).join("")).seats[0].name).toBe("é");
  });
});

describe("new games", () => {
  const create = (address, rules) =>
    server.call("/api/games", { body: { rules }, headers: { "CF-Connecting-IP": address } });

  test("a class of 200 starts one each at once", async () => {
    const replies = await Promise.all(
      Array.from({ length: 200 }, () => create("192.0.2.1", "sticks")),
    );
    expect(replies.filter(({ status }) => status !== 201)).toEqual([]);
  });

  test("one network that starts too many is refused, and no other is", LONG, async () => {
    let host = 0;
    const { allowed, refusal } = await untilRefused(() => create(`2001:db8::${host++}`, "sticks"));
    // The count starts afresh when the minute turns.
    expect(allowed).toBeGreaterThanOrEqual(600);
    expect(allowed).toBeLessThanOrEqual(1200);
    expect(refusal).toMatchObject({ status: 429, retryAfter: "60" });
    expect(refusal.body.error.message).toContain("600 games within a minute");
    expect((await create("2001:db8:0:1::1", "sticks")).status).toBe(201);
  });

  test.each([
    ["192.0.2.7", "192.0.2.7"],
    ["::ffff:192.0.2.7", "::ffff:192.0.2.7"],
    ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2"],
    ["2001:db8::1", "2001:db8:0:0"],
    ["2001::2:3:4:5:6", "2001:0:0:2"],
  ])("%s counts as %s", (address, network) => expect(networkOf(address)).toBe(network));

  test("wrangler.toml has the figures of the code", () => {
    const { ratelimits, vars } = parse(readFileSync("wrangler.toml", "utf8"));
    expect(ratelimits[0].simple).toEqual({ limit: SERVER_LIMITS.newGamesPerMinute, period: 60 });
    expect(vars.KEEP_DAYS).toBe(String(SERVER_LIMITS.keepDays));
  });
});

describe("a seat's actions", () => {
  test("are refused past a burst of 1,000, but a repeat still gets its verdict", async () => {
    const ada = await server.create(HUGE_HEAP);
    await ada.send({ id: "first", actions: FULL_RUN });
    const { allowed, refusal } = await untilRefused(() => ada.send({ actions: FULL_RUN }));
    expect(allowed).toBeGreaterThanOrEqual(15);
    expect(refusal).toMatchObject({ status: 429, retryAfter: "1" });
    expect(refusal.body.error.message).toContain("actions is 100 a second");
    const repeat = await ada.send({ id: "first", actions: FULL_RUN });
    expect(repeat.body).toMatchObject({ accepted: 64, changed: false });
    expect((await ada.read()).view.moveCount).toBe(128 * (allowed + 1));
  });

  test("count when the rules refuse them, and against nobody else", async () => {
    const ada = await server.create({ ...HUGE_HEAP, seats: [HUMAN, HUMAN] });
    const grace = await server.join(ada);
    const replies = await times(40, () => grace.send({ actions: FULL_RUN }));
    expect([...new Set(replies.map(({ status }) => status))]).toEqual([409, 429]);
    expect((await ada.act(take(1))).status).toBe(200);
  });

  test("count as ten when they set up a round", async () => {
    const ada = await server.create(HUGE_HEAP);
    await times(9, () => ada.send({ actions: FULL_RUN }));
    const { allowed, refusal } = await untilRefused(() => ada.act(RESTART));
    expect(allowed).toBeGreaterThanOrEqual(42);
    expect(refusal.body.error.code).toBe("too_fast");
  });
});

describe("sockets", () => {
  const TURNED_AWAY = { type: "error", error: { code: "too_many_sockets" } };

  async function expectTurnedAway({ socket, next }, message = next()) {
    expect(await message).toMatchObject(TURNED_AWAY);
    await expect.poll(() => socket.readyState).toBe(socket.CLOSED);
  }

  test(
    "a full house of spectators and silent sockets keeps no player out, and misses nothing",
    LONG,
    async () => {
      const ada = await server.create(HUGE_HEAP);
      const spectators = await times(500, () => server.greeted({ id: ada.id }));
      const late = await server.greeted({ id: ada.id });
      await expectTurnedAway(late, late.hello);
      const silent = await times(250, () => server.socket(ada.id));

      const player = await server.greeted(ada);
      await expectTurnedAway(silent[0]);
      await times(5, () => player.ask({ type: "act", action: take(1) }));
      for (const { next } of spectators) {
        expect((await times(5, next)).map(({ version }) => version)).toEqual([2, 3, 4, 5, 6]);
      }

      spectators[0].socket.close();
      await once(spectators[0].socket, "close");
      expect((await server.greeted({ id: ada.id })).hello.type).toBe("game");
      for (const { socket } of [...spectators, ...silent]) socket.terminate();
    },
  );

  test("one that says hello again and again is soon refused a view", async () => {
    const { ask } = await server.socket((await server.create(HUGE_HEAP)).id);
    const replies = await times(100, () => ask({ type: "hello" }));
    expect(replies.slice(0, 10).map(({ type }) => type)).toEqual(Array(10).fill("game"));
    expect(replies.find(({ error }) => error).error).toMatchObject({
      code: "too_fast",
      message: expect.stringContaining("hellos"),
    });
  });

  test("a seat's ninth takes the place of its oldest", async () => {
    const ada = await server.create(HUGE_HEAP);
    const [oldest, second, ...rest] = await times(9, () => server.greeted(ada));
    await expectTurnedAway(oldest);
    await rest.at(-1).ask({ type: "act", action: take(1) });
    expect(await second.next()).toMatchObject({ type: "update", version: 2 });
  });
});

describe("the work of one request", () => {
  test("seven bots on the largest map stop a run early, and the rest may follow at once", async () => {
    const options = { mapText: hall(256), variant: "arena" };
    const seats = [HUMAN, ...Array(7).fill(bot("clever"))];
    const ada = await server.create({ rules: "dungeon", options, seats });
    const { body } = await ada.send({ actions: Array(64).fill({ type: "endturn" }) });
    expect(body).toMatchObject({ toMove: [0], refused: { code: "too_fast", retryMs: 1 } });
    const moves = body.events.filter(({ type }) => type === "moved").length;
    expect(moves).toBeGreaterThan(400);
    expect(moves).toBeLessThanOrEqual(512 + 7 * 6);
    expect((await ada.act({ type: "endturn" })).status).toBe(200);
  });

  test("a whole run in a race against seven bots is not stopped", async () => {
    const options = { mapText: hall(256), start: [0, 0] };
    const seats = [HUMAN, ...Array(7).fill(bot("explorer"))];
    const ada = await server.create({ rules: "dungeon", options, seats });
    expect((await ada.send({ actions: steps("E".repeat(64)) })).body.accepted).toBe(64);
  });

  test.each(["random", "perfect", "learner"])("%s answers on the largest heap", async (name) => {
    const options = { count: LIMITS.heap, maxTake: 2 ** 30 };
    const ada = await server.create({ rules: "sticks", options, seats: [HUMAN, bot(name)] });
    expect((await ada.act(take(1))).body.events).toMatchObject([{ seat: 0 }, { seat: 1 }]);
  });

  test("a flood of requests for a long replay is refused, and the game goes on", LONG, async () => {
    const seats = [HUMAN, ...Array(7).fill(bot("random"))];
    const options = { mapText: hall(96), start: [0, 0] };
    const ada = await server.create({ rules: "dungeon", options, seats });
    await times(15, () => ada.send({ actions: steps("EW".repeat(32)) }));
    await ada.act(RESIGN);
    const { allowed, refusal } = await untilRefused(() =>
      server.call(`/api/games/${ada.id}/replay`),
    );
    expect(allowed).toBeGreaterThanOrEqual(130);
    expect(refusal.body.error).toMatchObject({
      code: "too_fast",
      message: expect.stringContaining("replays"),
    });
    expect((await ada.act(chat("Still here"))).status).toBe(200);
  });
});

async function fillUp(game) {
  await inside(game).sql("CREATE TABLE ballast (bytes)");
  await times(64, () => inside(game).sql("INSERT INTO ballast VALUES (zeroblob(1048576))"));
  await inside(game).snapshot();
}

test("a house bot whose game takes no more plays its round out", LONG, async () => {
  const ada = await server.create({
    rules: "sticks",
    options: { count: 3 },
    seats: [HUMAN, HUMAN],
  });
  const terminal = start(`join ${ada.first.url} --bot perfect`);
  await terminal.says("stdout", "opens");
  // Held, so that the game is full by the time that it replies.
  terminal.child.kill("SIGSTOP");
  await ada.act(take(1));
  await fillUp(ada);
  terminal.child.kill("SIGCONT");
  await expect.poll(async () => (await ada.read()).view.remaining).toBe(1);
  await ada.act(take(1));
  expect((await terminal.ended).status).toBe(0);
});

test("a game that others have filled still takes what ends its round, and nothing else", async () => {
  const options = { mapText: "win 0\n..E", start: [0, 0] };
  const settings = { waitForHost: true };
  const ada = await server.create({
    rules: "dungeon",
    options,
    settings,
    seats: [HUMAN, HUMAN, HUMAN],
  });
  await ada.act({ type: "start" });
  const late = await server.join(ada);
  await fillUp(ada);
  const refusals = [
    await late.act(RESTART),
    await late.act(chat("More")),
    await late.act({ type: "free", seat: 1 }),
    await server.call(`/api/games/${ada.id}/join`, { body: {} }),
    await server.call(`/api/games/${ada.id}/code`, { token: late.token, body: {} }),
  ];
  expect(refusals.map(({ body }) => body.error.code)).toEqual(Array(5).fill("game_too_large"));
  expect((await ada.send({ actions: steps("EE") })).body.outcome.winners).toEqual([0]);
});

test("a game that is too large takes no more, and keeps its replays", async () => {
  const ada = await server.create(HUGE_HEAP);
  await ada.act(RESIGN);
  await fillUp(ada);
  expect(await ada.act(RESTART)).toMatchObject({
    status: 409,
    body: { error: { code: "game_too_large" } },
  });
  expect((await server.call(`/api/games/${ada.id}/replay`)).status).toBe(200);
});
