// A move's round trip, moves a second and bytes a move: Parlour, the floor and boardgame.io.
import { Served, Server } from "../../support/workerd.ts";
import { floor, MOVES, parlour, playOut, rival } from "./contenders.js";
import { median, percentile, rounded, several, timed } from "./figures.js";

const [WARM_UP_GAMES, GAMES] = [100, 200];
const AT_ONCE = 200;
const HEATS = 5;

const contenders = Object.entries({
  Parlour: await parlour(new Served()),
  floor: await floor({ isBare: true }),
  "Parlour, behind the router": await parlour(new Server()),
  "floor, behind the router": await floor({ isBare: false }),
  "boardgame.io, on disk": await rival({ isOnDisk: true }),
  "boardgame.io, in memory": await rival({ isOnDisk: false }),
});

/** Contenders take turns, so that a slow spell of the machine falls on all alike. */
async function inTurns(rounds, measure) {
  const results = new Map(contenders.map(([name]) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, contender] of contenders) results.get(name).push(await measure(contender));
  }
  return results;
}

async function roundTrips(way) {
  const oneGame = async (contender) => {
    const game = await contender[way]?.();
    const times = game ? await playOut(game) : [];
    game?.close?.();
    return times;
  };
  await inTurns(WARM_UP_GAMES, oneGame);
  const times = [...(await inTurns(GAMES, oneGame))].map(([name, games]) => [name, games.flat()]);
  const least = median(new Map(times).get("floor"));
  const row = (all) => ({
    "median, ms": rounded(median(all)),
    "99th percentile, ms": rounded(percentile(all, 0.99)),
    "median ÷ floor's": rounded(median(all) / least),
  });
  return Object.fromEntries(times.flatMap(([name, all]) => (all.length ? [[name, row(all)]] : [])));
}

async function heat(contender) {
  const games = await several(AT_ONCE, contender.bySocket);
  const bytes = () => games.reduce((sum, game) => sum + game.bytes(), 0);
  const before = bytes();
  const milliseconds = await timed(() => Promise.all(games.map(playOut)));
  const moves = AT_ONCE * MOVES;
  const result = { rate: (1000 * moves) / milliseconds, bytes: (bytes() - before) / moves };
  for (const game of games) game.close();
  // Its players' leaving must not fall in the next contender's time.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return result;
}

async function crowded() {
  const heats = await inTurns(HEATS, heat);
  const figure = (name, key) => median(heats.get(name).map((each) => each[key]));
  const against = (name, key) => rounded(figure(name, key) / figure("boardgame.io, on disk", key));
  const row = (name) => ({
    "moves a second": rounded(figure(name, "rate")),
    "÷ on disk": against(name, "rate"),
    "bytes a move": Math.round(figure(name, "bytes")),
    "bytes ÷ on disk": against(name, "bytes"),
  });
  return Object.fromEntries(contenders.map(([name]) => [name, row(name)]));
}

try {
  console.log("A move's round trip by socket");
  console.table(await roundTrips("bySocket"));
  console.log("A move's round trip by HTTP");
  console.table(await roundTrips("byHttp"));
  console.log(`${AT_ONCE} games at once`);
  console.table(await crowded());
} finally {
  await Promise.all(contenders.map(([, contender]) => contender.stop()));
}
