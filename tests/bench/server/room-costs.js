// What a class's lesson and a lecture cost on Cloudflare, counted while the site's own client
// code plays them. Each page that a person opens has a socket, and each move is sent by itself.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { Client } from "../../../shared/api/client.ts";
import {
  createRoom,
  findRoom,
  joinRoom,
  RoomClient,
  readDoor,
} from "../../../shared/api/room-client.ts";
import { clever } from "../../../shared/dungeon/bots/house-bots.ts";
import { freshMap } from "../../../shared/dungeon/generate/fresh.ts";
import { makeMap } from "../../../shared/dungeon/map/parse.ts";
import { dungeonRules, localOptions } from "../../../shared/dungeon/rules/rules.ts";
import { randomStream } from "../../../shared/game/random.ts";
import { unwrap } from "../../../shared/game/result.ts";
import { Round } from "../../../shared/game/round.ts";
import { random } from "../../../shared/heap/bots.ts";
import { foldHeap } from "../../../shared/heap/view.ts";
import { BotPlayer, playRound } from "../../../shared/session/player.ts";
import { RemoteSession } from "../../../shared/session/remote-session.ts";
import { RoomSession } from "../../../shared/session/room-session.ts";
import { Server } from "../../support/workerd.ts";
import {
  FREE_A_DAY,
  MESSAGES_A_REQUEST,
  mean,
  percentile,
  printTable,
  rounded,
} from "./figures.js";

const MAPS = 200;
const CODE = { language: "python", code: readFileSync("starters/python/dungeon.py", "utf8") };

/** A random map, and the actions in which `clever` gets out of it. */
function sample(seed) {
  const { map } = freshMap("random", { newSeed: () => seed });
  const round = Round.begin(dungeonRules, {
    options: localOptions("classic", map),
    lineup: ["bot"],
    seed,
  });
  while (!round.outcome) round.moveBot(clever, 0, (step) => round.take(step));
  const [{ start }] = round.reveal().routes;
  return { options: { mapText: makeMap(map), start }, actions: round.state.steps };
}

// A room plays one map, so to be repeatable this takes the random map whose length is the most usual.
const samples = Array.from({ length: MAPS }, (_, index) => sample(`map ${index}`));
const lengths = samples.map(({ actions }) => actions);
const offMean = ({ actions }) => Math.abs(actions - mean(lengths));
const [{ options }] = samples.toSorted((one, other) => offMean(one) - offMean(other));
console.log(
  `Of ${MAPS} random maps, clever takes ${rounded(mean(lengths))} actions on average. One in ten takes under ${percentile(lengths, 0.1)}, and one in ten over ${percentile(lengths, 0.9)}.`,
);

const server = new Server({ script: "tests/bench/server/meter.js" });
await server.start();
const client = new Client(server.origin);
const meter = async () => (await server.call("/api/meter")).body;
const sure = async (asked) => unwrap(await asked);

async function until(isSo) {
  const deadline = Date.now() + 120_000;
  while (!(await isSo())) {
    assert(Date.now() < deadline, `It never came about: ${isSo}`);
    await sleep(50);
  }
}

/** Reports and orders follow by themselves, so a step is over only once the counts stand still. */
async function settledCounts() {
  for (let last = ""; ; await sleep(1500)) {
    const counts = await meter();
    if (JSON.stringify(counts) === last) return counts;
    last = JSON.stringify(counts);
  }
}

/** Somebody with the room's page open. */
class Person {
  constructor({ id, token, you }) {
    this.room = new RoomClient(client, id, token);
    this.you = you;
  }

  async openRoom() {
    this.page?.close();
    this.page = new RoomSession({ room: this.room, onChange() {}, WebSocket });
    await until(() => this.page.live.view);
    return this;
  }

  /** The game's page follows the room too. */
  async play(challenge, rules, bot) {
    const game = await sure(this.room.attempt(challenge));
    await this.openRoom();
    const session = new RemoteSession({ client, rules, game, token: game.token, WebSocket });
    await until(() => session.socket.isUp);
    await sure(playRound(session, new BotPlayer(bot, randomStream(challenge, `${this.you}`))));
    session.close();
    await this.openRoom();
  }
}

class Lesson {
  steps = [];

