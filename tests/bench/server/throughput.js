// Moves a second and bytes a move, with 200 games at once.
import { execSync } from "node:child_process";
import { CONTENDERS, playOut, USUAL_HEAP } from "./contenders.js";
import { median, printTable, rounded, several, timed } from "./figures.js";

const [WARM_UP_GAMES, GAMES] = [100, 200];
const HEAPS = [USUAL_HEAP, 100];
const HEATS = 5;
const RIVAL = "boardgame.io, on disk";

/** On a fresh server with nothing else running, since one that is idle still tidies up. */
async function heat(start, count) {
  const contender = await start();
  const warmUps = await several(WARM_UP_GAMES, contender.bySocket);
  const games = await several(GAMES, () => contender.bySocket(count));
  await Promise.all(warmUps.map(playOut));
  execSync("sync");

  const bytes = () => games.reduce((sum, game) => sum + game.bytes(), 0);
  const before = bytes();
  const milliseconds = await timed(() => Promise.all(games.map(playOut)));
  const moves = GAMES * count;
  const result = { rate: (1000 * moves) / milliseconds, bytes: (bytes() - before) / moves };
  for (const game of [...warmUps, ...games]) game.close();
  await contender.stop();
  return result;
}

for (const count of HEAPS) {
  const heats = Object.fromEntries(Object.keys(CONTENDERS).map((name) => [name, []]));
  for (let round = 0; round < HEATS; round++) {
    for (const [name, start] of Object.entries(CONTENDERS))
      heats[name].push(await heat(start, count));
  }

  const all = (name, key) => heats[name].map((each) => each[key]);
  const against = (name, key) => rounded(median(all(name, key)) / median(all(RIVAL, key)));
  const row = (name) => ({
    "moves a second": rounded(median(all(name, "rate"))),
    range: [Math.min, Math.max].map((end) => rounded(end(...all(name, "rate")))).join(" to "),
    "÷ on disk": against(name, "rate"),
    "bytes a move": Math.round(median(all(name, "bytes"))),
    "bytes ÷ on disk": against(name, "bytes"),
  });
  printTable(
    `${GAMES} games at once, of ${count} moves each`,
    Object.keys(heats).map((name) => [name, row(name)]),
  );
}
