import assert from "node:assert/strict";
import { expect } from "vitest";
import { steps } from "./actions.ts";

/** From the start, the gold is one step east and the exit two. */
export const CORRIDOR = {
  rules: "dungeon",
  options: { mapText: "name Corridor\nwin 1\n#######\n#..GE.#\n#######", start: [2, 1] },
};

/** Whoever opens takes both, and wins. */
export const TWO_PEBBLES = { rules: "pebbles", options: { count: 2, maxTake: 2 } };

function bodyOf({ status, body }) {
  assert.ok(status < 300, `${status} ${body.error?.code}: ${body.error?.message}`);
  return body;
}

/** A room's routes for one token. `call` gives any reply, and the rest insist on success. */
export function inRoom(server, { id, token, ...first }) {
  const call = (path, body) => server.call(`/api/rooms/${id}${path}`, { body, token });
  const ask = async (path, body) => bodyOf(await call(path, body));
  const read = () => ask("");
  const challenge = async (named) => (await read()).challenges.find((each) => each.id === named);
  return {
    id,
    token,
    first,
    /** The member's id. */
    you: first.you,
    call,
    ask,
    read,
    challenge,
    act: (action) => ask("/actions", { action }),
    set: async (request) => (await ask("/challenges", request)).id,
    /** A seat, as `server.create` gives one. */
    attempt: async (named) => server.seat(await ask(`/challenges/${named}/attempts`, {})),
    join: async (name, more) =>
      inRoom(
        server,
        bodyOf(await server.call(`/api/rooms/${id}/join`, { body: { name, ...more } })),
      ),
    /** A game reports a moment after its round ends. Waits until so many rounds are counted. */
    async results(named, tries) {
      const results = async () => (await challenge(named)).results;
      const counted = async () => (await results()).reduce((sum, each) => sum + each.tries, 0);
      await expect.poll(counted).toBe(tries);
      return results();
    },
  };
}

/** Makes a room, and gives its owner. */
export async function makeRoom(server, request = {}) {
  return inRoom(server, bodyOf(await server.call("/api/rooms", { body: request })));
}

/** Wins `CORRIDOR` from a seat at its start, in two more steps for each detour. */
export async function winCorridor(seat, detours = 0) {
  const reply = await seat.send({ actions: steps(`${"WE".repeat(detours)}E*E`) });
  assert.equal(bodyOf(reply).status, "over");
  return seat;
}

/** The code of a reply's refusal, or its status if it has none. */
export const verdict = ({ status, body }) => body?.error?.code ?? status;

export const handIn = (code, more) => ({ language: "python", code, ...more });

/** What the owner's browser says of a member's bot. */
export const scoreFor = ({ you }, handedIn, points, more) => ({
  member: you,
  handedIn,
  score: { seed: "run 1", points, outOf: 10, levels: { step: points }, ...more },
  race: { won: true, moves: 2, route: "EE" },
});

/** A class in which each of these has joined. */
export async function makeClass(server, ...names) {
  const owner = await makeRoom(server);
  const members = [];
  for (const name of names) members.push(await owner.join(name));
  return [owner, ...members];
}

export function fetchCsv(server, { id, token }) {
  const headers = { Authorization: `Bearer ${token}` };
  return fetch(`${server.origin}/api/rooms/${id}/results.csv`, { headers });
}

/** A socket of the room, as `server.socket` gives a game's. */
export function roomSocket(server, { id }) {
  const socketUrl = () => server.socketUrl(id).replace("/games/", "/rooms/");
  return server.socket.call({ socketUrl }, id);
}
