import fc from "fast-check";
import { expect } from "vitest";
import { parseReplayFile } from "../../shared/game/replay/replay-file.ts";
import { LIMITS } from "../../shared/limits.ts";
import { DEFINITIONS } from "../../shared/registry.ts";
import { CORRIDOR, handIn, makeClass, winCorridor } from "../support/room.ts";
import { halfDamaged, jsonOf, KINDS, useApi, withHistory } from "./api.ts";
import {
  damagedBytes,
  damagedJson,
  damagedText,
  expectRefusal,
  fuzz,
  mostly,
  scrap,
} from "./fuzz.ts";
import { roomBodiesFor } from "./room-bodies.ts";

const api = useApi();

const ERROR = { $ref: "#/components/schemas/Error" };
const TOO_LARGE = " ".repeat(LIMITS.messageBytes + 1);
const ACTIONS = "POST /api/games/{id}/actions";
const PAGES = ["/", "/map", "/class/{id}", "/g/{id}/replay/1", "/r/{id}", "/r/{id}/screen"];

/** From the published document, so that a new route is fuzzed too. */
const routes = () => [
  ...Object.entries(api.document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, about]) => ({
      ...about,
      method: method.toUpperCase(),
      path,
    })),
  ),
  ...PAGES.map((path) => ({ method: "GET", path, responses: { 200: {} } })),
];
const isOfRooms = ({ path }) => /^\/(api\/rooms|api\/codes|r)\b/.test(path);
const gameRoutes = () => routes().filter((route) => !isOfRooms(route));
const roomRoutes = () => routes().filter(isOfRooms);
const nameOf = ({ method, path }) => `${method} ${path}`;
const allMet = (some) => () => [
  "refused",
  ...some()
    .filter(({ responses }) => !responses[101])
    .map(nameOf),
];

const init = fc.record({
  difficulty: fc.constantFrom("Easy", "Hard"),
  pebbles_count: fc.constantFrom(1, 15),
  max_pebbles_per_turn: fc.constant(2),
});

/** A new route that refuses `{}` fails the test until it has a valid body here. */
const bodiesFor = ({ create, act }) => ({
  "POST /api/games": create,
  "POST /api/games/{id}/join": fc.record(
    {
      name: fc.constant("Cy"),
      id: fc.constantFrom("a", "b"),
      mayHost: fc.boolean(),
      code: fc.constant("<code>"),
    },
    { requiredKeys: [] },
  ),
  [ACTIONS]: act,
  "POST /api/pebbles": init,
  "POST /api/pebbles/{id}": fc.oneof(
    fc.constantFrom({ Turn: 1 }, "GiveUp"),
    fc.record({ Restart: init }),
  ),
});

/** "<id>", "<token>" and the like stand for what only the server can tell. */
const template = (text, weight) =>
  mostly(fc.constant(text), fc.oneof(damagedText(fc.constant(text)), scrap), weight);

const bodyOf = (valid) =>
  mostly(
    halfDamaged(valid),
    mostly(damagedBytes(jsonOf(valid).map(Buffer.from)), fc.constantFrom("", "<too large>")),
    12,
  );

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
const HEADERS = [
  "Content-Type",
  "Origin",
  "Accept",
  "If-None-Match",
  "Range",
  "Access-Control-Request-Headers",
];

function callOf(route, bodies) {
  const names = (route.parameters ?? [])
    .filter((each) => each.in === "query")
    .map(({ name }) => name);
  const pair = fc.tuple(
    mostly(fc.constantFrom("x", ...names, ...names), scrap),
    fc.oneof(fc.nat(3).map(String), scrap),
  );
  return fc.record({
    route: fc.constant(nameOf(route)),
    seat: fc.nat(3),
    method: mostly(fc.constant(route.method), fc.constantFrom(...METHODS), 15),
    inPath: fc.record(
      Object.fromEntries(
        Array.from(route.path.matchAll(/\{(\w+)\}/g), ([, name]) => [
          name,
          mostly(template(`<${name}>`, 8), fc.constantFrom("0".repeat(20), "sticks"), 15),
        ]),
      ),
    ),
    query: fc.array(pair, { maxLength: 2 }),
    isEscaped: fc.boolean(),
    authorization: fc.option(template("Bearer <token>", 10), { freq: 15 }),
    headers: mostly(
      fc.constant({}),
      fc.dictionary(fc.constantFrom(...HEADERS), scrap, { maxKeys: 2 }),
      8,
    ),
    body:
      route.method === "GET" ? fc.constant("") : bodyOf(bodies[nameOf(route)] ?? fc.constant({})),
  });
}

