import { once } from "node:events";
import { expect, test } from "vitest";
import { serverMessage } from "../../shared/api/replies.ts";
import { step, take } from "../support/actions.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();

test("each socket gets the game, then its own side of every change", async () => {
  const options = { mapText: "win 1\n..G..E", start: [0, 0] };
  const ada = await server.create({ rules: "dungeon", options, seats: [HUMAN, HUMAN] });
  const [first, watcher] = [await server.greeted(ada), await server.greeted({ id: ada.id })];
  expect(first.hello).toEqual({ type: "game", game: await ada.read() });

  const grace = await server.join(ada, { name: "Grace" });
  const began = await first.next();
  expect(began.events).toMatchObject([
    { type: "joined", name: "Grace" },
    { type: "began", view: { look: { length: 5 } } },
  ]);
  expect((await watcher.next()).events[1].view.look).toEqual([]);

  const second = await server.greeted(grace);
  const reply = await first.ask({ type: "act", id: "1", action: step("E") });
  expect(reply).toMatchObject({
    type: "reply",
    id: "1",
    accepted: 1,
    toMove: [1],
    events: [{ type: "moved" }, { position: [1, 0] }],
  });
  expect((await second.next()).events[1]).toMatchObject({
    position: [0, 0],
    others: [{ seat: 0, position: [1, 0] }],
  });
  expect(await watcher.next()).toMatchObject({
    type: "update",
    version: 3,
    events: [{ type: "moved", seat: 0 }],
  });
  for (const message of [first.hello, began, reply])
    expect(serverMessage.parse(message)).toEqual(message);
});

test("a bad message gets an error with its id, and the socket goes on", async () => {
  const ada = await server.create({ rules: "sticks" });
  const { ask } = await server.socket(ada.id);
  const errorFor = async (message) => (await ask(message)).error.code;
  const act = { type: "act", action: take(1) };

  expect(await errorFor(act)).toBe("no_token");
  expect(await errorFor({ type: "hello", token: "wrong" })).toBe("wrong_token");
  await ask({ type: "hello" });
  expect(await errorFor(act)).toBe("no_token");
  await ask({ type: "hello", token: ada.token });
  for (const message of ["{", "null", Buffer.from("{}"), { type: "shout" }, { type: "act" }]) {
    expect(await errorFor(message)).toBe("malformed");
  }
  expect(await errorFor(" ".repeat(1024 * 1024 + 1))).toBe("too_large");
  expect(await ask({ ...act, id: "x", action: take("half") })).toMatchObject({
    id: "x",
    error: { code: "malformed" },
  });
  expect(await ask({ ...act, id: "y", action: take(7) })).toMatchObject({
    id: "y",
    error: { code: "illegal_take" },
  });
  expect(await ask(act)).toMatchObject({ type: "reply", version: 2 });
});

test("a ping gets a pong, and a close is answered", async () => {
  const { socket, nextText } = await server.socket((await server.create({ rules: "sticks" })).id);
  socket.send("ping");
  expect(await nextText()).toBe("pong");
  socket.close(1000);
  expect((await once(socket, "close"))[0]).toBe(1000);
});

test("a plain request for the socket is told what it is", async () => {
  const { id } = await server.create({ rules: "sticks" });
  expect(await server.call(`/api/games/${id}/socket`)).toMatchObject({
    status: 426,
    body: { error: { code: "not_a_socket" } },
  });
});
