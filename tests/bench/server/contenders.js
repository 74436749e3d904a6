// Each contender hosts Sticks for two people: a heap that is taken one at a time. A game's `move`
// settles when the mover has its answer, and `heard` when the other player knows of it too.
import assert from "node:assert/strict";
import { execSync, fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { take } from "../../support/actions.ts";
import { Served, Server } from "../../support/workerd.ts";
import { openSocket, post } from "./wire.js";

export const USUAL_HEAP = 21;
const RIVAL = "tests/bench/server/rival";

const newId = () => randomBytes(6).toString("hex");
/** As the site sends it. */
const run = (action) => ({ id: newId(), round: 1, actions: [action] });
export const actMessage = (action) => JSON.stringify({ type: "act", ...run(action) });

function atSockets(count, sockets, move, heard) {
  return {
    count,
    move,
    heard,
    bytes: () => sockets.reduce((sum, socket) => sum + socket.bytes(), 0),
    close: () => sockets.map((socket) => socket.close()),
  };
}

/** A socket that has said hello, and hears only of changes. */
export async function greeted(server, { id, token }) {
  const socket = await openSocket(server.socketUrl(id), (text) => !text.includes('"presence"'));
  assert.match(await socket.ask(JSON.stringify({ type: "hello", token })), /^{"type":"game"/);
  return socket;
}

export async function parlour(server) {
  await server.start();
  let games = 0;
  async function seatTwo(count) {
    const seats = [{ kind: "human" }, { kind: "human" }];
    const host = await server.create(
      { rules: "sticks", options: { count }, seats },
      `192.0.2.${games++ % 250}`,
    );
    return [host, await server.join(host)];
  }
  const check = (text, turn) => assert(text.includes(`"version":${turn + 3},`), text);
  return {
    server,
    stop: () => server.stop(),
    async bySocket(count = USUAL_HEAP) {
      const seats = await seatTwo(count);
      const sockets = [await greeted(server, seats[0]), await greeted(server, seats[1])];
      const game = atSockets(
        count,
        sockets,
        async (turn) => check(await sockets[turn % 2].ask(actMessage(take(1))), turn),
        async (turn) => check(await sockets[1 - (turn % 2)].next(), turn),
      );
      return { ...game, id: seats[0].id, check };
    },
    async byHttp(count = USUAL_HEAP) {
      const seats = await seatTwo(count);
      const url = `${server.origin}/api/games/${seats[0].id}/actions`;
      return {
        count,
        async move(turn) {
          const headers = { Authorization: `Bearer ${seats[turn % 2].token}` };
          check(await post(url, JSON.stringify(run(take(1))), headers), turn);
        },
      };
    },
  };
}

async function floor({ isBare }) {
  const server = new Server({ script: "tests/bench/server/floor.js", isBare });
  await server.start();
  const check = (text) => assert.equal(text, '{"type":"reply"}');
  return {
    server,
    stop: () => server.stop(),
    async bySocket(count = USUAL_HEAP) {
      const socket = await openSocket(server.socketUrl(newId()));
      return atSockets(count, [socket], async () => check(await socket.ask(actMessage(take(1)))));
    },
    async byHttp(count = USUAL_HEAP) {
      const url = `${server.origin}/api/games/${newId()}/actions`;
      const move = async () => check(await post(url, JSON.stringify(run(take(1)))));
      // As in Parlour, the object and its table are there before the first move.
      await move();
      return { count, move };
    },
  };
}

/** Speaks Socket.IO by hand, since boardgame.io's client would spend time on the rules too. */
async function rivalSocket(origin, match, player, credentials) {
  const url = `${origin.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`;
  const socket = await openSocket(url, (text, raw) => {
    if (text === "2") raw.send("3");
    return /^(0|40|42\/sticks,\["(sync|update)")/.test(text);
  });
  const emit = (...event) => socket.ask(`42/sticks,${JSON.stringify(event)}`);
  await socket.next();
  await socket.ask("40/sticks,");
  await emit("sync", match, player, credentials, 2);
  const payload = { type: "take", args: [1], playerID: player, credentials };
  return {
    ...socket,
    take: (turn) => emit("update", { type: "MAKE_MOVE", payload }, turn, match, player),
  };
}

async function rival({ isOnDisk }) {
  execSync("node ../../../../scripts/install.js", { cwd: RIVAL, stdio: "inherit" });
  const data = mkdtempSync(join(tmpdir(), "rival-"));
  const env = { ...process.env, NODE_ENV: "production" };
  const child = fork(`${RIVAL}/server.js`, isOnDisk ? [data] : [], { env, execArgv: [] });
  const [origin] = await once(child, "message");
  const call = async (path, body) => {
    const headers = { "Content-Type": "application/json" };
    return JSON.parse(await post(`${origin}/games/sticks/${path}`, JSON.stringify(body), headers));
  };
  return {
    async stop() {
      child.kill();
      await once(child, "exit");
      rmSync(data, { recursive: true, maxRetries: 3 });
    },
    async bySocket(count = USUAL_HEAP) {
      const check = (text, turn) => assert(text.includes(`"remaining":${count - turn - 1}}`), text);
      const { matchID } = await call("create", { numPlayers: 2, setupData: { count } });
      const sockets = [];
      for (const playerID of ["0", "1"]) {
        const joined = await call(`${matchID}/join`, { playerID, playerName: "Player" });
        sockets.push(await rivalSocket(origin, matchID, playerID, joined.playerCredentials));
      }
      return atSockets(
        count,
        sockets,
        async (turn) => check(await sockets[turn % 2].take(turn), turn),
        async (turn) => check(await sockets[1 - (turn % 2)].next(), turn),
      );
    },
  };
}

/** Plays a game to its end, and gives each move's round trip. */
export async function playOut(game) {
  const times = [];
  for (let turn = 0; turn < game.count; turn++) {
    const began = performance.now();
    await game.move(turn);
    times.push(performance.now() - began);
    await game.heard?.(turn);
  }
  return times;
}

/** Each starts a server of its own. */
export const CONTENDERS = {
  Parlour: () => parlour(new Served()),
  floor: () => floor({ isBare: true }),
  "boardgame.io, on disk": () => rival({ isOnDisk: true }),
  "boardgame.io, in memory": () => rival({ isOnDisk: false }),
};

/** As `wrangler dev` runs them, with every request passing the router of the static files. */
export const BEHIND_THE_ROUTER = {
  "Parlour, behind the router": () => parlour(new Server()),
  "floor, behind the router": () => floor({ isBare: false }),
};
