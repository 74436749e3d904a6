import { DurableObject } from "cloudflare:workers";
import type { CodeReply } from "#shared/api/replies.ts";
import {
  type ChallengeRequest,
  type HandInRequest,
  type OwnerAction,
  type RoomJoinRequest,
  roomHello,
  type ScoreRequest,
} from "#shared/api/room-requests.ts";
import { newCode } from "#shared/api/secret.ts";
import { parse } from "#shared/game/parse.ts";
import { ok, type Result } from "#shared/game/result.ts";
import type { AttemptOrder, AttemptSetup, RoundReport } from "#shared/room/attempt.ts";
import { ghostsOf } from "#shared/room/show/ghosts.ts";
import { Views } from "#shared/room/show/views.ts";
import {
  attemptsIn,
  missedOrders,
  type PlannedAttempt,
  planAttempt,
  takeReport,
} from "#shared/room/state/attempts.ts";
import { setChallenge } from "#shared/room/state/challenges.ts";
import { handIn, type MemberRange, readHandIns, takeScore } from "#shared/room/state/hand-ins.ts";
import { type NewRoom, setCode } from "#shared/room/state/lifetime.ts";
import { issueCode, join } from "#shared/room/state/members.ts";
import { act } from "#shared/room/state/owner.ts";
import type { ChallengeRecord, Keys, MemberRecord } from "#shared/room/state/records.ts";
import type { Caller, Room } from "#shared/room/state/room.ts";
import type { GhostRace, HandInPage, RoomDoor, RoomView } from "#shared/room/view.ts";
import { asJson, type Json } from "../json.ts";
import { refusalForCrash } from "../refusals.ts";
import { errorResponse } from "../responses.ts";
import { checkUpgrade, NORMAL_CLOSURE, readSocketJson } from "../sockets.ts";
import { keyOf, keyOfCode, seatTokenOf } from "../tokens.ts";
import { csvOf, type Spreadsheet } from "./csv.ts";
import { Gate } from "./gate.ts";
import type { RoomEnv } from "./outbox.ts";
import { RoomSockets } from "./sockets.ts";
import { RoomStore } from "./store.ts";

type Token = string | undefined;
type Work<Who, Value> = (room: Room, who: Who) => Result<Value>;

/** Takes one room's requests. Like a game's, each is handled synchronously. */
export class RoomObject extends DurableObject<RoomEnv> {
  private readonly gate = new Gate();
  private readonly sockets: RoomSockets = new RoomSockets(this.ctx, (work) =>
    this.store.withRoom(work),
  );
  private readonly store = new RoomStore(this.ctx, this.env, this.sockets);

  create(token: string, request: Omit<NewRoom, "keys">): Result<Json<RoomView>> {
    this.store.create({ ...request, keys: keysOf(token) });
    return this.asOwner(token, viewOf);
  }

  door(): Result<RoomDoor> {
    return this.store.withRoom(
      ({ head: { id, title } }) => this.gate.charge("door") ?? ok({ id, title }),
    );
  }

  /** `null` when the room is still at the version `since`. */
  read(token: string, since?: number): Result<Json<RoomView> | null> {
    return this.asAnyone<Json<RoomView> | null>(token, (room, caller) =>
      since === room.state.version ? ok(null) : viewOf(room, caller),
    );
  }

  join(token: string, { name, code }: RoomJoinRequest): Result<Json<RoomView>> {
    return this.store.withRoom((room) => {
      const codeKey = code === undefined ? undefined : keyOfCode(code);
      const joined =
        this.gate.charge("joins") ?? join(room, { keys: keysOf(token), name, codeKey });
      return joined.ok ? viewOf(room, { isOwner: false, member: joined.value }) : joined;
    });
  }

  act(token: Token, action: OwnerAction): Result<Json<RoomView>> {
    return this.asOwner(token, (room, caller) => {
      const acted = act(room, action);
      return acted.ok ? viewOf(room, caller) : acted;
    });
  }

  /** The Worker then claims the code, or comes back with another. */
  setCode(token: Token, code: string): Result<CodeReply> {
    return this.asOwner(token, (room) => ok({ code, expires: setCode(room, code) }));
  }

  /** Its latest short code. An older one may still lead here for a moment, and must not. */
  latestCode(): string | undefined {
    const found = this.store.withRoom(({ head }) => ok(head.code?.code));
    return found.ok ? found.value : undefined;
  }

  issueCode(token: Token, member: number): Result<CodeReply> {
    return this.asOwner(token, (room) => {
      const code = newCode();
      const expires = issueCode(room, member, keyOfCode(code));
      return expires.ok ? ok({ code, expires: expires.value }) : expires;
    });
  }

  destroy(token: Token): Result<void> {
    return this.asOwner(token, (room) => ok(this.store.destroy(room)));
  }

