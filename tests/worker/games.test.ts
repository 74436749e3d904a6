import { describe, expect, test } from "vitest";
import {
  actReply,
  errorReply,
  gameReply,
  replayReply,
  seatedReply,
} from "../../shared/api/replies.ts";
import { RESIGN, RESTART, step, steps, take } from "../support/actions.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const FRIENDS = [HUMAN, HUMAN];
const UNKNOWN_ID = "0".repeat(20);

/** The documented schema describes all of the reply, and no more. */
const expectToFit = (schema, body) => expect(schema.parse(body)).toEqual(body);

describe("playing", () => {
  test("Sticks is played to the end against a bot, and then has a replay", async () => {
    const ada = await server.create({
      rules: "sticks",
      seats: [HUMAN, bot("perfect")],
      name: " Ada\n",
    });
    expect(ada.first).toMatchObject({
      url: `${server.origin}/g/${ada.id}`,
      status: "playing",
      seats: [
        { kind: "human", name: "Ada" },
        { kind: "bot", name: "Perfect" },
      ],
      you: 0,
      toMove: [0],
      outcome: null,
      view: { remaining: 21 },
    });
    expectToFit(seatedReply, ada.first);
    expect((await ada.act(take(1))).body.events).toEqual([
      { type: "took", seat: 0, count: 1 },
      { type: "took", seat: 1, count: 3 },
    ]);
    expect((await server.call(`/api/games/${ada.id}/replay`)).status).toBe(409);

    const { body } = await ada.send({ actions: Array(6).fill(take(1)) });
    expect(body).toMatchObject({
      status: "over",
      outcome: { winners: [1] },
      accepted: 5,
      refused: { code: "round_over" },
    });
    expectToFit(actReply, body);

    await ada.act(RESTART);
    const replay = (await server.call(`/api/games/${ada.id}/replay`)).body;
    expect(replay).toMatchObject({
      format: 1,
      round: 1,
      seed: expect.stringMatching(/^[0-9a-f]{32}$/),
      steps: { length: 11 },
    });
    expectToFit(replayReply, replay);
    expect((await server.call(`/api/games/${ada.id}/replay?round=1`)).body).toEqual(replay);
    expect((await server.call(`/api/games/${ada.id}/replay?round=2`)).status).toBe(409);
    expect((await server.call(`/api/games/${ada.id}/replay?round=3`)).status).toBe(404);
  });

  test("an uploaded dungeon is secret until it is won", async () => {
    const options = { mapText: "win 1\n.G.....E#GGG", fileName: "hall.txt", start: [0, 0] };
    const ada = await server.create({ rules: "dungeon", options });
    expect(ada.first.options).toEqual({
      variant: "classic",
      pace: "turns",
      map: null,
      name: "hall",
      first: 0,
    });
    const watched = (await server.call(`/api/games/${ada.id}`)).body;
    expect(watched).toMatchObject({
      you: null,
      reveal: null,
      view: { look: [], memory: { rows: [] } },
    });

    const { body } = await ada.send({ actions: steps("E*EEEEEE") });
    expect(body.events.at(-1)).toMatchObject({ type: "ended", reveal: { rows: [".G.....E#GGG"] } });
    expectToFit(actReply, body);
    expectToFit(gameReply, await ada.read());
    expectToFit(replayReply, (await server.call(`/api/games/${ada.id}/replay`)).body);
  });

  test("every bundled map that is listed can be started", async () => {
    const maps = (await server.call("/api/maps")).body;
    expect(maps[0]).toEqual({ id: "cellar", name: "The Cellar", width: 11, height: 7, win: 2 });
    for (const { id, win } of maps) {
      expect(
        (await server.create({ rules: "dungeon", options: { map: id } })).first.view.goal,
      ).toBe(win);
    }
  });

  test("reading takes no seat, and says when nothing is new", async () => {
    const ada = await server.create({ rules: "pebbles", seats: FRIENDS });
    expect((await fetch(ada.first.url)).headers.get("Content-Type")).toContain("text/html");
    expect((await server.call(`/api/games/${ada.id}?since=1`)).status).toBe(204);
    await server.join(ada);
    expect((await server.call(`/api/games/${ada.id}?since=1`)).body).toMatchObject({
      version: 2,
      status: "playing",
    });
  });

  test("of many who want the last seat, one gets it, and gets it again on a retry", async () => {
    const { id } = await server.create({ rules: "sticks", seats: FRIENDS });
    const join = (secret) => server.call(`/api/games/${id}/join`, { body: { id: secret } });
    const secrets = ["a", "b", "c", "d"];
    const answers = await Promise.all(secrets.map(join));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    const winner = answers.findIndex(({ status }) => status === 200);
    expect(await join(secrets[winner])).toEqual(answers[winner]);
  });

  test("an action sent twice at once counts once, and both calls succeed", async () => {
    const ada = await server.create({ rules: "sticks", seats: [HUMAN, bot("perfect")] });
    const answers = await Promise.all([1, 2].map(() => ada.send({ id: "once", action: take(1) })));
    expect(answers.map(({ body }) => [body.accepted, body.changed]).sort()).toEqual([
      [1, false],
      [1, true],
    ]);
    expect((await ada.read()).view.remaining).toBe(17);
  });
});

