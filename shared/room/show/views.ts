import { dungeon } from "../../dungeon/definition.ts";
import { opponentOf } from "../challenge.ts";
import { placed } from "../standings.ts";
import type { ChallengeRecord, MemberRecord } from "../state/records.ts";
import type { Caller, News, Room } from "../state/room.ts";
import type { Challenge, Member, RoomResult, RoomUpdate, RoomView } from "../view.ts";

/** A challenge as the owner sees it. */
type Whole = Omit<Challenge, "hasGhosts"> & { isRace: boolean };

/** Stands for an opponent who is no longer in the room. */
const REMOVED_NAME = "a former member";

const named = ({ id, name }: MemberRecord): Member => ({ id, name });

/** What each caller may know of a room as it is now. Each challenge is ranked once for them all. */
export class Views {
  private readonly members: Map<number | null, MemberRecord>;
  private readonly wholes = new Map<ChallengeRecord, Whole>();

  constructor(private readonly room: Room) {
    this.members = new Map(room.state.members.map((member) => [member.id, member]));
  }

  view(caller: Caller): RoomView {
    const { members, challenges } = this.room.state;
    return {
      ...this.head(caller),
      members: members.map(named),
      challenges: challenges.map((challenge) => this.challenge(caller, challenge)),
    };
  }

  update(caller: Caller, news: News): RoomUpdate {
    const changed = [...news.members];
    return {
      ...this.head(caller),
      members: changed.flatMap((id) => this.members.get(id) ?? []).map(named),
      removed: changed.filter((id) => !this.members.has(id)),
      challenges: this.room.state.challenges.flatMap((record): RoomUpdate["challenges"] => {
        const about = news.challenges.get(record.id);
        if (!about) return [];
        if (about === "everyone") return [this.challenge(caller, record)];
        const challenge = this.challenge(caller, record, (member) => about.has(member));
        return [{ ...challenge, about: [...about] }];
      }),
    };
  }

  challenge(
    { isOwner, member: you }: Caller,
    record: ChallengeRecord,
    isWanted = (_member: number): boolean => true,
  ): Challenge {
    const { isRace, playing, results, ...frame } = this.whole(record);
    const seesOthers = isOwner || !this.room.head.hidesResults;
    const seesPlay = isOwner || (seesOthers && !this.room.isSealed(record));
    const shown = results
      .filter(({ member }) => isWanted(member))
      .flatMap((result): RoomResult[] => {
        if (isOwner) return [result];
        // With the seed, a bot could be fitted to the maps that it will meet.
        const score = result.score && { ...result.score, seed: undefined };
        if (result.member === you?.id)
          return [{ ...result, score, place: seesOthers ? result.place : null }];
        if (!seesOthers) return [];
        // A note may quote its bot's code.
        return [
          {
            ...result,
            score: score && { ...score, note: undefined },
            game: seesPlay ? result.game : undefined,
          },
        ];
      });
    const hasGhosts = isRace && seesPlay;
    return { ...frame, playing: playing.filter(isWanted), results: shown, hasGhosts };
  }

  private head({ isOwner, member }: Caller): Omit<RoomView, "members" | "challenges"> {
    const { state, head, expiry } = this.room;
    const { id, title, kind, owner, locked, hidesResults, code } = head;
    return {
      id,
      title,
      kind,
      version: state.version,
      owner,
      isOwner,
      you: member?.id ?? null,
      locked,
      hidesResults,
      code: isOwner ? code : null,
      expires: Number.isFinite(expiry) ? expiry : null,
    };
  }

  private whole(record: ChallengeRecord): Whole {
    const whole = this.wholes.get(record) ?? this.makeWhole(record);
    this.wholes.set(record, whole);
    return whole;
  }

  private makeWhole(record: ChallengeRecord): Whole {
    const { id, kind, title, rules, options, against, counts, lesson, pairs } = record;
    const { clock, closedAt } = record;
    const { members } = this.room.state;
    const isOpen = closedAt === undefined;
    const playing = members.filter(({ progress }) => {
      const latest = progress[id]?.attempts.at(-1);
      return isOpen && latest && !latest.isReported;
    });
    const results = placed(
      kind,
      members.flatMap((member) => this.resultOf(member, record) ?? []),
    );
    return {
      id,
      kind,
      title,
      status: isOpen ? "open" : "closed",
      rules,
      options,
      against,
      clock,
      counts,
      lesson,
      pairs: pairs?.filter((pair) => pair.some((member) => this.members.has(member))),
      playing: playing.map((member) => member.id),
      results,
      isRace: kind === "game" ? rules === dungeon.id : results.some(({ score }) => score),
    };
  }

  private resultOf(member: MemberRecord, record: ChallengeRecord): RoomResult | undefined {
    const { result, tries = 0 } = member.progress[record.id] ?? {};
    if (!result) return undefined;
    const other = opponentOf(record, member.id);
    const opponent =
      other === null
        ? record.against?.[0]
        : other && (this.members.get(other)?.name ?? REMOVED_NAME);
    const own = { member: member.id, name: member.name, place: null, ...result, tries };
    return opponent ? { ...own, opponent } : own;
  }
}
