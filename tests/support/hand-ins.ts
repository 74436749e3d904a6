import { Client } from "../../shared/api/client.ts";
import { createRoom, joinRoom, RoomClient } from "../../shared/api/room-client.ts";
import { unwrap } from "../../shared/game/result.ts";

/** A class with one lesson or bot challenge. `pupil` joins it, and hands in any code. */
export async function setWork(origin, request = { kind: "bot" }) {
  const client = new Client(origin);
  const { id, token } = unwrap(await createRoom(client, { title: "Year 9" }));
  const owner = new RoomClient(client, id, token);
  const { id: challenge } = unwrap(await owner.setChallenge(request));

  async function pupil(name, code, language = "javascript") {
    const joined = unwrap(await joinRoom(client, id, { name }));
    const room = new RoomClient(client, id, joined.token);
    if (code) unwrap(await room.handIn(challenge, { language, code }));
    return Object.assign(room, { member: joined.you });
  }

  async function results(of = challenge) {
    const { results } = unwrap(await owner.read()).challenges.find(({ id }) => id === of);
    return Object.fromEntries(results.map((result) => [result.name, result]));
  }

  const handIns = async () => unwrap(await owner.handIns(challenge));
  return { id, challenge, owner, pupil, results, handIns };
}

/** For `prepare`: the browser holds this room's token. */
export const holding = (room) => (page) =>
  page
    .context()
    .addInitScript(
      ([key, token]) => localStorage.getItem(key) ?? localStorage.setItem(key, token),
      [`parlour.1.room.${room.id}`, room.token],
    );
