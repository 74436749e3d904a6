import { ok, type Refused, type Result, refuse } from "#shared/game/result.ts";
import { ROOM_SERVER_LIMITS } from "#shared/room/limits.ts";
import type { MemberRecord } from "#shared/room/state/records.ts";
import type { Caller, Room } from "#shared/room/state/room.ts";
import { RateLimiter } from "../rate-limiter.ts";
import { keyOf } from "../tokens.ts";

const NO_ROOM_TOKEN = refuse(
  "no_token",
  'This takes the token of the room\'s owner or of a member: send "Authorization: Bearer <token>".',
);

export const WRONG_ROOM_TOKEN: Refused = refuse(
  "wrong_token",
  "You have no place in this room. You may have been removed, or your place may have moved to another device.",
);

const NOT_OWNER = refuse("not_owner", "Only the room's owner can do this.");

const NOT_A_MEMBER = refuse(
  "not_a_member",
  "A class's owner is not one of its members. To take part, join it from another browser.",
);

const COUNTED: Record<keyof typeof ROOM_SERVER_LIMITS.rates, string> = {
  owner: "the requests of a room's owner",
  member: "a member's requests",
  handIns: "a member's hand-ins",
  joins: "tries to join a room",
  door: "looks at a room without a token",
};

/** Says whose a token is, and whether they may ask this and ask it now. */
export class Gate {
  private readonly limiters = new Map<string, RateLimiter>();

  anyone(room: Room, token: string | undefined): Result<Caller> {
    if (!token) return NO_ROOM_TOKEN;
    const caller = room.callerWith(keyOf(token));
    if (!caller) return WRONG_ROOM_TOKEN;
    return this.charge(caller.isOwner ? "owner" : "member", caller.member) ?? ok(caller);
  }

  owner(room: Room, token: string | undefined): Result<Caller> {
    const caller = this.anyone(room, token);
    return !caller.ok || caller.value.isOwner ? caller : NOT_OWNER;
  }

  member(room: Room, token: string | undefined): Result<MemberRecord> {
    const caller = this.anyone(room, token);
    if (!caller.ok) return caller;
    return caller.value.member ? ok(caller.value.member) : NOT_A_MEMBER;
  }

  /** Counts one more, for a member or for the whole room. The refusal, if that is too many. */
  charge(rate: keyof typeof COUNTED, member?: MemberRecord): Refused | undefined {
    const name = `${rate}/${member?.id}`;
    const limiter =
      this.limiters.get(name) ?? new RateLimiter(COUNTED[rate], ROOM_SERVER_LIMITS.rates[rate]);
    this.limiters.set(name, limiter);
    const refused = limiter.check();
    if (!refused) limiter.spend(1);
    return refused;
  }
}
