// Rooms as each format stored them. A fixture is never edited: a version that cannot open one
// needs a migration.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ROOM_FORMAT } from "../../shared/room/state/records.ts";
import { restoreTables, tablesOf } from "../fixtures/tables.ts";
import { take } from "../support/actions.ts";
import {
  CORRIDOR,
  fetchCsv,
  handIn,
  inRoom,
  makeRoom,
  scoreFor,
  TWO_PEBBLES,
  verdict,
  winCorridor,
} from "../support/room.ts";
import { useRig } from "../support/server.ts";

const { server, inside } = useRig({ vars: { KEEP_DAYS: "forever" } });
const insideRoom = (room) => server.inside(room, "ROOMS");

/** Each leaves a first challenge that is an open `CORRIDOR`, and gives the owner and the members. */
const SCRIPTS = {
  async class() {
    const owner = await makeRoom(server, { title: "Année 9", name: "Ms Hopper" });
    const [ada, grace] = [await owner.join("Ada", { id: "guest" }), await owner.join("Grace")];
    const [joan, removed] = [await owner.join("Joan"), await owner.join("Removed")];
    const game = await owner.set({ ...CORRIDOR, counts: "best", id: "first" });
    for (const detours of [1, 0]) await winCorridor(await ada.attempt(game), detours);
    await grace.attempt(game);
    await owner.results(game, 2);

    const pairs = await owner.set({ kind: "pairs", ...TWO_PEBBLES });
    await owner.act({ type: "remove", member: removed.you });
    const seats = [await grace.attempt(pairs), await joan.attempt(pairs)];
    await seats.find(({ first }) => first.you === 0).act(take(2));
    await owner.results(pairs, 2);

    const lesson = await owner.set({ kind: "lesson", lesson: "step" });
    await joan.ask(`/challenges/${lesson}/hand-ins`, handIn('move("E")', { passed: true }));
    const bots = await owner.set({ kind: "bot" });
    const { at } = await ada.ask(`/challenges/${bots}/hand-ins`, handIn("look()"));
    await owner.ask(
      `/challenges/${bots}/scores`,
      scoreFor(ada, at, 4, { note: "It stood still." }),
    );
    await owner.ask(`/members/${joan.you}/code`, {});

    // A game that cannot obey leaves its order in the room.
    await inside(seats[0]).sql(
      "CREATE TRIGGER jam BEFORE INSERT ON log BEGIN SELECT RAISE(FAIL, 'No room'); END",
    );
    await owner.act({ type: "close", challenge: pairs });
    return [owner, ada, grace, joan];
  },

  async friends() {
    const { id: game, token } = await winCorridor(
      await server.create({ ...CORRIDOR, name: "Joan" }),
      1,
    );
    const owner = await makeRoom(server, { run: { game, token } });
    const ada = await owner.join("Ada", { id: "guest" });
    const [{ id }] = owner.first.challenges;
    await winCorridor(await ada.attempt(id));
    await owner.results(id, 2);
    return [owner, ada];
  },
};

/** All that these people can get from their room. */
async function seenBy(people) {
  const [owner] = people;
  const views = await Promise.all(people.map(({ read }) => read()));
  const paths = views[0].challenges.flatMap(({ id, kind, hasGhosts }) => [
    ...(hasGhosts ? [`/challenges/${id}/ghosts`] : []),
    ...(kind === "lesson" || kind === "bot" ? [`/challenges/${id}/hand-ins`] : []),
  ]);
  return { views, files: await Promise.all(paths.map((path) => owner.ask(path))) };
}

const pathOf = (format, name) => `tests/fixtures/rooms/format-${format}-${name}.json`;

test.runIf(process.env.RECORD_FIXTURES)("each room with no fixture is recorded", async () => {
  mkdirSync("tests/fixtures/rooms", { recursive: true });
  for (const [name, script] of Object.entries(SCRIPTS)) {
    if (existsSync(pathOf(ROOM_FORMAT, name))) continue;
    const people = await script();
    const [{ id }] = people;
    const tables = await tablesOf(insideRoom({ id }));
    const fixture = {
      id,
      tokens: people.map(({ token }) => token),
      seen: await seenBy(people),
      tables,
    };
    writeFileSync(pathOf(ROOM_FORMAT, name), `${JSON.stringify(fixture)}\n`);
  }
});

const PATHS = Array.from({ length: ROOM_FORMAT }, (_, index) =>
  Object.keys(SCRIPTS).map((name) => pathOf(index + 1, name)),
).flat();

describe.each(PATHS)("%s", (path) => {
  const load = () => JSON.parse(readFileSync(path, "utf8"));

  test("opens whole, and goes on", async () => {
    const { id, tokens, seen, tables } = load();
    await restoreTables(insideRoom({ id }), tables);
    const people = tokens.map((token) => inRoom(server, { id, token }));
    expect(await seenBy(people)).toMatchObject(seen);
    const [owner, ada] = people;
    expect(await (await fetchCsv(server, owner)).text()).toMatch(/^Ada,won,1,2,/m);
    await expect.poll(() => insideRoom(owner).sql("SELECT * FROM orders")).toEqual([]);

    expect((await owner.join("Ada", { id: "guest" })).token).toBe(ada.token);
    const [{ id: challenge, results }] = seen.views[0].challenges;
    for (const member of [ada, await owner.join("Newcomer")])
      await winCorridor(await member.attempt(challenge));
    const tries = results.reduce((sum, each) => sum + each.tries, 2);
    expect(await owner.results(challenge, tries)).toHaveLength(results.length + 1);
  });

  test("is left as it is if a later format wrote it", async () => {
    const { tokens, tables } = load();
    const id = crypto.randomUUID().replaceAll("-", "").slice(0, 20);
    await restoreTables(insideRoom({ id }), tables, (_, row) => row.with(-2, ROOM_FORMAT + 1));
    const owner = inRoom(server, { id, token: tokens[0] });
    expect(verdict(await owner.call("/delete", {}))).toBe("server_error");
    await expect.poll(() => server.log).toContain("A later version of Parlour stored this room");
    const sizes = (all) => all.map(({ name, rows }) => [name, rows.length]);
    expect(sizes(await tablesOf(insideRoom({ id })))).toEqual(sizes(tables));
  });
});
