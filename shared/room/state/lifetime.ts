import { clip } from "../../text.ts";
import type { WonRun } from "../attempt.ts";
import { ROOM_LIMITS } from "../limits.ts";
import { count, ordersTo } from "./attempts.ts";
import { addRun } from "./challenges.ts";
import { addMember } from "./members.ts";
import type { Attempt, Head, Keys } from "./records.ts";
import { attemptsOf, Room, type RoomWorld } from "./room.ts";

// A room's beginning and its end, and the short code that leads to it meanwhile.

export interface NewRoom {
  id: string;
  keys: Keys;
  title?: string;
  name?: string;
  /** Makes it a room of friends. */
  run?: WonRun;
}

export function openRoom({ id, keys, title, name, run }: NewRoom, world: RoomWorld): Room {
  const owner = name || run?.name || "";
  const usualTitle = run ? `Beat ${owner}'s run` : owner ? `${owner}'s class` : "Our class";
  const head: Head = {
    id,
    kind: run ? "friends" : "class",
    title: title || clip(usualTitle, ROOM_LIMITS.titleLength),
    owner,
    ownerKey: keys.key,
    locked: false,
    hidesResults: false,
    code: null,
  };
  const room = new Room({ version: 0, changedAt: 0, head, members: [], challenges: [] }, world);
  room.saveHead();
  if (run) {
    const member = addMember(room, owner, keys);
    const challenge = addRun(room, run.round);
    const attempt: Attempt = { game: run.report.game, seat: 0, isBorrowed: true };
    const progress = { attempts: [attempt], tries: 0 };
    count(room, { member, challenge, progress, attempt }, run.report);
  }
  return room;
}

/** Gives the room a new short code, and says when that expires. */
export function setCode(room: Room, code: string): number {
  if (room.head.code?.code === code) return room.head.code.expires;
  giveUpCode(room);
  const expires = room.world.now() + ROOM_LIMITS.codeHours * 3_600_000;
  room.head.code = { code, expires };
  room.saveHead();
  return expires;
}

/** Orders the end of all that the room has outside its own storage. */
export function windUp(room: Room): void {
  giveUpCode(room);
  const attempts = room.state.members.flatMap(attemptsOf);
  room.world.storage.post(ordersTo(attempts, () => ({ type: "erase" })));
}

function giveUpCode({ head: { id, code }, world }: Room): void {
  if (code && code.expires > world.now()) world.storage.post([{ code: code.code, room: id }]);
}
