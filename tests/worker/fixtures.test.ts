// Games as each format stored them. A fixture is never edited: a version that cannot open one
// needs a migration.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { VARIANT_NAMES } from "../../shared/dungeon/variants.ts";
import { FORMAT } from "../../shared/game/log/migrations.ts";
import { parseReplayFile } from "../../shared/game/replay/replay-file.ts";
import { DEFINITIONS } from "../../shared/registry.ts";
import { choice, record, recordAttempt } from "../fixtures/record.ts";
import { SCRIPTS } from "../fixtures/scripts.ts";
import { restoreTables } from "../fixtures/tables.ts";
import { RESIGN, RESTART } from "../support/actions.ts";
import { useRig } from "../support/server.ts";

const { server, inside } = useRig({ vars: { KEEP_DAYS: "forever" } });

const folderOf = (format) => `tests/fixtures/format-${format}`;
const fixturesOf = (format) =>
  (existsSync(folderOf(format)) ? readdirSync(folderOf(format)) : []).map((name) => {
    const path = `${folderOf(format)}/${name}`;
    return { path, ...JSON.parse(readFileSync(path, "utf8")) };
  });
const ALL = Array.from({ length: FORMAT }, (_, index) => fixturesOf(index + 1)).flat();
const isAttempt = ({ views }) => views[0].attempt !== undefined;
const FIXTURES = ALL.filter((fixture) => !isAttempt(fixture));

/** Puts the rows into an object that has never been woken, and gives the seats. */
async function restore({ tables, tokens }, id, edit) {
  await restoreTables(inside({ id }), tables, edit);
  return tokens.map((token) => server.seat({ id, token }));
}

const newId = () => crypto.randomUUID().replaceAll("-", "").slice(0, 20);

async function expectToGoOn({ as, views }, seats) {
  const [{ toMove, version, round }] = views;
  const mover = seats[toMove[0]];
  const reply = await mover.act(choice(await mover.read(), as));
  expect(reply).toMatchObject({ status: 200, body: { version: version + 1 } });
  for (const action of [RESIGN, RESTART]) for (const seat of seats) await seat.act(action);
  expect((await mover.read()).round).toBe(round + 1);
  const { body } = await server.call(`/api/games/${mover.id}/replay?round=${round}`);
  expect(parseReplayFile(JSON.stringify(body), DEFINITIONS).error).toBeUndefined();
}

test.runIf(process.env.RECORD_FIXTURES)("each script with no fixture is recorded", async () => {
  mkdirSync(folderOf(FORMAT), { recursive: true });
  async function save(name, make) {
    const path = `${folderOf(FORMAT)}/${name}.json`;
    if (!existsSync(path)) writeFileSync(path, `${JSON.stringify(await make())}\n`);
  }
  for (const [name, script] of Object.entries(SCRIPTS)) {
    await save(name, async () => {
      const fixture = await record(server, inside, script);
      expect(fixture.views[0]).toMatchObject({ round: 2, status: "playing" });
      return fixture;
    });
  }
  await save("attempt-sealed", () => recordAttempt(server, inside, { isSealed: true }));
  await save("attempt-closed", () => recordAttempt(server, inside, { isSealed: false }));
});

test("today's format has a fixture for every rules and variant, and for attempts", () => {
  const views = fixturesOf(FORMAT).map(({ views: [view] }) => view);
  expect(views.flatMap(({ rules, options }) => [rules, options.variant, options.pace])).toEqual(
    expect.arrayContaining([...DEFINITIONS.map(({ id }) => id), ...VARIANT_NAMES, "live"]),
  );
  expect(views.flatMap(({ attempt }) => attempt?.isSealed ?? []).sort()).toEqual([false, true]);
});

