import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { Client } from "../../shared/api/client.ts";
import { RoomClient } from "../../shared/api/room-client.ts";
import { ROOM_LIMITS, ROOM_SERVER_LIMITS } from "../../shared/room/limits.ts";
import { RESIGN } from "../support/actions.ts";
import { LONG } from "../support/long.ts";
import { CORRIDOR, handIn, makeClass, verdict, winCorridor } from "../support/room.ts";
import { useRig } from "../support/server.ts";

const { server } = useRig();
const CROWD = { ...LONG, timeout: 240_000 };
const insideRoom = (room) => server.inside(room, "ROOMS");

/** Twenty at a time. */
async function inTurns(count, ask) {
  const replies = [];
  while (replies.length < count) {
    const length = Math.min(20, count - replies.length);
    replies.push(
      ...(await Promise.all(Array.from({ length }, (_, index) => ask(replies.length + index)))),
    );
  }
  return replies;
}

/** Asks until it is refused as too fast. Gives that refusal, and how many were allowed before it. */
async function untilTooFast(ask) {
  for (let allowed = 0; ; ) {
    const replies = await inTurns(20, (index) => ask(allowed + index));
    allowed += replies.filter(({ status }) => status !== 429).length;
    const refusal = replies.find(({ status }) => status === 429);
    if (refusal) return { allowed, ...refusal.body.error };
  }
}

test("a room holds 500 members, and a removal makes room", async () => {
  const [owner] = await makeClass(server);
  const [first] = await inTurns(ROOM_LIMITS.members, (index) => owner.join(`Pupil ${index}`));
  const knock = async () =>
    verdict(await server.call(`/api/rooms/${owner.id}/join`, { body: { name: "Late" } }));
  expect(await knock()).toBe("room_full");
  await owner.act({ type: "remove", member: first.you });
  expect(await knock()).toBe(200);
});

test("a room holds 40 challenges, and a member has 10 tries at each", async () => {
  const [owner, ada] = await makeClass(server, "Ada");
  const [id] = await inTurns(ROOM_LIMITS.challenges, () => owner.set(CORRIDOR));
  expect(verdict(await owner.call("/challenges", CORRIDOR))).toBe("too_many_challenges");
  for (let tries = 0; tries < ROOM_LIMITS.tries; tries++) await (await ada.attempt(id)).act(RESIGN);
  expect(verdict(await ada.call(`/challenges/${id}/attempts`, {}))).toBe("no_more_tries");
});

test("a room that is full takes no more code or challenges, and still takes results", async () => {
  const [owner, ada] = await makeClass(server, "Ada");
  const [game, bots] = [await owner.set(CORRIDOR), await owner.set({ kind: "bot" })];
  await insideRoom(owner).sql(
    `CREATE TABLE ballast AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
     SELECT zeroblob(1024 * 1024) FROM n`,
    ROOM_SERVER_LIMITS.bytes / 1024 / 1024,
  );
  expect(verdict(await ada.call(`/challenges/${bots}/hand-ins`, handIn("x")))).toBe(
    "room_too_large",
  );
  expect(verdict(await owner.call("/challenges", CORRIDOR))).toBe("room_too_large");
  await winCorridor(await ada.attempt(game));
  await owner.results(game, 1);
});

test("the longest hand-ins come in pages, and waking reads none of them", async () => {
  const [owner, ...pupils] = await makeClass(server, ..."ABCDEFG");
  const id = await owner.set({ kind: "bot" });
  const codes = pupils.map(({ you }) => `${you}`.padEnd(100_000, "é"));
  for (const [index, pupil] of pupils.entries())
    await pupil.ask(`/challenges/${id}/hand-ins`, handIn(codes[index]));
  expect((await owner.ask(`/challenges/${id}/hand-ins`)).next).toBe(pupils[5].you);
  const client = new RoomClient(new Client(server.origin), owner.id, owner.token);
  expect((await client.handIns(id)).value.map(({ code }) => code)).toEqual(codes);
  expect((await client.handInOf(id, pupils[2].you)).value.code).toBe(codes[2]);

  const before = await owner.read();
  await insideRoom(owner).sql("DROP TABLE files");
  await insideRoom(owner).forget();
  expect(await owner.read()).toEqual(before);
});