describe("refusals", () => {
  function expectRefusal({ status, body }, expectedStatus, message) {
    expect([status, body.error.message]).toEqual([
      expectedStatus,
      expect.stringContaining(message),
    ]);
    expectToFit(errorReply, body);
  }

  test.each([
    ['{"rules": ', 400, "not valid JSON"],
    ["null", 400, "Give a JSON object"],
    [{ rules: "chess" }, 400, 'Use "pebbles", "sticks" or "dungeon".'],
    [
      { rules: "sticks", options: { count: 0 } },
      400,
      "count: Give a whole number from 1 to 4,294,967,295.",
    ],
    [{ rules: "sticks", options: { maxTake: 0 } }, 400, "maxTake: Give a whole number from 1"],
    [{ rules: "sticks", options: { count: 2 ** 32 } }, 400, "count: Give a whole number from 1"],
    [{ rules: "sticks", options: { maxtake: 2 } }, 400, "the fields are count, maxTake and first"],
    [{ rules: "sticks", options: { first: 2 } }, 400, 'Use 0, 1 or "random".'],
    [{ rules: "sticks", seats: [HUMAN] }, 400, "Give 2 seats, not 1."],
    [{ rules: "sticks", seats: [bot("random"), bot("random")] }, 400, "at least one seat"],
    [
      { rules: "sticks", seats: [HUMAN, bot("constructor")] },
      400,
      "Use random, perfect or learner.",
    ],
    [{ rules: "sticks", name: "x".repeat(33) }, 400, "at most 32 characters"],
    [{ rules: "dungeon", options: { map: "__proto__" } }, 400, "Use cellar, "],
    [{ rules: "dungeon", options: { map: "cellar", mapText: "win 0\nE" } }, 400, "not both"],
    [
      { rules: "dungeon", options: { mapText: "win 1\n#O#" } },
      400,
      'line 2, column 2: "O" is not a tile',
    ],
    [{ rules: "dungeon", options: { mapText: "#".repeat(300_000) } }, 413, "over 256 KiB"],
    [{ rules: "sticks", seats: Array(300_000).fill(0) }, 413, "at most 500 JSON values"],
    [`{"options": ${"[".repeat(100_000)}${"]".repeat(100_000)}}`, 413, "at most 500 JSON values"],
    [" ".repeat(1024 * 1024 + 1), 413, "at most 1024 KiB"],
  ])("of a new game, case %#", async (body, status, message) => {
    expectRefusal(await server.call("/api/games", { body }), status, message);
  });

  test("of an action, which changes nothing", async () => {
    const ada = await server.create({ rules: "sticks", options: { count: 2 }, seats: FRIENDS });
    const grace = await server.join(ada);
    const stranger = await server.create({ rules: "sticks" });
    const before = await ada.read();
    const withToken = (token) => server.seat({ id: ada.id, token }).act(take(1));

    for (const count of [0, -1, 3, 4])
      expectRefusal(await ada.act(take(count)), 409, "You can take 1 or 2 sticks");
    for (const count of ["1", null])
      expectRefusal(await ada.act(take(count)), 400, "Give a whole number, from 1");
    expectRefusal(await ada.act({ type: "dance" }), 400, "whose type is take, ");
    expectRefusal(
      await ada.act(step("N")),
      400,
      "Use take, start, resign, restart, decline, chat, rename, configure, addbot, free or watch.",
    );
    expectRefusal(await ada.act({ ...RESTART, options: { count: 0 } }), 400, "count: Give");
    const nested = JSON.parse("[".repeat(490) + "]".repeat(490));
    expectRefusal(await ada.act({ ...RESTART, options: { count: nested } }), 400, "count: Give");
    expectRefusal(await ada.act(take(1.5)), 400, "You can take 1 or 2 sticks, not 1.5.");
    expectRefusal(await ada.send({}), 400, "Give either action or actions");
    expectRefusal(await ada.send({ actions: Array(65).fill(take(1)) }), 400, "1 to 64 actions");
    expectRefusal(await ada.send({ round: 2, action: take(1) }), 409, "The game is in round 1.");
    expectRefusal(await grace.act(take(1)), 409, "not your turn");
    expectRefusal(await withToken(undefined), 401, "Authorization: Bearer");
    expectRefusal(await withToken(stranger.token), 401, "no seat in this game");
    expect(await ada.read()).toEqual(before);

    await grace.act(RESIGN);
    expectRefusal(await ada.act(take(1)), 409, "This round is over");
  });

  test("of a game or route that does not exist", async () => {
    for (const id of [UNKNOWN_ID, "nonsense"]) {
      for (const route of ["", "/replay", "/socket"])
        expectRefusal(await server.call(`/api/games/${id}${route}`), 404, "no game");
      expectRefusal(await server.call(`/api/games/${id}/join`, { body: "" }), 404, "no game");
    }
    expectRefusal(await server.call("/api/nothing"), 404, "/api/openapi.json");
  });
});

