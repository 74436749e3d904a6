import { ok, type Result, refuse } from "../../game/result.ts";
import type { SeedAndTime } from "../../game/world.ts";
import { quote } from "../../text.ts";
import type { FixedRound } from "../attempt.ts";
import type {
  Attempt,
  ChallengeRecord,
  Head,
  MemberRecord,
  Progress,
  RecordName,
  RoomState,
  RoomStorage,
} from "./records.ts";

/** Whoever has shown a token. The owner of a room of friends is a member too. */
export interface Caller {
  isOwner: boolean;
  member?: MemberRecord;
}

/** What has changed since those who are listening were last told. */
export class News {
  readonly members = new Set<number>();
  /** For each challenge, whose work at it has changed. */
  readonly challenges = new Map<string, Set<number> | "everyone">();

  ofWork(challenge: string, member: number): void {
    const about = this.challenges.get(challenge) ?? new Set();
    if (about !== "everyone") this.challenges.set(challenge, about.add(member));
  }
}

export interface RoomWorld extends SeedAndTime {
  storage: RoomStorage;
  /** For how long after its last change the room is kept. */
  keepMs: number;
  /** Called at each change, which adds to what it gives. */
  news(): News;
}

/** A room's state, with the ways to look things up in it and to store what has changed. */
export class Room {
  constructor(
    readonly state: RoomState,
    readonly world: RoomWorld,
  ) {}

  get head(): Head {
    return this.state.head;
  }

  get expiry(): number {
    return Math.ceil(this.state.changedAt + this.world.keepMs);
  }

  callerWith(key: string): Caller | undefined {
    const member = this.state.members.find((each) => each.key === key);
    const isOwner = key === this.head.ownerKey;
    return member || isOwner ? { isOwner, member } : undefined;
  }

  member(id: number | null | undefined): MemberRecord | undefined {
    return this.state.members.find((each) => each.id === id);
  }

  findMember(id: number): Result<MemberRecord> {
    const member = this.member(id);
    if (member) return ok(member);
    return refuse("no_such_member", `This room has no member ${id}. They may have been removed.`);
  }

  findChallenge(id: string): Result<ChallengeRecord> {
    const challenge = this.state.challenges.find((each) => each.id === id);
    if (challenge) return ok(challenge);
    return refuse("no_such_challenge", `This room has no challenge ${quote(id)}.`);
  }

  /** For a challenge that is played on the server. */
  roundOf({ id }: ChallengeRecord): FixedRound {
    const round = this.world.storage.readFile(["round", id]);
    if (!round) throw new Error("A challenge has lost its round");
    return round;
  }

  /** A class's attempts give nothing away while anybody may still play. */
  isSealed({ closedAt }: ChallengeRecord): boolean {
    return this.head.kind === "class" && closedAt === undefined;
  }

  saveHead(): void {
    this.save("head", this.head);
  }

  saveMember(member: MemberRecord): void {
    this.save(`member/${member.id}`, member).members.add(member.id);
  }

  saveProgress(member: MemberRecord, { id }: ChallengeRecord, progress: Progress): void {
    member.progress[id] = progress;
    this.save(`member/${member.id}`, member).ofWork(id, member.id);
  }

  saveChallenge(challenge: ChallengeRecord): void {
    this.save(`challenge/${challenge.id}`, challenge).challenges.set(challenge.id, "everyone");
  }

  /** Each row carries the version and the time, so that they need no row of their own. */
  private save(name: RecordName, record: object): News {
    this.state.version++;
    this.state.changedAt = this.world.now();
    this.world.storage.save(name, record, this.state);
    return this.world.news();
  }
}

export function progressOf({ progress }: MemberRecord, { id }: ChallengeRecord): Progress {
  return progress[id] ?? { attempts: [], tries: 0 };
}

export function attemptsOf({ progress }: MemberRecord): Attempt[] {
  return Object.values(progress).flatMap((each) => each?.attempts ?? []);
}

export const CHALLENGE_CLOSED = refuse(
  "challenge_closed",
  "This challenge has been closed, so it takes no more attempts or hand-ins.",
);
