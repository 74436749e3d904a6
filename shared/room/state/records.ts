import type { SeatCode } from "../../game/log/entries.ts";
import type { Refused } from "../../game/result.ts";
import type { Seat } from "../../game/rules.ts";
import type { AttemptOrder, FixedRound } from "../attempt.ts";
import type { Challenge, RoomResult, RoomView } from "../view.ts";

// All that a room stores. A change to any of it needs a new format, and a migration. That
// includes a change to a game's set-up, which a challenge's round is.

/** The format of the rows that are written. */
export const ROOM_FORMAT = 1;

export interface Head
  extends Pick<RoomView, "id" | "kind" | "title" | "owner" | "locked" | "hidesResults" | "code"> {
  ownerKey: string;
}

/** What is stored in place of a member's two tokens. */
export interface Keys {
  key: string;
  /** That of their seat in each attempt. */
  seatKey: string;
}

export interface Attempt {
  game: string;
  seat: Seat;
  isReported?: true;
  /** A correction of the rules cut it short, so it is no try. */
  isVoid?: true;
  /** The run that a room of friends was made from. Its game is not the room's. */
  isBorrowed?: true;
}

export type StoredResult = Omit<RoomResult, "member" | "name" | "place" | "tries" | "opponent">;

/** One member's work at one challenge. */
export interface Progress {
  /** Oldest first. */
  attempts: Attempt[];
  tries: number;
  /** The one that counts. */
  result?: StoredResult;
}

/** One row holds all of this, so waking reads a row for each member however much they have played. */
export interface MemberRecord extends Keys {
  id: number;
  name: string;
  code?: SeatCode;
  /** By the challenge's id. */
  progress: Partial<Record<string, Progress>>;
}

export type Pair = [opener: number, other: number | null];

export interface ChallengeRecord
  extends Omit<Challenge, "status" | "playing" | "results" | "hasGhosts"> {
  /** Its place among the room's challenges, from 1. */
  number: number;
  requestId?: string;
  closedAt?: number;
}

export interface RoomState {
  version: number;
  changedAt: number;
  head: Head;
  /** In the order of joining. */
  members: MemberRecord[];
  /** Oldest first. */
  challenges: ChallengeRecord[];
}

/** What is too large to keep in memory. A round is a challenge's, and the rest are a member's. */
export interface Files {
  round: FixedRound;
  route: string;
  code: string;
}

export type FileName<Kind extends keyof Files> = [kind: Kind, challenge: string, member?: number];

/** What a room has yet to tell a game, or the object of a short code that it has given up. */
export type Order = { game: string; order: AttemptOrder } | { code: string; room: string };

export type RecordName = "head" | `member/${number}` | `challenge/${string}`;

/** Where a room keeps things. All that one request writes is stored together, or not at all. */
export interface RoomStorage {
  save(name: RecordName, record: object, stamp: Pick<RoomState, "version" | "changedAt">): void;
  drop(name: RecordName): void;
  readFile<Kind extends keyof Files>(name: FileName<Kind>): Files[Kind] | undefined;
  saveFile<Kind extends keyof Files>(name: FileName<Kind>, file: Files[Kind]): void;
  dropFile(name: FileName<keyof Files>): void;
  post(orders: Order[]): void;
  /** The refusal, once the room is as large as it may be. */
  checkSpace(): Refused | undefined;
}
