// A move and a waking, late in a game on the largest map, against the same early on a small one.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { hall } from "../../support/maps.ts";
import { Server } from "../../support/workerd.ts";
import { sendAll, sweep } from "../sweep.js";
import { actMessage, greeted } from "./contenders.js";
import { mean, median, percentile, printTable, rounded, several, timed } from "./figures.js";

const [SMALL, LARGE] = [16, 256];
const ACTIONS = 10_000;
const GAMES = 8;
const [TURNS, MOVES_A_TURN] = [16, 50];
const NAPS = 4;
/** An object sleeps after 10 idle seconds. */
const NAP_MS = 12_000;

const server = new Server({ script: "tests/support/rig.js", isBare: true });
await server.start();

async function newGame(side) {
  const options = { mapText: hall(side), start: [0, 0], pace: "live" };
  const seat = await server.create({ rules: "dungeon", options });
  const socket = await greeted(server, seat);
  const route = sweep(side);
  return {
    socket,
    /** Each action is a request, and so a row, as a person's is. */
    walk: (count) =>
      sendAll(route.splice(0, count), 1, async ([action]) =>
        JSON.parse(await socket.ask(actMessage(action))),
      ),
    move: async () => assert.match(await socket.ask(actMessage(route.shift())), /"accepted":1/),
    life: async () => (await server.inside(seat).inspect()).life,
  };
}

async function noteMoves(game, notes) {
  for (let move = 0; move < MOVES_A_TURN; move++) {
    const before = game.socket.bytes();
    notes.times.push(await timed(game.move));
    notes.bytes.push(game.socket.bytes() - before);
  }
}

/** The first move of each game after it has slept. */
async function wakings(games) {
  const lives = await Promise.all(games.map((game) => game.life()));
  await sleep(NAP_MS);
  const times = [];
  for (const [index, game] of games.entries()) {
    times.push(await timed(game.move));
    assert.notEqual(await game.life(), lives[index], "It never slept");
  }
  return times;
}

const long = await several(GAMES, () => newGame(LARGE));
await Promise.all(long.map((game) => game.walk(ACTIONS)));

const [early, late] = [0, 1].map(() => ({ times: [], bytes: [], wakings: [] }));
for (let nap = 0; nap < NAPS; nap++) {
  // So that they sleep with more or less of the log since their snapshots.
  await Promise.all(long.map((game, index) => game.walk(15 * index + 25)));
  const times = await wakings([...long, ...(await several(GAMES, () => newGame(SMALL)))]);
  late.wakings.push(...times.slice(0, GAMES));
  early.wakings.push(...times.slice(GAMES));
}
// They take turns, so that a slow spell of the machine falls on both alike.
for (let turn = 0; turn < TURNS; turn++) {
  for (const game of long) {
    const small = await newGame(SMALL);
    await noteMoves(small, early);
    await noteMoves(game, late);
    small.socket.close();
  }
}
await server.stop();

const FIGURES = {
  "A move, median ms": ({ times }) => median(times),
  "A move, mean ms": ({ times }) => mean(times),
  "A move, 99th percentile ms": ({ times }) => percentile(times, 0.99),
  "Bytes a move": ({ bytes }) => mean(bytes),
  "Waking and a move, median ms": ({ wakings }) => median(wakings),
  "Waking and a move, slowest ms": ({ wakings }) => Math.max(...wakings),
};
const row = (figure) => ({
  [`early, ${SMALL} by ${SMALL}`]: rounded(figure(early)),
  [`after ${ACTIONS}, ${LARGE} by ${LARGE}`]: rounded(figure(late)),
  ratio: rounded(figure(late) / figure(early)),
});

printTable(
  "A long game",
  Object.entries(FIGURES).map(([name, figure]) => [name, row(figure)]),
);
