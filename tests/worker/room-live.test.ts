// A room's socket, and the session that follows it.
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { Client } from "../../shared/api/client.ts";
import { RoomClient } from "../../shared/api/room-client.ts";
import { pick, randomStream } from "../../shared/game/random.ts";
import { RoomSession } from "../../shared/session/room-session.ts";
import { RESIGN } from "../support/actions.ts";
import { BULK, bulk, LONG } from "../support/long.ts";
import {
  CORRIDOR,
  handIn,
  makeClass,
  roomSocket,
  scoreFor,
  TWO_PEBBLES,
  winCorridor,
} from "../support/room.ts";
import { useRig } from "../support/server.ts";

const { server } = useRig();

/** A network that lets no socket through. */
class Blocked extends WebSocket {
  constructor(url) {
    super(url.replace("/socket", "/blocked"));
    this.on("error", () => undefined);
  }
}

function follow({ id, token }, Socket = WebSocket) {
  const room = new RoomClient(new Client(server.origin), id, token);
  const session = new RoomSession({ room, onChange: () => undefined, WebSocket: Socket });
  onTestFinished(() => session.close());
  return session;
}

async function greeted(member) {
  const line = await roomSocket(server, member);
  onTestFinished(() => line.socket.terminate());
  return { ...line, hello: await line.ask({ type: "hello", token: member.token }) };
}

const namesIn = ({ live }) => live.view?.members.map(({ name }) => name);

test(
  "whatever happens, a view that is built from updates is the one that a read gives",
  BULK,
  async () => {
    for (let seed = 0; seed < bulk(2, 8); seed++) {
      const random = randomStream("room updates", String(seed));
      const [owner, ada, ...others] = await makeClass(server, "Ada", "Grace", "Joan");
      const followed = [owner, ada].map((reader) => ({ reader, session: follow(reader) }));
      const requests = [
        { ...CORRIDOR, counts: "best" },
        { kind: "pairs", ...TWO_PEBBLES },
        { kind: "bot" },
      ];
      const challenges = [];
      const set = async (request) => challenges.push({ ...request, id: await owner.set(request) });
      for (const request of requests) await set(request);
      const anyone = () => pick(random, [ada, ...others]);

      async function work() {
        const [member, { id, kind }] = [anyone(), pick(random, challenges)];
        const [route, body] =
          kind === "bot" ? ["hand-ins", handIn(`${random.below(2)}`)] : ["attempts", {}];
        const [choice, points] = [random.below(4), random.below(3)];
        const reply = await member.call(`/challenges/${id}/${route}`, body);
        if (reply.status !== 200 || choice === 0) return;
        if (kind === "bot") {
          const more = { seed: `run ${choice % 2}`, note: "private" };
          await owner.ask(
            `/challenges/${id}/scores`,
            scoreFor(member, reply.body.at, points, more),
          );
        } else if (kind || choice === 1) await server.seat(reply.body).act(RESIGN);
        else await winCorridor(server.seat(reply.body), points);
      }
      const happenings = [
        ...Array(8).fill(work),
        async (step) => others.push(await owner.join(`Pupil ${step}`)),
        (step) => owner.act({ type: "rename", member: anyone().you, name: `Name ${step}` }),
        () => others.length > 1 && owner.act({ type: "remove", member: others.shift().you }),
        () => owner.act({ type: "configure", hidesResults: random.below(3) === 0 }),
        () => owner.act({ type: "close", challenge: pick(random, challenges).id }),
        () => set(pick(random, requests)),
      ];
      for (let step = 0; step < 60; step++) {
        await pick(random, happenings)(step);
        if (random.below(3) > 0) continue;
        for (const { reader, session } of followed) {
          const isCurrent = async () =>
            expect(session.live.view, `seed ${seed}, step ${step}`).toEqual(await reader.read());
          await vi.waitFor(isCurrent, { timeout: 15_000, interval: 60 });
        }
      }
    }
  },
);

