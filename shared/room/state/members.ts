import { ok, type Refused, type Result, refuse } from "../../game/result.ts";
import { quote } from "../../text.ts";
import { opponentOf } from "../challenge.ts";
import { ROOM_LIMITS } from "../limits.ts";
import { ordersTo } from "./attempts.ts";
import type { ChallengeRecord, Keys, MemberRecord } from "./records.ts";
import { attemptsOf, progressOf, type Room } from "./room.ts";

/** Somebody at the door, who gives a name or the key of a one-time code. */
export interface Arrival {
  keys: Keys;
  name?: string;
  codeKey?: string;
}

/** Two names are one if only their case, spacing or Unicode form differs. */
function plainName(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .toUpperCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
}

function checkName(room: Room, name: string, asker?: MemberRecord): Refused | undefined {
  const plain = plainName(name);
  const holder = room.state.members.find((each) => plainName(each.name) === plain);
  if (!holder || holder === asker) return undefined;
  const advice = asker
    ? "Choose another."
    : "Add your surname or an initial. If that is you on another device, ask the room's owner to give you your place back.";
  return refuse("name_taken", `Somebody here is already called ${quote(holder.name)}. ${advice}`);
}

export function addMember(room: Room, name: string, keys: Keys): MemberRecord {
  // No version comes twice, so nobody gets the id of a member who was removed.
  const member = { id: room.state.version, name, ...keys, progress: {} };
  room.state.members.push(member);
  room.saveMember(member);
  return member;
}

/** Gives a person the place that they already have, the one that a code is for, or a new one. */
export function join(room: Room, { keys, name = "", codeKey }: Arrival): Result<MemberRecord> {
  const known = room.callerWith(keys.key)?.member;
  if (known) return ok(known);
  if (codeKey !== undefined) return claim(room, keys, codeKey);
  if (room.head.locked) {
    return refuse("room_locked", "This room is locked. Ask its owner to let you in.");
  }
  if (room.state.members.length >= ROOM_LIMITS.members) {
    return refuse("room_full", `This room is full: it holds ${ROOM_LIMITS.members} people.`);
  }
  return checkName(room, name) ?? ok(addMember(room, name, keys));
}

function claim(room: Room, keys: Keys, codeKey: string): Result<MemberRecord> {
  const member = room.state.members.find(
    ({ code }) => code?.key === codeKey && code.expires > room.world.now(),
  );
  if (!member) {
    return refuse(
      "wrong_code",
      "That code is wrong, has been used or has expired. Ask the room's owner for a new one.",
    );
  }
  Object.assign(member, keys, { code: undefined });
  room.saveMember(member);
  const unfinished = attemptsOf(member).filter(({ isReported }) => !isReported);
  room.world.storage.post(
    ordersTo(unfinished, ({ seat }) => ({ type: "rekey", seat, key: keys.seatKey })),
  );
  return ok(member);
}

/** The owner of a room of friends is a member, whose place goes only with the room. */
function findGuest(room: Room, id: number): Result<MemberRecord> {
  const found = room.findMember(id);
  return found.ok && found.value.key === room.head.ownerKey
    ? refuse("malformed", "member: That is the room's owner. Give another member's id.")
    : found;
}

/** Lets one later `join` take this member's place. The answer is when the code expires. */
export function issueCode(room: Room, id: number, key: string): Result<number> {
  const found = findGuest(room, id);
  if (!found.ok) return found;
  const expires = room.world.now() + ROOM_LIMITS.placeCodeMinutes * 60_000;
  found.value.code = { key, expires };
  room.saveMember(found.value);
  return ok(expires);
}

export function rename(room: Room, id: number, name: string): Result<unknown> {
  const found = room.findMember(id);
  if (!found.ok || found.value.name === name) return found;
  const member = found.value;
  const taken = checkName(room, name, member);
  if (taken) return taken;
  member.name = name;
  room.saveMember(member);
  if (member.key === room.head.ownerKey) {
    room.head.owner = name;
    room.saveHead();
  }
  room.world.storage.post(
    ordersTo(attemptsOf(member), ({ seat }) => ({ type: "rename", seat, name })),
  );
  announce(room, member);
  return found;
}

export function remove(room: Room, id: number): Result<unknown> {
  // It may be a second tap.
  if (!room.member(id)) return ok(undefined);
  const found = findGuest(room, id);
  if (!found.ok) return found;
  const member = found.value;
  const { state, world } = room;
  state.members = state.members.filter((each) => each !== member);
  world.storage.drop(`member/${id}`);
  room.saveHead();
  world.news().members.add(id);
  announce(room, member);
  world.storage.post(
    state.challenges.flatMap((challenge) => {
      world.storage.dropFile(["route", challenge.id, id]);
      world.storage.dropFile(["code", challenge.id, id]);
      const opponent = room.member(opponentOf(challenge, id));
      if (opponent) awardIfUnplayed(room, challenge, opponent);
      return ordersTo(progressOf(member, challenge).attempts, ({ seat }) =>
        opponent ? { type: "remove", seat } : { type: "erase" },
      );
    }),
  );
  return found;
}

/** A game that has begun reports the win itself. */
function awardIfUnplayed(room: Room, challenge: ChallengeRecord, winner: MemberRecord): void {
  if (challenge.closedAt !== undefined || progressOf(winner, challenge).attempts.length > 0) return;
  const at = room.world.now();
  room.saveProgress(winner, challenge, {
    attempts: [],
    tries: 0,
    result: { won: true, moves: 0, source: "server", at, reason: "opponent_removed" },
  });
}

/** A member's name is in their own results, and in their opponents'. */
function announce(room: Room, member: MemberRecord): void {
  const news = room.world.news();
  for (const challenge of room.state.challenges) {
    const opponent = opponentOf(challenge, member.id);
    if (member.progress[challenge.id] || opponent !== undefined) {
      news.ofWork(challenge.id, member.id);
    }
    if (opponent) news.ofWork(challenge.id, opponent);
  }
}
