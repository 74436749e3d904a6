// A move's round trip, with nothing else going on.
import { BEHIND_THE_ROUTER, CONTENDERS, playOut } from "./contenders.js";
import { median, percentile, printTable, rounded } from "./figures.js";

const [WARM_UP_GAMES, GAMES] = [100, 200];

async function oneGame(newGame) {
  const game = await newGame();
  const times = await playOut(game);
  game.close?.();
  return times;
}

async function measure(starters, way) {
  const entrants = [];
  for (const [name, start] of Object.entries(starters)) {
    entrants.push({ name, contender: await start(), times: [] });
  }
  // They take turns, so that a slow spell of the machine falls on all alike.
  for (let game = -WARM_UP_GAMES; game < GAMES; game++) {
    for (const { contender, times } of entrants) {
      const trips = await oneGame(contender[way]);
      if (game >= 0) times.push(...trips);
    }
  }
  await Promise.all(entrants.map(({ contender }) => contender.stop()));

  const least = median(entrants.find(({ name }) => name === "floor").times);
  const row = (times) => ({
    "median, ms": rounded(median(times)),
    "99th percentile, ms": rounded(percentile(times, 0.99)),
    "median ÷ floor's": rounded(median(times) / least),
  });
  return entrants.map(({ name, times }) => [name, row(times)]);
}

printTable("A move's round trip by socket", await measure(CONTENDERS, "bySocket"));
const { Parlour, floor } = CONTENDERS;
printTable(
  "A move's round trip by HTTP",
  await measure({ Parlour, floor, ...BEHIND_THE_ROUTER }, "byHttp"),
);