test("an update tells only of those whose work has changed", async () => {
  const [owner, ada, grace] = await makeClass(server, "Ada", "Grace");
  const id = await owner.set(CORRIDOR);
  await winCorridor(await ada.attempt(id));
  await owner.results(id, 1);
  const seat = await grace.attempt(id);
  const { hello, next } = await greeted(owner);
  expect(hello).toEqual({ type: "room", room: await owner.read() });
  await winCorridor(seat);
  expect((await next()).update).toMatchObject({
    members: [],
    challenges: [{ about: [grace.you], playing: [], results: [{ name: "Grace" }] }],
  });
});

test.each([
  ["a wrong token", { type: "hello", token: "guess" }, "wrong_token"],
  ["no token", { type: "hello" }, "malformed"],
  ["broken JSON", "{", "malformed"],
  ["bytes", Buffer.from("{}"), "malformed"],
])("a socket that sends %s is told why, and closed", async (_, message, code) => {
  const [owner] = await makeClass(server);
  const { socket, ask } = await roomSocket(server, owner);
  const closed = once(socket, "close");
  await owner.join("Unheard");
  expect(await ask(message)).toMatchObject({ type: "error", error: { code } });
  await closed;
});

test("a token's ninth socket closes its oldest", async () => {
  const [owner] = await makeClass(server);
  const oldest = await greeted(owner);
  const closed = once(oldest.socket, "close");
  for (let more = 0; more < 8; more++) await greeted(owner);
  expect((await oldest.next()).error.code).toBe("too_many_sockets");
  expect((await closed)[0]).toBe(1013);
});

test(
  "a room sleeps through pings, and its sockets hear of the change that wakes it",
  LONG,
  async () => {
    const [owner] = await makeClass(server);
    const { socket, next, nextText } = await greeted(owner);
    await owner.join("Ada");
    await next();
    const life = async () => (await server.inside(owner, "ROOMS").inspect()).life;
    const before = await life();
    // workerd evicts it after ten idle seconds.
    for (let ping = 0; ping < 4; ping++) {
      await pause(3300);
      socket.send("ping");
      expect(await nextText()).toBe("pong");
    }
    await owner.join("Grace");
    expect((await next()).update.members).toMatchObject([{ name: "Grace" }]);
    expect(await life()).not.toBe(before);
  },
);

test("a session says when the server is away, and catches up when it is back", async () => {
  const [owner] = await makeClass(server, "Ada");
  const session = follow(owner);
  await expect.poll(() => namesIn(session)).toEqual(["Ada"]);
  await server.kill();
  await expect.poll(() => session.live.trouble?.code).toBe("unreachable");
  expect(namesIn(session)).toEqual(["Ada"]);
  await server.start();
  await owner.join("Grace");
  session.checkConnection();
  await expect.poll(() => namesIn(session)).toEqual(["Ada", "Grace"]);
  expect(session.live.trouble).toBeUndefined();
});

test.each([
  ["its socket", WebSocket],
  ["polling", Blocked],
])(
  "by %s, a session follows a room, and stops for good on a lost token or room",
  async (_, Socket) => {
    const [owner, ada] = await makeClass(server, "Ada");
    const [hers, owners] = [follow(ada, Socket), follow(owner, Socket)];
    await expect.poll(() => [namesIn(hers), namesIn(owners)]).toEqual([["Ada"], ["Ada"]]);
    await owner.act({ type: "remove", member: ada.you });
    for (const session of [hers, owners]) session.checkConnection();
    await expect
      .poll(() => [hers.live.trouble?.code, namesIn(owners)])
      .toEqual(["wrong_token", []]);
    await owner.ask("/delete", {});
    for (const session of [hers, owners]) session.checkConnection();
    await expect.poll(() => owners.live.trouble?.code).toBe("no_such_room");
    expect(hers.live.trouble.code).toBe("wrong_token");
  },
);
