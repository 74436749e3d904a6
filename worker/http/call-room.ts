import type { Result } from "#shared/game/result.ts";
import { callObject } from "../call-object.ts";
import { NO_SUCH_ROOM } from "../refusals.ts";
import { orRefuse, refusalError } from "../responses.ts";
import type { RoomObject } from "../room/room-object.ts";
import { type Call, ID } from "./call-game.ts";

type Stub = DurableObjectStub<RoomObject>;

/** Calls a room's object: the one named, or that in the route's path. Every call may be repeated. */
export async function callRoom<Answer>(
  c: Call,
  call: (room: Stub) => Answer,
  id = c.req.param("id") ?? "",
): Promise<Awaited<Answer>> {
  if (!ID.test(id)) throw refusalError(NO_SUCH_ROOM.error);
  return await callObject(c.env.ROOMS, id, call);
}

/** Calls a room, and throws its refusal. */
export async function askRoom<Value>(
  c: Call,
  call: (room: Stub) => Promise<Result<Value>>,
  id?: string,
): Promise<Value> {
  return orRefuse(await callRoom(c, call, id));
}