  async step(name, work) {
    const before = await settledCounts();
    await work();
    const after = await settledCounts();
    const spent = (key) => after[key] - before[key];
    this.steps.push([
      name,
      {
        "Worker requests": spent("workerRequests"),
        "object requests": Math.round(
          spent("objectCalls") + spent("alarms") + spent("messages") / MESSAGES_A_REQUEST,
        ),
        "rows written": spent("rowsWritten"),
        "rows read": spent("rowsRead"),
        "rows erased": spent("rowsErased"),
      },
    ]);
  }

  /** Twenty at a time, so that a slow machine runs out no clock. */
  async each(work, pupils = this.pupils) {
    for (let from = 0; from < pupils.length; from += 20) {
      await Promise.all(pupils.slice(from, from + 20).map(work));
    }
  }

  async gather(count) {
    const made = await sure(createRoom(client, {}));
    [this.teacher, this.projector] = [
      await new Person(made).openRoom(),
      await new Person(made).openRoom(),
    ];
    this.pupils = [];
    const names = Array.from({ length: count }, (_, index) => `Pupil ${index}`);
    await this.each(async (name) => {
      const { id } = await sure(findRoom(client, made.code.code));
      await sure(readDoor(client, id));
      this.pupils.push(await new Person(await sure(joinRoom(client, id, { name }))).openRoom());
    }, names);
  }

  /** Sets it, lets `work` bring everyone's result, and closes it. */
  async challenge(request, work) {
    const { room } = this.teacher;
    const { id } = await sure(room.setChallenge(request));
    const shown = () => this.teacher.page.live.view.challenges.find((each) => each.id === id);
    await until(shown);
    await work(id, shown());
    await until(() => shown().results.length === this.pupils.length);
    await sure(room.act({ type: "close", challenge: id }));
    return id;
  }

  async dungeon() {
    const id = await this.challenge({ rules: "dungeon", options }, (id) =>
      this.each((pupil) => pupil.play(id, dungeonRules, clever)),
    );
    await sure(this.projector.room.ghosts(id));
  }

  pairs() {
    return this.challenge({ kind: "pairs", rules: "sticks" }, (id, { pairs }) =>
      this.each(
        (pupil) => pupil.play(id, { fold: foldHeap }, random),
        pairs.flat().map((member) => this.pupils.find(({ you }) => you === member)),
      ),
    );
  }

  handIn(id, more) {
    return this.each(async (pupil) => {
      await pupil.openRoom();
      await sure(pupil.room.handIn(id, { ...CODE, ...more }));
      await pupil.openRoom();
    });
  }

  async bots() {
    const { room } = this.teacher;
    const id = await this.challenge({ kind: "bot" }, (id) => this.handIn(id));
    const score = { seed: "run", points: 50, outOf: 100, levels: {} };
    const race = { won: true, moves: 100, route: "EW".repeat(50) };
    for (const { member, at } of await sure(room.handIns(id))) {
      await sure(room.score(id, { member, handedIn: at, score, race }));
    }
    await sure(this.projector.room.ghosts(id));
  }

  async end(title) {
    const { room } = this.teacher;
    await this.step("The CSV, and deleting the room", async () => {
      await sure(room.csv());
      await sure(room.delete());
    });
    const total = (key) => this.steps.reduce((sum, [, costs]) => sum + costs[key], 0);
    const inAll = (figure) =>
      Object.fromEntries(Object.keys(this.steps[0][1]).map((key) => [key, figure(key)]));
    const share = (key) =>
      rounded((100 * total(key)) / (key === "rows read" ? FREE_A_DAY.rowsRead : FREE_A_DAY.others));
    printTable(title, [...this.steps, ["In all", inAll(total)], ["% of a free day", inAll(share)]]);
  }
}

const lesson = new Lesson();
await lesson.step("Making the room, and joining", () => lesson.gather(30));
await lesson.step("A random dungeon", () => lesson.dungeon());
await lesson.step("Three paired rounds of Sticks", async () => {
  for (let round = 0; round < 3; round++) await lesson.pairs();
});
await lesson.step("A workshop lesson", () =>
  lesson.challenge({ kind: "lesson", lesson: "step" }, (id) => lesson.handIn(id, { passed: true })),
);
await lesson.step("A bot, handed in and scored", () => lesson.bots());
await lesson.end("A lesson for 30");

const lecture = new Lesson();
await lecture.step("Making the room, and joining", () => lecture.gather(300));
await lecture.step("A random dungeon", () => lecture.dungeon());
await lecture.end("A lecture of 300");
await server.stop();
