// One game with many spectators, and many games at once. Every message is checked as it comes.
import { CONTENDERS, greeted, playOut, USUAL_HEAP } from "./contenders.js";
import { median, percentile, printTable, rounded, several, timed } from "./figures.js";

const SPECTATORS = 200;
const WATCHED_MOVES = 500;
const [FEW, MANY] = [200, 2000];
const HEATS = 3;
const WARM_UP_GAMES = 100;

async function watched(parlour, count) {
  const game = await parlour.bySocket(WATCHED_MOVES);
  const spectators = await several(count, () => greeted(parlour.server, { id: game.id }));
  const [mover, everyone] = [[], []];
  for (let turn = 0; turn < game.count; turn++) {
    const hear = async (socket) => game.check(await socket.next(), turn);
    const time = await timed(async () => {
      mover.push(await timed(() => game.move(turn)));
      await Promise.all([game.heard(turn), ...spectators.map(hear)]);
    });
    everyone.push(time);
  }
  for (const each of [game, ...spectators]) each.close();
  return {
    "the mover's answer, median ms": rounded(median(mover)),
    "all have heard, median ms": rounded(median(everyone)),
    "all have heard, 99th percentile ms": rounded(percentile(everyone, 0.99)),
  };
}

/** On a fresh server, since one that has grown keeps its memory. */
async function crowded(start, count) {
  const contender = await start();
  const warmUps = await several(WARM_UP_GAMES, contender.bySocket);
  await Promise.all(warmUps.map(playOut));
  const before = contender.server.kilobytes();
  const games = await several(count, contender.bySocket);
  const milliseconds = await timed(() => Promise.all(games.map(playOut)));
  const kilobytes = contender.server.kilobytes() - before;
  for (const game of [...warmUps, ...games]) game.close();
  await contender.stop();
  return { milliseconds: milliseconds / count, kilobytes: kilobytes / count };
}

const parlour = await CONTENDERS.Parlour();
await watched(parlour, 0);
printTable("One game", [
  ["no spectators", await watched(parlour, 0)],
  [`${SPECTATORS} spectators`, await watched(parlour, SPECTATORS)],
]);
await parlour.stop();

const rows = [];
for (const name of ["Parlour", "floor"]) {
  const heats = { [FEW]: [], [MANY]: [] };
  for (let heat = 0; heat < HEATS; heat++) {
    for (const count of [FEW, MANY]) heats[count].push(await crowded(CONTENDERS[name], count));
  }
  for (const key of ["milliseconds", "kilobytes"]) {
    const [few, many] = [FEW, MANY].map((count) => median(heats[count].map((each) => each[key])));
    const row = { [FEW]: rounded(few), [MANY]: rounded(many), ratio: rounded(many / few) };
    rows.push([`${name}, ${key} a game`, row]);
  }
}
printTable(`Games at once, of ${USUAL_HEAP} moves each`, rows);
