import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { chat, take } from "../support/actions.ts";
import { LONG } from "../support/long.ts";
import { useRig } from "../support/server.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const KEEP_MS = 3000;

const { server, inside } = useRig();
const STICKS = { rules: "sticks", options: { count: 1000 } };

async function restartWith(KEEP_DAYS) {
  await server.kill();
  server.settings.vars = { KEEP_DAYS };
  await server.start();
}

test("as deployed, a game is kept for 30 days, and its moves do not set the alarm again", async () => {
  const ada = await server.create(STICKS);
  const { alarm } = await inside(ada).inspect();
  expect((alarm - Date.now()) / DAY_MS).toBeCloseTo(30, 2);
  await ada.act(take(1));
  expect((await inside(ada).inspect()).alarm).toBe(alarm);
});

test("a change of the rules gives a game that is past its time no new life", async () => {
  const ada = await server.create(STICKS);
  const outdate = `UPDATE log SET json = replace(json, '"revision":1', '"revision":0'), at = at - ?`;
  await inside(ada).sql(outdate, 31 * DAY_MS);
  await restartWith("30");
  expect((await ada.read()).error.code).toBe("no_such_game");
});

test("a game lasts while it changes, and once idle leaves nothing behind", LONG, async () => {
  await restartWith(String(KEEP_MS / DAY_MS));
  const ada = await server.create({ ...STICKS, name: "Lovelace" });
  for (let move = 0; move < 16; move++) {
    expect((await ada.act(take(1))).status).toBe(200);
    await pause(KEEP_MS / 10);
  }
  await ada.act(chat("Remember me"));
  expect(server.stored()).toMatch(/Lovelace.*Remember me/s);

  const { socket, next } = await server.greeted(ada);
  const closed = once(socket, "close");
  expect(await next()).toMatchObject({ type: "error", error: { code: "no_such_game" } });
  expect((await closed)[0]).toBe(1000);
  expect((await ada.read()).error.code).toBe("no_such_game");
  expect(await inside(ada).sql("SELECT name FROM sqlite_master")).toEqual([]);
  expect((await inside(ada).inspect()).alarm).toBe(null);
  expect(server.stored()).not.toMatch(/Lovelace|Remember me/);
});

test("a game that nobody asks for again expires too, across a restart of the server", async () => {
  await restartWith(String(KEEP_MS / DAY_MS));
  await server.create({ ...STICKS, name: "Forgotten" });
  await server.kill();
  expect(server.stored()).toContain("Forgotten");
  await server.start();
  await expect.poll(() => server.stored().includes("Forgotten")).toBe(false);
});

test("an alarm that goes on failing is put off, and not dropped", LONG, async () => {
  await restartWith("30");
  const ada = await server.create({ ...STICKS, settings: { clock: 1 } });
  await inside(ada).sql(
    "CREATE TRIGGER jam BEFORE INSERT ON log BEGIN SELECT RAISE(FAIL, 'No room'); END",
  );
  const minutesOff = async () =>
    Math.round(((await inside(ada).inspect()).alarm - Date.now()) / 60_000);
  await expect.poll(minutesOff, { timeout: 40_000, interval: 250 }).toBe(15);
  expect(server.log).toContain('"during":"alarm"');
  await inside(ada).sql("DROP TRIGGER jam");
  await expect.poll(async () => (await ada.read()).outcome?.reason).toBe("timed_out");
});

test.each([
  ["forever", 200],
  ["a month", 503],
  ["0", 503],
])(
  'with KEEP_DAYS "%s" nothing expires, and the health route answers %i',
  LONG,
  async (days, status) => {
    await restartWith(String(KEEP_MS / DAY_MS));
    const ada = await server.create(STICKS);
    await restartWith(days);
    await expect.poll(async () => (await inside(ada).inspect()).alarm).toBe(null);
    expect((await ada.act(take(1))).status).toBe(200);
    const health = await server.call("/api/health");
    expect(health.status).toBe(status);
    expect(JSON.stringify(health.body)).toMatch(status === 200 ? /"ok":true/ : /KEEP_DAYS must be/);
  },
);
