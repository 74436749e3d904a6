import { ok, type Result } from "../game/result.ts";
import type { Shapes } from "../game/rules.ts";
import type { GhostRace, HandIn, HandInPage, RoomDoor, RoomView } from "../room/view.ts";
import type { Client } from "./client.ts";
import type { CodeReply, Seated } from "./replies.ts";
import type {
  ChallengeRequest,
  HandInRequest,
  NewRoomRequest,
  OwnerAction,
  RoomJoinRequest,
  ScoreRequest,
} from "./room-requests.ts";

export interface EnteredRoom extends RoomView {
  token: string;
  url: string;
}

const roomPath = (id: string): string => `/rooms/${encodeURIComponent(id)}`;
const challengePath = (id: string): string => `/challenges/${encodeURIComponent(id)}`;

export function createRoom(client: Client, request: NewRoomRequest): Promise<Result<EnteredRoom>> {
  return client.call("/rooms", undefined, request);
}

export function findRoom(client: Client, code: string): Promise<Result<{ id: string }>> {
  return client.call(`/codes/${encodeURIComponent(code)}`);
}

export function readDoor(client: Client, id: string): Promise<Result<RoomDoor>> {
  return client.call(roomPath(id));
}

export function joinRoom(
  client: Client,
  id: string,
  request: RoomJoinRequest,
): Promise<Result<EnteredRoom>> {
  return client.call(`${roomPath(id)}/join`, undefined, request);
}

/** The routes of one room, for one token. Like `Client`, it never throws. */
export class RoomClient {
  constructor(
    readonly client: Client,
    readonly id: string,
    readonly token: string,
  ) {}

  read(): Promise<Result<RoomView>> {
    return this.call("");
  }

  /** `null` when the room is still at this version. */
  poll(version: number): Promise<Result<RoomView | null>> {
    return this.call(`?since=${version}`);
  }

  socketUrl(): string {
    return `${this.client.origin.replace(/^http/, "ws")}/api${roomPath(this.id)}/socket`;
  }

  act(action: OwnerAction): Promise<Result<RoomView>> {
    return this.call("/actions", { action });
  }

  /** A new short code for the room. The one before it stops working. */
  renewCode(): Promise<Result<CodeReply>> {
    return this.call("/code", {});
  }

  /** A one-time code that gives a member their place back. */
  codeFor(member: number): Promise<Result<CodeReply>> {
    return this.call(`/members/${member}/code`, {});
  }

  delete(): Promise<Result<unknown>> {
    return this.call("/delete", {});
  }

  setChallenge(request: ChallengeRequest): Promise<Result<{ id: string }>> {
    return this.call("/challenges", request);
  }

  attempt<T extends Shapes>(challenge: string): Promise<Result<Seated<T>>> {
    return this.call(`${challengePath(challenge)}/attempts`, {});
  }

  ghosts(challenge: string): Promise<Result<GhostRace>> {
    return this.call(`${challengePath(challenge)}/ghosts`);
  }

  handIn(challenge: string, request: HandInRequest): Promise<Result<{ at: number }>> {
    return this.call(`${challengePath(challenge)}/hand-ins`, request);
  }

  /** Everyone's for the owner, and for a member their own. */
  async handIns(challenge: string, from = 0): Promise<Result<HandIn[]>> {
    const page = await this.call<HandInPage>(`${challengePath(challenge)}/hand-ins?from=${from}`);
    if (!page.ok) return page;
    const { handIns, next } = page.value;
    const rest = next === null ? ok([]) : await this.handIns(challenge, next);
    return rest.ok ? ok([...handIns, ...rest.value]) : rest;
  }

  /** One member's, without fetching those after it. `null` if they have handed nothing in. */
  async handInOf(challenge: string, member: number): Promise<Result<HandIn | null>> {
    const path = `${challengePath(challenge)}/hand-ins?from=${member}&to=${member}`;
    const page = await this.call<HandInPage>(path);
    return page.ok ? ok(page.value.handIns[0] ?? null) : page;
  }

  score(challenge: string, request: ScoreRequest): Promise<Result<unknown>> {
    return this.call(`${challengePath(challenge)}/scores`, request);
  }

  csv(): Promise<Result<string>> {
    // Reading a response drops the mark by which Excel knows UTF-8.
    const marked = (text: string): string => `\ufeff${text}`;
    return this.client.call(`${roomPath(this.id)}/results.csv`, this.token, undefined, marked);
  }

  private call<Reply>(path: string, body?: object): Promise<Result<Reply>> {
    return this.client.call(roomPath(this.id) + path, this.token, body);
  }
}
