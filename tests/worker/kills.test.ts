import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { openMoves } from "../../shared/dungeon/bots/random.ts";
import { pick, randomStream } from "../../shared/game/random.ts";
import { RESIGN, take } from "../support/actions.ts";
import { BlockedSocket, liveIn } from "../support/live.ts";
import { BULK, bulk } from "../support/long.ts";
import { hall } from "../support/maps.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const KILLS = Number(process.env.KILLS ?? bulk(1, 4));
const SEED = process.env.KILL_SEED ?? "2026";

const server = useServer();

const heap = (rules, seats) => ({ rules, options: { count: 10_000_000, maxTake: 9 }, seats });
const dungeon = (style, seats) => ({
  rules: "dungeon",
  options: { mapText: hall(96), start: [0, 0], ...style },
  seats,
});
const GAMES = [
  heap("sticks", [HUMAN, HUMAN]),
  heap("sticks", [HUMAN, bot("perfect")]),
  heap("pebbles", [HUMAN, bot("random")]),
  dungeon({}, [HUMAN]),
  dungeon({}, [HUMAN, bot("random"), HUMAN]),
  dungeon({ pace: "live" }, [HUMAN, HUMAN, bot("random")]),
  dungeon({ variant: "arena" }, [HUMAN, bot("random")]),
];

/** Plays by chance, and notes each action that is acknowledged. */
async function player(seat, Socket, random) {
  let wake = () => {};
  const live = await liveIn(server, seat, Socket, () => wake());
  const self = { seat, live, acknowledged: [], refused: [], repeats: 0, isPlaying: true };
  const conclude = live.conclude.bind(live);
  live.conclude = (id, reply) => {
    if (reply.value?.changed === false) self.repeats++;
    conclude(id, reply);
  };
  self.done = (async () => {
    while (self.isPlaying) {
      const { toMove, you, view } = live.game;
      if (!toMove.includes(you)) {
        await new Promise((resolve) => {
          wake = resolve;
        });
        continue;
      }
      const action = view.look ? pick(random, openMoves(view)) : take(1 + random.below(9));
      const verdict = await live.act(action);
      (verdict.ok ? self.acknowledged : self.refused).push(verdict.ok ? action : verdict.error);
      // Within the limit on actions, so that a kill finds it sending and not waiting.
      await pause(random.below(20));
    }
  })();
  self.stop = () => {
    self.isPlaying = false;
    wake();
    return self.done;
  };
  return self;
}

async function seatEveryone() {
  const players = [];
  for (const Socket of [WebSocket, BlockedSocket]) {
    for (const request of GAMES) {
      const seats = [await server.create(request)];
      if (seats[0].first.status === "waiting") seats.push(await server.join(seats[0]));
      for (const seat of seats) {
        players.push(await player(seat, Socket, randomStream(SEED, `player/${players.length}`)));
      }
    }
  }
  return players;
}

test("kills lose no acknowledged action, double none, and stop no game", {
  ...BULK,
  timeout: 60_000 + KILLS * 30_000,
}, async () => {
  const players = await seatEveryone();
  const moments = randomStream(SEED, "kills");
  const counts = () => players.map(({ acknowledged }) => acknowledged.length);
  const allGoOn = async () => {
    const before = counts();
    const stuck = () => counts().filter((count, index) => count <= before[index] + 1).length;
    await expect.poll(stuck, { timeout: 30_000 }).toBe(0);
  };

  for (let kill = 0; kill < KILLS; kill++) {
    await allGoOn();
    await pause(moments.below(400));
    await server.kill();
    await server.start();
  }
  await allGoOn();
  await Promise.all(players.map(({ stop }) => stop()));

  for (const { seat, live } of players) {
    const { version, view } = await seat.read();
    await expect.poll(() => live.game.version).toBe(version);
    expect(live.game.view).toEqual(view);
  }
  for (const { live } of players) {
    await live.act(RESIGN);
    live.close();
  }
  for (const { seat, acknowledged, refused } of players) {
    const { steps } = (await server.call(`/api/games/${seat.id}/replay`)).body;
    const own = steps.filter((step) => step.type === "play" && step.seat === seat.first.you);
    expect(own.map(({ action }) => action)).toEqual(acknowledged);
    expect(refused).toEqual([]);
  }
  const total = counts().reduce((sum, count) => sum + count);
  const repeats = players.reduce((sum, each) => sum + each.repeats, 0);
  console.info(
    `${KILLS} kills, ${total} actions acknowledged; ${repeats} had been stored when they were retried.`,
  );
});