test("one member's hand-ins and reads are limited, and nobody else is held up", async () => {
  const [owner, ada, grace] = await makeClass(server, "Ada", "Grace");
  const path = `/challenges/${await owner.set({ kind: "bot" })}/hand-ins`;
  const { handIns, member } = ROOM_SERVER_LIMITS.rates;
  const handing = await untilTooFast((index) => ada.call(path, handIn(`${index}`)));
  expect(handing.allowed).toBeGreaterThanOrEqual(handIns.burst);
  expect(handing.message).toContain("a member's hand-ins is 1 a second");
  expect(verdict(await grace.call(path, handIn("pass")))).toBe(200);
  const reading = await untilTooFast(() => grace.call(""));
  expect(reading.allowed).toBeGreaterThanOrEqual(member.burst - 1);
  expect(verdict(await owner.call(""))).toBe(200);
});

test("tries to join a room are limited, and its members are not held up", CROWD, async () => {
  const [owner, ada] = await makeClass(server, "Ada");
  const { allowed } = await untilTooFast((index) =>
    server.call(`/api/rooms/${owner.id}/join`, { body: { code: `guess ${index}` } }),
  );
  expect(allowed).toBeGreaterThanOrEqual(ROOM_SERVER_LIMITS.rates.joins.burst - 1);
  expect(verdict(await ada.call(""))).toBe(200);
});

test.each([
  ["codes", "1,500 codes", "/api/codes/typo", undefined],
  ["rooms", "600 rooms", "/api/rooms", { run: { game: "none", token: "none" } }],
  ["attempts", "3,000 attempts", "/api/rooms/none/challenges/none/attempts", {}],
])("one network's %s are limited, and no other's", CROWD, async (limit, words, path, body) => {
  const ask = (address) => server.call(path, { body, headers: { "CF-Connecting-IP": address } });
  const { allowed, message } = await untilTooFast(() => ask("192.0.2.1"));
  expect(allowed).toBeGreaterThanOrEqual(ROOM_SERVER_LIMITS.perMinute[limit]);
  expect(message).toContain(`${words} within a minute`);
  expect((await ask("192.0.2.2")).status).toBe(404);
});

test(
  "a lecture behind one address mistypes the code, gets in and starts two challenges",
  CROWD,
  async () => {
    const [owner] = await makeClass(server);
    const challenges = [await owner.set(CORRIDOR), await owner.set({ rules: "sticks" })];
    const seats = await inTurns(300, async (index) => {
      const typed = ["2222-2222", "3333-3333", owner.first.code.code];
      const found = await Promise.all(typed.map((code) => server.call(`/api/codes/${code}`)));
      expect(found.map(verdict)).toEqual(["no_such_code", "no_such_code", 200]);
      const pupil = await owner.join(`Pupil ${index}`);
      return Promise.all(challenges.map(pupil.attempt));
    });

    // These orders fill more batches than one alarm sends.
    await owner.ask("/delete", {});
    await expect
      .poll(() => insideRoom(owner).sql("SELECT name FROM sqlite_master"), { timeout: 120_000 })
      .toEqual([]);
    const games = seats.flat();
    const left = await inTurns(games.length, (index) => games[index].read());
    expect(left.filter(({ error }) => error?.code !== "no_such_game")).toEqual([]);
  },
);

test("wrangler.toml has the figures of the code", () => {
  const { ratelimits } = parse(readFileSync("wrangler.toml", "utf8"));
  const limits = Object.fromEntries(ratelimits.map(({ name, simple }) => [name, simple.limit]));
  const { rooms, attempts, codes } = ROOM_SERVER_LIMITS.perMinute;
  expect(limits).toMatchObject({ NEW_ROOMS: rooms, NEW_ATTEMPTS: attempts, CODE_TRIES: codes });
});
