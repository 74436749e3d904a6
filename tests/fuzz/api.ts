// What the fuzzers of the routes and of the socket share: valid requests, and the published schemas.
import fc from "fast-check";
import { beforeAll, expect } from "vitest";
import * as z from "zod";
import { chat, DECLINE, RESIGN, RESTART, START, take } from "../support/actions.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";
import { dungeonAction, STYLES } from "../support/stories.ts";
import { damagedJson, mostly } from "./fuzz.ts";

const settings = fc.record(
  {
    clock: fc.constantFrom(null, 60),
    chat: fc.boolean(),
    open: fc.boolean(),
    waitForHost: mostly(fc.constant(false), fc.constant(true)),
  },
  { requiredKeys: [] },
);
const first = fc.constantFrom(0, 1, "random");
const place = fc.constantFrom(
  { map: "pit" },
  { map: "random" },
  { map: "daily" },
  { mapText: "win 1\nG.S.\n.L.E", fileName: "yard.txt", start: [1, 0] },
  { mapText: "name Tiny\nwin 0\n...E" },
);

const heap = {
  rules: fc.constantFrom("pebbles", "sticks"),
  options: fc.record({ count: fc.constantFrom(1, 5, 21), maxTake: fc.constantFrom(2, 3), first }),
  seats: [
    [HUMAN, HUMAN],
    [HUMAN, bot("random")],
    [bot("perfect"), HUMAN],
  ],
  bots: ["random", "perfect"],
  play: fc.constantFrom(1, 1, 2, 3).map(take),
};
const dungeons = STYLES.map((style) => ({
  rules: fc.constant("dungeon"),
  options: fc.tuple(place, first).map(([place, first]) => ({ ...style, ...place, first })),
  seats: [
    [HUMAN, HUMAN],
    [HUMAN, bot("explorer")],
    style.variant === "chase" ? [bot("stalker"), HUMAN] : [HUMAN, bot("hunter"), HUMAN, HUMAN],
  ],
  bots: ["random", "clever"],
  play: dungeonAction(style),
}));

function requestsFor({ rules, options, seats, bots, play }) {
  const typed = (type, fields) => fc.record({ type: fc.constant(type), ...fields });
  const seat = fc.nat(3);
  const atTable = fc.oneof(
    fc.constantFrom(START, RESIGN, RESTART, DECLINE),
    fc.constantFrom(RESIGN, RESTART, chat("Hello"), { type: "rename", name: "Ada" }),
    typed("restart", { options }),
    fc.oneof(
      typed("restart", { bot: fc.constantFrom(...bots) }),
      typed("restart", { proposal: fc.nat(9) }),
      typed("configure", { options }),
      typed("configure", { settings }),
    ),
    fc.oneof(
      typed("addbot", { bot: fc.constantFrom(...bots), seat }),
      typed("free", { seat }),
      typed("watch", { watches: fc.boolean() }),
      heap.play,
      dungeonAction({ variant: "arena" }),
      dungeonAction({ variant: "chase" }),
    ),
  );
  const action = fc.oneof(play, atTable);
  const marks = fc.record({ id: fc.nat(99).map(String), round: fc.nat(2) }, { requiredKeys: [] });
  return {
    create: fc.record({
      rules,
      options,
      settings,
      seats: fc.constantFrom(...seats),
      name: fc.constant("Bob"),
    }),
    act: fc
      .tuple(
        mostly(
          fc.record({ action }),
          fc.record({ actions: fc.array(action, { minLength: 1, maxLength: 4 }) }),
        ),
        mostly(fc.constant({}), marks),
      )
      .map(([run, marks]) => ({ ...run, ...marks })),
  };
}

/** For each kind of game, valid bodies that `create` one and `act` in it. */
export const KINDS = [heap, heap, ...dungeons].map(requestsFor);

export const jsonOf = (valid) => valid.map((json) => JSON.stringify(json));
export const halfDamaged = (valid) => fc.oneof(jsonOf(valid), damagedJson(valid));

export function useApi() {
  const server = useServer();
  const schemas = new Map();
  let calls = 0;

  const api = {
    server,
    document: undefined,

    async send(method, path, { body, headers } = {}) {
      const url = new URL(server.origin + path);
      // After a body that nothing has read, workerd may reset the connection under the next request.
      const isUnread =
        body !== undefined && !(method === "POST" && url.pathname.startsWith("/api/"));
      const response = await fetch(url, {
        method,
        body,
        // As if from many people, so that the limit on new games does not hide all else.
        headers: {
          "CF-Connecting-IP": `192.0.2.${calls++ % 256}`,
          ...(isUnread && { Connection: "close" }),
          ...headers,
        },
        redirect: "manual",
      });
      return { status: response.status, headers: response.headers, text: await response.text() };
    },

    /** `schema` is a part of the published document. */
    expectToFit(json, schema) {
      const text = JSON.stringify(schema);
      if (!schemas.has(text)) {
        const whole = JSON.stringify({ ...schema, $defs: api.document.components.schemas });
        schemas.set(
          text,
          z.fromJSONSchema(JSON.parse(whole.replaceAll("#/components/schemas/", "#/$defs/"))),
        );
      }
      expect(schemas.get(text).safeParse(json).error).toBeUndefined();
    },

    /** A game, and the tokens of its maker and of up to `guests` others. */
    async seat(body, guests) {
      const { status, text } = await api.send("POST", "/api/games", { body });
      expect(status, text).toBe(201);
      const { id, token } = JSON.parse(text);
      const tokens = [token];
      for (let guest = 0; guest < guests; guest++) {
        const joined = await server.call(`/api/games/${id}/join`, { body: {} });
        if (joined.status === 200) tokens.push(joined.body.token);
      }
      return { id, tokens };
    },
  };
  beforeAll(async () => {
    api.document = (await server.call("/api/openapi.json")).body;
  });
  return api;
}

/** The server has chance of its own, so a seed alone may not bring a failure back. */
export async function withHistory(work) {
  const history = [];
  try {
    await work((line) => history.push(line.slice(0, 1500)));
  } catch (cause) {
    throw new Error(`After:\n${history.join("\n")}`, { cause });
  }
}
