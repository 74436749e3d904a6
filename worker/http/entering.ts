import type { CodeReply } from "#shared/api/replies.ts";
import type { EnteredRoom } from "#shared/api/room-client.ts";
import type { NewRoomRequest, RoomJoinRequest } from "#shared/api/room-requests.ts";
import { newCode, newSecret, plainCode, randomHex } from "#shared/api/secret.ts";
import { refuse } from "#shared/game/result.ts";
import { ROOM_LIMITS } from "#shared/room/limits.ts";
import type { RoomView } from "#shared/room/view.ts";
import { callObject } from "../call-object.ts";
import { fromJson, type Json } from "../json.ts";
import { refusalError } from "../responses.ts";
import { tokenForJoin } from "../tokens.ts";
import { askGame, type Call, ID_BYTES } from "./call-game.ts";
import { askRoom, callRoom } from "./call-room.ts";
import { chargeNetwork } from "./network.ts";

// The ways into a room: making it, finding it by its short code, and joining it.

const NO_SUCH_CODE = refuse(
  "no_such_code",
  `No room has that code. Check its eight characters. A code lasts ${ROOM_LIMITS.codeHours} hours, so you may need to ask for a new one.`,
);

export async function createRoom(
  c: Call,
  { run: claimed, ...request }: NewRoomRequest,
): Promise<EnteredRoom> {
  await chargeNetwork(c, "NEW_ROOMS");
  if (!claimed) {
    const [id, token] = [randomHex(ID_BYTES), newSecret()];
    const made = await askRoom(c, (room) => room.create(token, { id, ...request }), id);
    await renewCode(c, token, id);
    const view = await askRoom(c, (room) => room.read(token), id);
    return entered(c, view ?? made, token);
  }
  const { game, token: seatToken, round } = claimed;
  const run = await askGame(c, (won) => won.wonRun(seatToken, round), { id: game });
  // Only the runner can work these out, and gets the same each time.
  const secret = `${run.round.seed}/${seatToken}`;
  const id = tokenForJoin(game, `room/${secret}`).slice(0, ID_BYTES * 2);
  const token = tokenForJoin(id, `owner/${secret}`);
  return entered(
    c,
    await askRoom(c, (room) => room.create(token, { id, ...request, run }), id),
    token,
  );
}

export async function joinRoom(
  c: Call,
  { id: secret = newSecret(), ...request }: RoomJoinRequest,
): Promise<EnteredRoom> {
  // A code gives a new token even to a browser that has joined before.
  const source = request.code === undefined ? secret : `${secret}/${plainCode(request.code)}`;
  const token = tokenForJoin(c.req.param("id") ?? "", source);
  return entered(c, await askRoom(c, (room) => room.join(token, request)), token);
}

function entered(c: Call, json: Json<RoomView>, token: string): EnteredRoom {
  const room = fromJson(json);
  return { ...room, token, url: new URL(`/r/${room.id}`, c.req.url).href };
}

export async function renewCode(
  c: Call,
  token: string | undefined,
  id: string,
): Promise<CodeReply> {
  const code = newCode("afar");
  const { expires } = await askRoom(c, (room) => room.setCode(token, code), id);
  const isFree = await callObject(c.env.CODES, plainCode(code), (object) =>
    object.claim({ room: id, expires }),
  );
  return isFree ? { code, expires } : renewCode(c, token, id);
}

export async function findRoom(c: Call): Promise<{ id: string }> {
  await chargeNetwork(c, "CODE_TRIES");
  const code = plainCode(c.req.param("code") ?? "");
  const id = code.length === 8 && (await callObject(c.env.CODES, code, (object) => object.read()));
  const latest = id && (await callRoom(c, (room) => room.latestCode(), id));
  if (!latest || plainCode(latest) !== code) throw refusalError(NO_SUCH_CODE.error);
  return { id };
}
