import fc from "fast-check";
import { expect } from "vitest";
import { parseReplayFile } from "../../shared/game/replay/replay-file.ts";
import { LIMITS } from "../../shared/limits.ts";
import { DEFINITIONS } from "../../shared/registry.ts";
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

const api = useApi();

const ERROR = { $ref: "#/components/schemas/Error" };
const ACTIONS = "POST /api/games/{id}/actions";
const PAGES = ["/", "/map", "/class/{id}", "/g/{id}/replay/1"];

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
const nameOf = ({ method, path }) => `${method} ${path}`;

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

/** "<id>", "<token>" and "<code>" stand for what only the server can tell. */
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
    id: mostly(template("<id>", 8), fc.constantFrom("0".repeat(20), "sticks"), 15),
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
  const calls = routes().map((route) => ({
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
  const fill = (text) => text.replace(/<(id|token|code|too large)>/g, (_, name) => known[name]);
  const inUrl = (text) =>
    call.isEscaped ? encodeURIComponent(Buffer.from(fill(text)).toString()) : fill(text);
  const query = call.query.map((pair) => pair.map(inUrl).join("=")).join("&");
  const headers = {
    ...call.headers,
    ...(call.authorization !== null && { Authorization: fill(call.authorization) }),
  };
  return {
    path: route.path.replace(/\{\w+\}/g, () => inUrl(call.id)) + (query && `?${query}`),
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
    expect([400, 401, 404, 409, 413, 426, 429]).toContain(status);
    api.expectToFit(JSON.parse(text), ERROR);
    return expectRefusal(JSON.parse(text).error);
  }
  if (!route) return undefined;
  met(nameOf(route));
  expect(route.responses).toHaveProperty([status]);
  if (!pathname.startsWith("/api/")) expect(headers.get("Content-Type")).toMatch(/^text\/html/);
  const schema = route.responses[status].content?.["application/json"].schema;
  if (!schema) return undefined;
  if (route.path.endsWith("/replay"))
    expect(parseReplayFile(text, DEFINITIONS).error).toBeUndefined();
  api.expectToFit(JSON.parse(text), schema);
  return JSON.parse(text);
}

fuzz(
  "every route answers within its schema, or with a refusal",
  {
    // The routes are known only once the server is up.
    input: fc.constantFrom(...KINDS).chain(storyOf),
    runs: 25,
    shrinks: false,
    expected: () => [
      "refused",
      ...routes()
        .filter(({ responses }) => !responses[101])
        .map(nameOf),
    ],
  },
  ({ create, guests, calls }, met) =>
    withHistory(async (note) => {
      note(`${create} with up to ${guests} guests`);
      const game = await api.seat(create, guests);
      const classic = await api.seat('{"rules": "pebbles"}', 0);
      const known = { code: "AAAA-AAAA", "too large": " ".repeat(LIMITS.messageBytes + 1) };
      for (const call of calls) {
        const route = routes().find((each) => nameOf(each) === call.route);
        const { id, tokens } = route.path.includes("pebbles") && call.seat % 2 ? classic : game;
        const token = tokens.at(-1 - (call.seat % tokens.length));
        const { path, ...request } = requestFor(call, route, { ...known, id, token });
        note(`${call.method} ${fc.stringify([path, request])}`);
        const reply = await api.send(call.method, path, request);
        note(`  ${reply.status}`);
        const answer = checkReply(call.method, path, reply, met);
        known.code = answer?.code ?? known.code;
        if (answer?.token && answer.id === id) tokens.push(answer.token);
      }
      // The end of a story is the likeliest time for a round to be over.
      const replay = `/api/games/${game.id}/replay`;
      checkReply("GET", replay, await api.send("GET", replay), met);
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