  isOwner(token: string): boolean {
    return this.asOwner(token, () => ok(true)).ok;
  }

  csv(token: Token): Result<Spreadsheet> {
    return this.asOwner(token, (room) => ok(csvOf(room)));
  }

  setChallenge(token: Token, request: ChallengeRequest): Result<{ id: string }> {
    return this.asOwner(token, (room) => {
      const set = setChallenge(room, request);
      return set.ok ? ok({ id: set.value.id }) : set;
    });
  }

  planAttempt(token: Token, id: string, over?: string): Result<Json<PlannedAttempt>> {
    return this.asMember(
      token,
      atChallenge(id, (room, member, challenge) =>
        asJson(planAttempt(room, member, challenge, over)),
      ),
    );
  }

  /** For a game that has just been made, perhaps after its room was deleted. */
  missedOrders(setup: Pick<AttemptSetup, "id" | "people">): AttemptOrder[] {
    const orders = this.store.withRoom((room) => ok(missedOrders(room, setup)));
    return orders.ok ? orders.value : [{ type: "erase" }];
  }

  report(report: RoundReport): void {
    this.store.withRoom((room) => ok(takeReport(room, report)));
  }

  holds(game: string): boolean {
    const found = this.store.withRoom((room) => ok(attemptsIn(room, game)));
    return found.ok && found.value.length > 0;
  }

  ghosts(token: Token, id: string): Result<Json<GhostRace>> {
    return asJson(this.asAnyone(token, atChallenge(id, ghostsOf)));
  }

  handIn(token: Token, id: string, request: HandInRequest): Result<{ at: number }> {
    return this.asMember(
      token,
      atChallenge(
        id,
        (room, member, challenge) =>
          this.gate.charge("handIns", member) ?? handIn(room, member, challenge, request),
      ),
    );
  }

  handIns(token: Token, id: string, range: MemberRange): Result<Json<HandInPage>> {
    return this.asAnyone(
      token,
      atChallenge(id, (room, caller, challenge) =>
        asJson(readHandIns(room, caller, challenge, range)),
      ),
    );
  }

  score(token: Token, id: string, request: ScoreRequest): Result<void> {
    return this.asOwner(
      token,
      atChallenge(id, (room, _, challenge) => takeScore(room, challenge, request)),
    );
  }

  override alarm(call?: AlarmInvocationInfo): Promise<void> {
    return this.store.answerAlarm(call);
  }

  override fetch(request: Request): Response {
    const opened = this.store.withRoom(() => checkUpgrade(request) ?? ok(this.sockets.admit()));
    return opened.ok
      ? new Response(null, { status: 101, webSocket: opened.value })
      : errorResponse(opened.error);
  }

  /** A socket says nothing but hello, so one whose message is refused is of no more use. */
  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    try {
      const greeted = this.hear(socket, data);
      if (!greeted.ok) this.sockets.end(socket, greeted.error);
    } catch (crash) {
      this.sockets.end(socket, refusalForCrash("room socket message", crash));
    }
  }

  override webSocketClose(socket: WebSocket): void {
    // A hibernating socket does not answer a close by itself.
    socket.close(NORMAL_CLOSURE);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  private hear(socket: WebSocket, data: string | ArrayBuffer): Result<void> {
    const json = readSocketJson(data);
    const hello = json.ok ? parse(roomHello, json.value) : json;
    if (!hello.ok) return hello;
    const { token } = hello.value;
    return this.asAnyone(token, (room, caller) =>
      ok(this.sockets.greet(socket, room, caller, keyOf(token))),
    );
  }

  private asAnyone<Value>(token: Token, work: Work<Caller, Value>): Result<Value> {
    return this.as((room) => this.gate.anyone(room, token), work);
  }

  private asOwner<Value>(token: Token, work: Work<Caller, Value>): Result<Value> {
    return this.as((room) => this.gate.owner(room, token), work);
  }

  private asMember<Value>(token: Token, work: Work<MemberRecord, Value>): Result<Value> {
    return this.as((room) => this.gate.member(room, token), work);
  }

  private as<Who, Value>(
    admit: (room: Room) => Result<Who>,
    work: Work<Who, Value>,
  ): Result<Value> {
    return this.store.withRoom((room) => {
      const who = admit(room);
      return who.ok ? work(room, who.value) : who;
    });
  }
}

function atChallenge<Who, Value>(
  id: string,
  work: (room: Room, who: Who, challenge: ChallengeRecord) => Result<Value>,
): Work<Who, Value> {
  return (room, who) => {
    const found = room.findChallenge(id);
    return found.ok ? work(room, who, found.value) : found;
  };
}

function keysOf(token: string): Keys {
  return { key: keyOf(token), seatKey: keyOf(seatTokenOf(token)) };
}

function viewOf(room: Room, caller: Caller): Result<Json<RoomView>> {
  return asJson(ok(new Views(room).view(caller)));
}