test("the OpenAPI document has every route, and each reference in it resolves", async () => {
  const { body: document } = await server.call("/api/openapi.json");
  expect(Object.keys(document.paths).sort()).toEqual([
    "/api/codes/{code}",
    "/api/games",
    "/api/games/{id}",
    "/api/games/{id}/actions",
    "/api/games/{id}/code",
    "/api/games/{id}/join",
    "/api/games/{id}/replay",
    "/api/games/{id}/socket",
    "/api/health",
    "/api/maps",
    "/api/openapi.json",
    "/api/pebbles",
    "/api/pebbles/{id}",
    "/api/rooms",
    "/api/rooms/{id}",
    "/api/rooms/{id}/actions",
    "/api/rooms/{id}/challenges",
    "/api/rooms/{id}/challenges/{challenge}/attempts",
    "/api/rooms/{id}/challenges/{challenge}/ghosts",
    "/api/rooms/{id}/challenges/{challenge}/hand-ins",
    "/api/rooms/{id}/challenges/{challenge}/scores",
    "/api/rooms/{id}/code",
    "/api/rooms/{id}/delete",
    "/api/rooms/{id}/join",
    "/api/rooms/{id}/members/{member}/code",
    "/api/rooms/{id}/results.csv",
    "/api/rooms/{id}/socket",
    "/g/{id}",
    "/r/{id}",
  ]);
  const names = [...JSON.stringify(document).matchAll(/#\/components\/schemas\/(\w+)/g)].map(
    ([, name]) => name,
  );
  expect(names).toEqual(
    expect.arrayContaining(["Action", "Game", "DungeonView", "OptionsRequest"]),
  );
  expect(Object.keys(document.components.schemas)).toEqual(expect.arrayContaining(names));
});