/** Calls by several seats at one game. Actions get the most, so that the others meet it in every state. */
function storyOf(kind) {
  const bodies = bodiesFor(kind);
  const calls = gameRoutes().map((route) => ({
    weight: nameOf(route) === ACTIONS ? 12 : PAGES.includes(route.path) ? 1 : 2,
    arbitrary: callOf(route, bodies),
  }));
  return fc.record({
    create: jsonOf(kind.create),
    guests: fc.constantFrom(0, 1, 3, 3),
    calls: fc.array(fc.noBias(fc.oneof(...calls)), { minLength: 40, maxLength: 40 }),
  });
}

/** As much of a text as HTTP lets a header hold. */
const asHeader = (text) =>
  Buffer.from(text)
    .toString("latin1")
    .replace(/[^\t -~\x80-\xff]/g, "");

function requestFor(call, route, known) {
  const fill = (text) =>
    text
      .replace(/"<(member|at)>"/g, "<$1>")
      .replace(/<([a-z ]+)>/g, (all, name) => (Object.hasOwn(known, name) ? known[name] : all));
  const inUrl = (text) =>
    call.isEscaped ? encodeURIComponent(Buffer.from(fill(text)).toString()) : fill(text);
  const query = call.query.map((pair) => pair.map(inUrl).join("=")).join("&");
  const headers = {
    ...call.headers,
    ...(call.authorization !== null && { Authorization: fill(call.authorization) }),
  };
  return {
    path:
      route.path.replace(/\{(\w+)\}/g, (_, name) => inUrl(call.inPath[name])) +
      (query && `?${query}`),
    headers: Object.fromEntries(
      Object.entries(headers).map(([name, value]) => [name, asHeader(value)]),
    ),
    body: ["GET", "HEAD"].includes(call.method)
      ? undefined
      : typeof call.body === "string"
        ? fill(call.body)
        : call.body,
  };
}

/** A damaged id or another method may lead to another route, or to none. */
function routeAt(method, pathname) {
  return routes().find(
    (route) =>
      route.method === method &&
      new RegExp(`^${route.path.replace(/\{\w+\}/g, "[^/]+")}$`).test(pathname),
  );
}

function checkReply(method, path, { status, text, headers }, met) {
  const { pathname } = new URL(api.server.origin + path);
  const route = routeAt(method, pathname);
  expect(status).toBeLessThan(500);
  if (status >= 400) {
    met("refused");
    // Cloudflare serves the static files, and words their refusals.
    if (method === "HEAD" || !(route || pathname.startsWith("/api/"))) return undefined;
    expect([400, 401, 403, 404, 409, 413, 426, 429]).toContain(status);
    api.expectToFit(JSON.parse(text), ERROR);
    return expectRefusal(JSON.parse(text).error);
  }
  if (!route) return undefined;
  met(nameOf(route));
  expect(route.responses).toHaveProperty([status]);
  if (!pathname.startsWith("/api/")) expect(headers.get("Content-Type")).toMatch(/^text\/html/);
  const schema = route.responses[status].content?.["application/json"]?.schema;
  if (route.path.endsWith(".csv")) expect(text).toMatch(/^name\b.*\r\n$/s);
  if (!schema) return undefined;
  if (route.path.endsWith("/replay"))
    expect(parseReplayFile(text, DEFINITIONS).error).toBeUndefined();
  api.expectToFit(JSON.parse(text), schema);
  return JSON.parse(text);
}

async function makeCall(call, route, known, note, met) {
  const { path, ...request } = requestFor(call, route, { ...known, "too large": TOO_LARGE });
  note(`${call.method} ${fc.stringify([path, request])}`);
  const reply = await api.send(call.method, path, request);
  note(`  ${reply.status}`);
  return checkReply(call.method, path, reply, met);
}

