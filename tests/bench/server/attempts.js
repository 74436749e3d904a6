// A move's round trip in a room's attempt, against the same move in an ordinary game.
import assert from "node:assert/strict";
import { hall } from "../../support/maps.ts";
import { Served } from "../../support/workerd.ts";
import { sweep } from "../sweep.js";
import { actMessage, greeted } from "./contenders.js";
import { median, percentile, printTable, rounded, timed } from "./figures.js";

const SIDE = 24;
const [WARM_UP_GAMES, GAMES] = [10, 40];
const REQUEST = { rules: "dungeon", options: { mapText: hall(SIDE), start: [0, 0] } };

const server = new Served();
await server.start();
const post = async (path, token, body = {}) =>
  (await server.call(`/api/rooms${path}`, { token, body })).body;
const room = await post("");
const challenge = await post(`/${room.id}/challenges`, room.token, REQUEST);

async function attempt(number) {
  const { token } = await post(`/${room.id}/join`, undefined, { name: `Pupil ${number}` });
  return post(`/${room.id}/challenges/${challenge.id}/attempts`, token);
}

const kinds = [
  ["An ordinary game", () => server.create(REQUEST)],
  ["An attempt", attempt],
  ["An ordinary game again", () => server.create(REQUEST)],
].map(([name, open]) => ({ name, open, times: [] }));

for (let game = -WARM_UP_GAMES; game < GAMES; game++) {
  const games = [];
  for (const { open, times } of kinds)
    games.push({ socket: await greeted(server, await open(game)), times });
  for (const action of sweep(SIDE)) {
    // They take turns, and turns to go first, so that a slow spell of the machine falls on all alike.
    games.push(games.shift());
    for (const { socket, times } of games) {
      const ms = await timed(async () =>
        assert.match(await socket.ask(actMessage(action)), /"accepted":1/),
      );
      if (game >= 0) times.push(ms);
    }
  }
  for (const { socket } of games) socket.close();
}
await server.stop();

const row = (times) => ({
  "median, ms": rounded(median(times)),
  "99th percentile, ms": rounded(percentile(times, 0.99)),
  "median ÷ the first's": rounded(median(times) / median(kinds[0].times)),
});
printTable(
  `A move by socket, ${kinds[0].times.length} of each`,
  kinds.map(({ name, times }) => [name, row(times)]),
);
