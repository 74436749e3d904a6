import type { HandInRequest, ScoreRequest } from "../../api/room-requests.ts";
import { ok, type Result, refuse } from "../../game/result.ts";
import { takesCode } from "../challenge.ts";
import { ROOM_LIMITS } from "../limits.ts";
import type { HandIn, HandInPage } from "../view.ts";
import type { ChallengeRecord, MemberRecord } from "./records.ts";
import { type Caller, CHALLENGE_CLOSED, progressOf, type Room } from "./room.ts";

const TAKES_NO_CODE = refuse(
  "wrong_challenge",
  "This challenge is a game to play. Only a lesson, or a challenge for bots, takes code.",
);

export function handIn(
  room: Room,
  member: MemberRecord,
  challenge: ChallengeRecord,
  { language, code, passed = false }: HandInRequest,
): Result<{ at: number }> {
  if (!takesCode(challenge)) return TAKES_NO_CODE;
  if (challenge.closedAt !== undefined) return CHALLENGE_CLOSED;
  const { storage } = room.world;
  const { result: held, tries } = progressOf(member, challenge);
  const won = challenge.kind === "lesson" && (passed || held?.won === true);
  const isRepeat =
    held?.language === language &&
    (held.won || !won) &&
    storage.readFile(["code", challenge.id, member.id]) === code;
  if (isRepeat) return ok({ at: held.at });
  const full = storage.checkSpace();
  if (full) return full;

  // A score names its hand-in by this time, so no two may share one.
  const at = Math.max(room.world.now(), (held?.at ?? 0) + 1);
  storage.saveFile(["code", challenge.id, member.id], code);
  storage.dropFile(["route", challenge.id, member.id]);
  room.saveProgress(member, challenge, {
    attempts: [],
    tries: tries + 1,
    result: { won, moves: null, source: "browser", at, language },
  });
  return ok({ at });
}

/** Members' ids, both ends included. */
export interface MemberRange {
  from?: number;
  to?: number;
}

/** Everyone's for the owner, and for a member their own. */
export function readHandIns(
  room: Room,
  caller: Caller,
  challenge: ChallengeRecord,
  { from = 0, to = Number.POSITIVE_INFINITY }: MemberRange,
): Result<HandInPage> {
  if (!takesCode(challenge)) return TAKES_NO_CODE;
  const handIns: HandIn[] = [];
  let length = 0;
  for (const member of room.state.members) {
    const { id, name } = member;
    const { result } = progressOf(member, challenge);
    const mayRead = caller.isOwner || caller.member === member;
    if (!mayRead || id < from || id > to || !result?.language) continue;
    if (length >= ROOM_LIMITS.handInPageLength) return ok({ handIns, next: id });
    const code = room.world.storage.readFile(["code", challenge.id, id]) ?? "";
    handIns.push({ member: id, name, language: result.language, code, at: result.at });
    length += code.length;
  }
  return ok({ handIns, next: null });
}

/** Bots are often run after the close, so a score is taken then too. */
export function takeScore(
  room: Room,
  challenge: ChallengeRecord,
  { member: id, handedIn, score, race }: ScoreRequest,
): Result<void> {
  if (challenge.kind !== "bot") {
    return refuse("wrong_challenge", "Only a challenge for bots takes scores.");
  }
  const found = room.findMember(id);
  if (!found.ok) return found;
  const member = found.value;
  const progress = progressOf(member, challenge);
  if (progress.result?.at !== handedIn) {
    return refuse("old_hand_in", `That is not the latest bot of ${member.name}. Run theirs again.`);
  }
  dropOtherRuns(room, challenge, score.seed);
  room.world.storage.saveFile(["route", challenge.id, id], race.route);
  room.saveProgress(member, challenge, {
    ...progress,
    result: { ...progress.result, won: race.won, moves: race.moves, score },
  });
  return ok(undefined);
}

/** Bots that met other maps cannot be ranked with these. */
function dropOtherRuns(room: Room, challenge: ChallengeRecord, seed: string): void {
  for (const member of room.state.members) {
    const { result, ...progress } = progressOf(member, challenge);
    if (!result?.score || result.score.seed === seed) continue;
    const unscored = { ...result, won: false, moves: null, score: undefined };
    room.saveProgress(member, challenge, { ...progress, result: unscored });
  }
}
