// Times single moves on several servers, side by side.
import { playOut } from "./contenders.js";
import { median, percentile, rounded } from "./figures.js";

const [WARM_UP_GAMES, GAMES] = [100, 200];
/** Each on fresh servers, since two processes of one program differ by a few percent. */
const HEATS = Number(process.env.HEATS || 3);

async function oneGame(newGame) {
  const game = await newGame();
  const times = await playOut(game);
  game.close?.();
  return times;
}

async function heat(entrants, way) {
  const started = [];
  for (const { start, times } of entrants) started.push({ contender: await start(), times });
  // They take turns, so that a slow spell of the machine falls on all alike.
  for (let game = -WARM_UP_GAMES; game < GAMES; game++) {
    for (const { contender, times } of started) {
      const trips = await oneGame(contender[way]);
      if (game >= 0) times.push(...trips);
    }
  }
  await Promise.all(started.map(({ contender }) => contender.stop()));
}

export async function measure(starters, way) {
  const entrants = Object.entries(starters).map(([name, start]) => ({ name, start, times: [] }));
  for (let round = 0; round < HEATS; round++) await heat(entrants, way);

  const least = median(entrants.find(({ name }) => name === "floor").times);
  const row = (times) => ({
    "median, ms": rounded(median(times)),
    "99th percentile, ms": rounded(percentile(times, 0.99)),
    "median ÷ floor's": rounded(median(times) / least),
  });
  return entrants.map(({ name, times }) => [name, row(times)]);
}
