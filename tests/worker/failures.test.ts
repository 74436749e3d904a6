import { setTimeout as pause } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import WebSocket from "ws";
import { take } from "../support/actions.ts";
import { BlockedSocket, liveIn } from "../support/live.ts";
import { LONG } from "../support/long.ts";
import { bot, HUMAN, useRig } from "../support/server.ts";

const { server, inside } = useRig();

const againstPerfect = (count = 21) =>
  server.create({ rules: "sticks", options: { count }, seats: [HUMAN, bot("perfect")] });

/** SQLite itself refuses every write to the table. */
const jam = (game, table) =>
  inside(game).sql(
    `CREATE TRIGGER jam BEFORE INSERT ON ${table} BEGIN SELECT RAISE(FAIL, 'Secret detail'); END`,
  );

const logged = () => server.log.match(/^{.*/gm)?.map((line) => JSON.parse(line)) ?? [];

test(
  "an object that is evicted with its sockets open goes on through the same sockets",
  LONG,
  async () => {
    const ada = await server.create({ rules: "sticks", seats: [HUMAN, HUMAN] });
    const grace = await server.join(ada);
    const [first, second, watcher] = await Promise.all(
      [ada, grace, { id: ada.id }].map((seat) => server.greeted(seat)),
    );
    const opening = { type: "act", id: "opening", action: take(3) };
    await first.ask(opening);
    await Promise.all([second.next(), watcher.next()]);
    const { life } = await inside(ada).inspect();

    // workerd evicts it after ten idle seconds, which also shows that it holds no timer.
    await pause(13_000);

    const reply = await second.ask({ type: "act", action: take(2) });
    expect((await inside(ada).inspect()).life).not.toBe(life);
    const change = { version: 4, events: [{ type: "took", seat: 1, count: 2 }] };
    expect([reply, await first.next(), await watcher.next()]).toMatchObject([
      change,
      change,
      change,
    ]);
    expect(await first.ask(opening)).toMatchObject({ accepted: 1, changed: false });
    expect(await ada.read()).toMatchObject({ here: [0, 1], view: { remaining: 16 } });
  },
);

describe("a write that fails", () => {
  test("is not acknowledged or pushed, leaves no trace, and is logged without the token", async () => {
    const ada = await againstPerfect();
    const { ask } = await server.greeted(ada);
    const before = await ada.read();
    await jam(ada, "log");

    const error = {
      code: "server_error",
      message: "Something went wrong on the server. Try again.",
    };
    const run = { id: "once", action: take(1) };
    expect(await ada.send(run)).toEqual({ status: 500, body: { error } });
    expect(await ask({ type: "act", ...run })).toEqual({ type: "error", id: "once", error });
    expect(await ada.read()).toEqual(before);

    await inside(ada).sql("DROP TRIGGER jam");
    expect(await ask({ type: "act", ...run })).toMatchObject({ version: 2, changed: true });
    const line = (during) =>
      expect.objectContaining({ level: "error", during, message: expect.stringMatching(/Secret/) });
    await expect
      .poll(logged)
      .toEqual([line("POST /api/games/:id/actions"), line("socket message")]);
    for (const secret of [ada.token, ada.id]) expect(server.log).not.toContain(secret);
  });

  test.each([
    ["a socket", WebSocket],
    ["no socket", BlockedSocket],
  ])(
    "and resets the object is sent again by a client with %s, and counts once",
    async (_, Socket) => {
      const ada = await againstPerfect();
      const live = await liveIn(server, ada, Socket);
      await live.act(take(1));
      const { life } = await inside(ada).inspect();
      await inside(ada).breakNextWrite();
      expect((await live.act(take(2))).ok).toBe(true);
      live.close();
      expect((await inside(ada).inspect()).life).not.toBe(life);
      expect((await ada.read()).view.moves.map(({ count }) => count)).toEqual([1, 3, 2, 2]);
    },
  );

  test("for the snapshot alone costs no move", async () => {
    const ada = await againstPerfect(10_001);
    await jam(ada, "snapshot");
    for (let run = 0; run < 4; run++) {
      expect((await ada.send({ actions: Array(64).fill(take(1)) })).body.accepted).toBe(64);
    }
    await expect.poll(() => logged().at(-1).during).toBe("snapshot");
    await server.kill();
    await server.start();
    expect((await ada.read()).view.moveCount).toBe(512);
  });
});

describe("an error from Cloudflare", () => {
  const RETRYABLE = { retryable: true };
  const withFault = (fault, path, body, token) =>
    server.call(`/api/${path}`, { body, token, headers: { Fault: JSON.stringify(fault) } });
  const act = ({ id, token }, fault, run) =>
    withFault(fault, `games/${id}/actions`, { action: take(1), ...run }, token);

  test.each([false, true])("that is retryable is retried (it got through: %s)", async (isAfter) => {
    const fault = { times: 2, marks: RETRYABLE, isAfter };
    const created = await withFault(fault, "games", { rules: "sticks", seats: [HUMAN, HUMAN] });
    const { id } = created.body;
    const joined = await withFault(fault, `games/${id}/join`, {});
    const acted = await act(created.body, fault, { id: "once" });
    const read = await withFault(fault, `games/${id}`);
    expect([created, joined, acted, read].map(({ body }) => body)).toMatchObject([
      { tries: 3, you: 0, version: 1 },
      { tries: 3, you: 1, version: 2 },
      { tries: 3, accepted: 1, version: 3 },
      { tries: 3, view: { remaining: 20 } },
    ]);
  });

  test("is not retried for an action with no id, which would count twice", async () => {
    const fault = { times: 1, marks: RETRYABLE, isAfter: true };
    const ada = await againstPerfect();
    expect(await act(ada, fault)).toMatchObject({ status: 500, body: { tries: 1 } });
    expect((await ada.read()).view.remaining).toBe(17);
  });

  test.each([
    [{ marks: RETRYABLE }, 500, "server_error", 4],
    [{ marks: {} }, 500, "server_error", 1],
    [{ marks: { ...RETRYABLE, overloaded: true } }, 503, "overloaded", 1],
    [
      { message: "Exceeded allowed rows written in Durable Objects free tier." },
      503,
      "daily_limit",
      1,
    ],
  ])("%j that lasts gives %i %s after %i tries", async (fault, status, code, tries) => {
    const reply = await act(await againstPerfect(), { times: 9, ...fault }, { id: "once" });
    expect(reply).toMatchObject({ status, body: { tries, error: { code } } });
    expect(JSON.stringify(reply)).not.toMatch(/Secret|Durable/);
  });

  test("shows in the health route", async () => {
    expect(await server.call("/api/health")).toEqual({ status: 200, body: { ok: true } });
    expect((await withFault({ times: 1 }, "health")).status).toBe(500);
  });
});
