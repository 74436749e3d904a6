import { expect, test } from "vitest";
import { step, steps, take } from "../support/actions.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();

test("an id that names no game leaves nothing in storage, and a game leaves no token", async () => {
  const unknown = `/api/games/${"a".repeat(20)}`;
  await server.call(unknown);
  await server.call(`${unknown}/join`, { body: {} });
  expect(server.stored()).not.toContain("CREATE TABLE log");

  const ada = await server.create({ rules: "sticks", seats: [HUMAN, HUMAN] });
  const grace = await server.join(ada, { id: "her secret", name: "Grace" });
  const stored = server.stored();
  expect(stored).toContain("CREATE TABLE log");
  expect(stored).toContain("Grace");
  for (const secret of [ada.token, grace.token, "her secret"]) expect(stored).not.toContain(secret);
});

test("games go on where they stood after the server is killed", async () => {
  const waiting = await server.create({ rules: "pebbles", seats: [HUMAN, HUMAN] });
  const long = await server.create({ rules: "sticks", options: { count: 10_000 } });
  const options = { mapText: `win 1\n.G${".".repeat(30)}E`, start: [0, 0] };
  const explorer = await server.create({ rules: "dungeon", options });
  // Long enough to pass a snapshot or two.
  for (let move = 0; move < 130; move++) await long.send({ id: `move ${move}`, action: take(2) });
  await explorer.send({ actions: steps(`E*${"E".repeat(30)}`) });
  const readAll = () => Promise.all([waiting, long, explorer].map((seat) => seat.read()));
  const before = await readAll();
  expect(server.stored()).toContain('"roundStarts"');

  await server.kill();
  await server.start();

  expect(await readAll()).toEqual(before);
  expect((await long.send({ id: "move 129", action: take(2) })).body.changed).toBe(false);
  expect((await long.act(take(1))).body.version).toBe(before[1].version + 1);
  expect((await server.join(waiting)).first.status).toBe("playing");
  expect((await explorer.act(step("E"))).body.outcome.winners).toEqual([0]);
});