fuzz(
  "every route of a game answers within its schema, or with a refusal",
  {
    // The routes are known only once the server is up.
    input: fc.constantFrom(...KINDS).chain(storyOf),
    runs: 25,
    shrinks: false,
    expected: allMet(gameRoutes),
  },
  ({ create, guests, calls }, met) =>
    withHistory(async (note) => {
      note(`${create} with up to ${guests} guests`);
      const game = await api.seat(create, guests);
      const classic = await api.seat('{"rules": "pebbles"}', 0);
      const known = { code: "AAAA-AAAA" };
      for (const call of calls) {
        const route = routes().find((each) => nameOf(each) === call.route);
        const { id, tokens } = route.path.includes("pebbles") && call.seat % 2 ? classic : game;
        const token = tokens.at(-1 - (call.seat % tokens.length));
        const answer = await makeCall(call, route, { ...known, id, token }, note, met);
        known.code = answer?.code ?? known.code;
        if (answer?.token && answer.id === id) tokens.push(answer.token);
      }
      // The end of a story is the likeliest time for a round to be over.
      const replay = `/api/games/${game.id}/replay`;
      checkReply("GET", replay, await api.send("GET", replay), met);
    }),
);

/** Calls by a class's owner and members. Deleting it comes last, or the rest would meet no room. */
function roomStoryOf(kind) {
  const bodies = roomBodiesFor(kind);
  const isDelete = ({ path }) => path.endsWith("/delete");
  const calls = roomRoutes().flatMap((route) =>
    isDelete(route)
      ? []
      : { weight: Object.hasOwn(bodies, nameOf(route)) ? 2 : 1, arbitrary: callOf(route, bodies) },
  );
  const slip = mostly(fc.constant(0), fc.nat(3));
  const withSlips = (call) => fc.record({ call, who: slip, which: slip });
  return fc.tuple(
    fc.array(withSlips(fc.noBias(fc.oneof(...calls))), { minLength: 50, maxLength: 50 }),
    withSlips(callOf(roomRoutes().find(isDelete), bodies)),
  );
}

/** A class with a challenge of each kind, a result and a bot, and a run that could be shared. */
async function busyClass() {
  const [owner, ...members] = await makeClass(api.server, "Ada", "Bob", "Cy");
  const challenges = [];
  for (const request of [
    CORRIDOR,
    { kind: "pairs", rules: "sticks" },
    { kind: "bot" },
    { kind: "lesson", lesson: "step" },
  ]) {
    challenges.push(await owner.set(request));
  }
  await winCorridor(await members[0].attempt(challenges[0]));
  const { at } = await members[0].ask(`/challenges/${challenges[2]}/hand-ins`, handIn("pass"));
  const run = await winCorridor(await api.server.create(CORRIDOR));
  const known = { id: owner.id, code: owner.first.code.code, at, game: run.id, seat: run.token };
  return { people: [owner, ...members], challenges, known };
}

fuzz(
  "every route of a room answers within its schema, or with a refusal",
  {
    input: fc.constantFrom(...KINDS).chain(roomStoryOf),
    runs: 20,
    shrinks: false,
    expected: allMet(roomRoutes),
  },
  (story, met) =>
    withHistory(async (note) => {
      const { people, challenges, known } = await busyClass();
      for (const { call, who, which } of story.flat()) {
        const route = routes().find((each) => nameOf(each) === call.route);
        // Unless there is a slip, the caller and the challenge are of the kind that the route is for.
        const caller = route.summary?.startsWith("As a member") ? 1 + (call.seat % 3) : 0;
        const fitting = /hand-ins|scores/.test(route.path) ? 2 : 0;
        const { token } = people[(caller + who) % people.length];
        const challenge = challenges[(fitting + which) % challenges.length];
        const member = people[route.path.endsWith("/scores") ? 1 : 1 + (call.seat % 3)].you;
        const answer = await makeCall(
          call,
          route,
          { ...known, token, challenge, member },
          note,
          met,
        );
        if (answer?.expires && typeof answer.code === "string") {
          known[route.path.includes("/members/") ? "place" : "code"] = answer.code;
        }
        if (answer?.at && token === people[1].token && challenge === challenges[2])
          known.at = answer.at;
      }
    }),
);

fuzz(
  "a game that is made from a damaged request can be shown",
  { input: damagedJson(fc.oneof(...KINDS.map(({ create }) => create))), runs: 200 },
  async (body, met) => {
    const game = checkReply(
      "POST",
      "/api/games",
      await api.send("POST", "/api/games", { body }),
      met,
    );
    if (!game) return;
    met("accepted");
    const path = `/api/games/${game.id}`;
    expect(
      checkReply("GET", path, await api.send("GET", path), met).version,
    ).toBeGreaterThanOrEqual(game.version);
  },
);