describe.each(FIXTURES)("$path", (fixture) => {
  const { views, replay, last, tokens, joinSecret } = fixture;

  test.each([
    ["as it was stored", fixture.id, undefined],
    ["from its log alone", newId(), (table, row) => table === "log" && row],
  ])("opens whole %s, and goes on", async (_, id, edit) => {
    const seats = await restore(fixture, id, edit);
    const viewers = [...seats, server.seat({ id })];
    expect(await Promise.all(viewers.map(({ read }) => read()))).toMatchObject(views);

    expect((await server.call(`/api/games/${id}/replay`)).body).toMatchObject(replay);
    expect((await seats[last.seat].send(last.run)).body.changed).toBe(false);
    if (joinSecret && id === fixture.id) {
      expect((await server.join({ id }, { id: joinSecret })).token).toBe(tokens[1]);
    }
    await expectToGoOn(fixture, seats);
  });

  test("has a replay file that opens", () => {
    const opened = parseReplayFile(JSON.stringify(replay), DEFINITIONS);
    expect(opened.value?.length, opened.error?.message).toBe(replay.steps.length);
  });
});

describe.each(ALL.filter(isAttempt))("$path", (fixture) => {
  const [{ version, ...view }] = fixture.views;

  test.each([
    ["as it was stored", undefined],
    ["from its log alone", (table, row) => table === "log" && row],
  ])("opens whole %s, and sends any report that it owes", async (_, edit) => {
    const [seat] = await restore(fixture, newId(), edit);
    expect(await inside(seat).report()).toEqual(fixture.report);
    await expect
      .poll(seat.read)
      .toMatchObject({ ...view, version: version + (fixture.report ? 1 : 0) });
    const replay = await server.call(`/api/games/${seat.id}/replay`);
    expect(replay.status).toBe(view.attempt.isSealed ? 403 : 200);
    expect((await seat.act(RESTART)).body.error.code).toBe("fixed_by_room");
  });
});

describe("a stored game", () => {
  const classic = FIXTURES.find(({ path }) => path.endsWith("format-1/classic.json"));
  const replacing = (pattern, text) => (_, row) =>
    row.with(-1, row.at(-1).replaceAll(pattern, text));

  test.each([
    ["its bundled map has been removed", '"cellar"', '"demolished"'],
    ["its bundled map is now another", '"cellar"', '"catacombs"'],
    ["its bot now thinks otherwise", '"bot":"explorer"', '"bot":"random"'],
    ["its bot has been removed", '"bot":"explorer"', '"bot":"retired"'],
  ])("goes on after %s", async (_, was, is) => {
    const seats = await restore(classic, newId(), replacing(was, is));
    const game = await seats[0].read();
    expect(JSON.stringify(game)).toContain(is);
    expect(game.view).toMatchObject(classic.views[0].view);
    await expectToGoOn(classic, seats);
    expect((await seats[0].act(RESIGN)).body.events.at(-1).reveal.rows).toEqual(
      classic.replay.options.map.rows,
    );
  });

  test("whose round began under other rules ends that round, once, and plays on", async () => {
    const id = newId();
    const outdated = replacing('"revision":1', '"revision":0');
    const [seat] = await restore(
      classic,
      id,
      (table, row) => table === "log" && outdated(table, row),
    );
    const { version, round, chat } = classic.views[0];
    const outcome = { winners: [], reason: "rules_changed" };
    expect(await seat.read()).toMatchObject({ version: version + 1, round, chat, outcome });
    await server.kill();
    await server.start();
    expect(await seat.read()).toMatchObject({ version: version + 1, outcome });
    const replay = await server.call(`/api/games/${id}/replay?round=1`);
    expect(replay.body.steps).toEqual(classic.replay.steps);
    expect((await seat.act(RESTART)).body).toMatchObject({ round: round + 1, status: "playing" });
  });

  test("of a later format is left as it is", async () => {
    const id = newId();
    const [seat] = await restore(classic, id, (_, row) => row.with(-2, FORMAT + 1));
    expect((await seat.act(RESIGN)).status).toBe(500);
    await expect.poll(() => server.log).toContain("A later version of Parlour stored this");
    expect(await inside({ id }).sql("SELECT version FROM log")).toHaveLength(
      classic.views[0].version + 1,
    );
  });
});
