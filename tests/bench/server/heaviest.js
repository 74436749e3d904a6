// The requests that make the server work hardest.
import assert from "node:assert/strict";
import { generateMap } from "../../../shared/dungeon/generate/generate.ts";
import { makeMap } from "../../../shared/dungeon/map/parse.ts";
import { LIMITS, SERVER_LIMITS } from "../../../shared/limits.ts";
import { END_TURN, steps, take } from "../../support/actions.ts";
import { hall } from "../../support/maps.ts";
import { Served } from "../../support/workerd.ts";
import { median, printTable, rounded, timed } from "./figures.js";

/** As many whole runs as a seat may send at once. */
const RUNS = Math.floor(SERVER_LIMITS.rates.actions.burst / LIMITS.actionsPerRun);
const WARM_UP_GAMES = 200;

const server = new Served();
await server.start();

const against = (bot, count) => [{ kind: "human" }, ...Array(count).fill({ kind: "bot", bot })];
const table = (bot, options) =>
  server.create({ rules: "dungeon", options, seats: against(bot, 7) });
const heap = (bot, options) => server.create({ rules: "sticks", options, seats: against(bot, 1) });
const send = async (seat, actions) => assert.equal((await seat.send({ actions })).status, 200);

const maze = makeMap(generateMap({ style: "maze", width: 256, height: 256 }, "bench").value);
const wholeRun = (action) => Array(LIMITS.actionsPerRun).fill(action);

/** Each gives the request to time, which is made again and again. */
const CASES = {
  "An ordinary move": async () => {
    const seat = await heap("perfect", { count: 100 });
    return () => send(seat, [take(1)]);
  },
  "A whole run on the largest heap": async () => {
    const seat = await heap("perfect", { count: LIMITS.heap });
    return () => send(seat, wholeRun(take(1)));
  },
  "A move that makes learner train": async () => {
    let maxTake = 1;
    return () => heap("learner", { count: 40, maxTake: ++maxTake, first: 1 });
  },
  "A new game for seven bots in the largest maze": async () => () =>
    table("explorer", { mapText: maze }),
  "A whole run against seven explorers on the largest map": async () => {
    const seat = await table("explorer", { mapText: hall(256), start: [0, 0] });
    return () => send(seat, steps("EW".repeat(LIMITS.actionsPerRun / 2)));
  },
  "A whole run against seven hunters in the largest maze": async () => {
    const seat = await table("hunter", { mapText: maze, variant: "arena" });
    return () => send(seat, wholeRun(END_TURN));
  },
};

for (let game = 0; game < WARM_UP_GAMES; game++) await send(await heap("random"), [take(1)]);

const rows = [];
for (const [name, prepare] of Object.entries(CASES)) {
  const request = await prepare();
  const times = [];
  while (times.length < RUNS) times.push(await timed(request));
  rows.push([
    name,
    { "median, ms": rounded(median(times)), "slowest, ms": rounded(Math.max(...times)) },
  ]);
}
await server.stop();
printTable("The heaviest requests", rows);
