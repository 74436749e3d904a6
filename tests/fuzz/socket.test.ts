import { once } from "node:events";
import fc from "fast-check";
import { expect } from "vitest";
import { parseReplayFile } from "../../shared/game/replay/replay-file.ts";
import { DEFINITIONS } from "../../shared/registry.ts";
import { CORRIDOR, makeClass, roomSocket } from "../support/room.ts";
import { halfDamaged, jsonOf, KINDS, useApi, withHistory } from "./api.ts";
import { damagedBytes, expectRefusal, fuzz, mostly } from "./fuzz.ts";

const api = useApi();

const SERVER_MESSAGE = { $ref: "#/components/schemas/ServerMessage" };
const hello = fc.constantFrom(
  { type: "hello", token: "<token>" },
  { type: "hello", token: "<token>" },
  { type: "hello" },
);

function storyOf({ create, act }) {
  const valid = mostly(
    act.map((request) => ({ type: "act", ...request })),
    hello,
    15,
  );
  const message = mostly(halfDamaged(valid), damagedBytes(jsonOf(valid).map(Buffer.from)), 30);
  return fc.record({
    create: jsonOf(create),
    guests: fc.constantFrom(0, 1, 3, 3),
    messages: fc.array(fc.tuple(fc.noBias(fc.nat()), message), { minLength: 80, maxLength: 80 }),
  });
}

fuzz(
  "every message is answered within the schema, and every socket hears of each version",
  {
    input: fc.oneof(...KINDS.map(storyOf)),
    runs: 20,
    shrinks: false,
    expected: ["game", "reply", "update", "error", "replay"],
  },
  ({ create, guests, messages }, met) =>
    withHistory(async (note) => {
      note(`${create} with up to ${guests} guests`);
      const { id, tokens } = await api.seat(create, guests);
      const lines = [];

      function hear(line, message) {
        met(message.type);
        api.expectToFit(message, SERVER_MESSAGE);
        const refusal = message.error ?? message.refused;
        if (refusal) expectRefusal(refusal);
        if (message.type === "update") expect(message.version).toBe(line.version + 1);
        // One who frees their own seat has had the new version already, as a spectator's game.
        if (message.changed) expect(message.version - line.version).toBeOneOf([0, 1]);
        line.version = (message.game ?? message).version ?? line.version;
      }

      /** A freed seat's socket gets a game unasked, so only a marked error shows where answers end. */
      async function say(line, message) {
        line.socket.send(message);
        line.socket.send('{"id": "<end>"}');
        let answers = 0;
        for (;;) {
          const heard = await Promise.race([line.next(), line.closed]);
          if (heard.id === "<end>") break;
          hear(line, heard);
          if (heard.type !== "update") answers++;
        }
        expect(answers).toBeGreaterThan(0);
      }

      for (const token of tokens) {
        const line = { ...(await api.server.socket(id)), token };
        // No message of the server's looks like this, so a close fails the test.
        line.closed = once(line.socket, "close").then(([code]) => ({
          type: `closed with ${code}`,
        }));
        lines.push(line);
        await say(line, JSON.stringify({ type: "hello", token }));
      }
      for (const [pick, message] of messages) {
        const line = lines[pick % lines.length];
        note(`${pick % lines.length} sends ${fc.stringify(message)}`);
        await say(
          line,
          typeof message === "string" ? message.replace("<token>", line.token) : message,
        );
      }
      for (const { socket, presences } of lines) {
        for (const presence of presences) api.expectToFit(presence, SERVER_MESSAGE);
        socket.close();
      }

      const { status, text } = await api.send("GET", `/api/games/${id}/replay`);
      expect(status).toBeOneOf([200, 409]);
      if (status !== 200) return;
      met("replay");
      expect(parseReplayFile(text, DEFINITIONS).error).toBeUndefined();
    }),
);

const ROOM_MESSAGE = { $ref: "#/components/schemas/RoomMessage" };

const toRoom = mostly(
  halfDamaged(
    mostly(
      hello,
      KINDS[0].act.map((request) => ({ type: "act", ...request })),
    ),
  ),
  damagedBytes(jsonOf(hello).map(Buffer.from)),
  10,
);

fuzz(
  "a room's socket gives the room or a refusal, and its other sockets hear on",
  { input: fc.array(toRoom, { minLength: 30, maxLength: 30 }), runs: 12, shrinks: false },
  (messages, met) =>
    withHistory(async (note) => {
      const [owner, ada] = await makeClass(api.server, "Ada");
      const listener = await roomSocket(api.server, owner);
      await listener.ask({ type: "hello", token: owner.token });

      let line = null;
      for (const message of messages) {
        note(`sends ${fc.stringify(message)}`);
        line ??= await roomSocket(api.server, owner);
        line.closed ??= once(line.socket, "close");
        const heard = await line.ask(
          typeof message === "string" ? message.replace("<token>", ada.token) : message,
        );
        api.expectToFit(heard, ROOM_MESSAGE);
        met(heard.error ? "refused" : "accepted");
        if (heard.error) {
          expectRefusal(heard.error);
          await line.closed;
          line = null;
        } else expect(heard.room).toMatchObject({ you: ada.you, isOwner: false });
      }
      line?.socket.close();

      const id = await owner.set(CORRIDOR);
      const update = await listener.next();
      api.expectToFit(update, ROOM_MESSAGE);
      expect(update.update.challenges).toMatchObject([{ id }]);
      listener.socket.close();
    }),
);
