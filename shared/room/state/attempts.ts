import type { PlayerInfo } from "../../game/log/entries.ts";
import { ok, type Result, refuse } from "../../game/result.ts";
import { RULES_CHANGED } from "../../game/round.ts";
import { defaultName } from "../../game/seats.ts";
import type { AttemptOrder, AttemptSetup, FixedRound, RoundReport } from "../attempt.ts";
import { pairOf, takesCode } from "../challenge.ts";
import { ROOM_LIMITS } from "../limits.ts";
import { compareResults } from "../standings.ts";
import type {
  Attempt,
  ChallengeRecord,
  MemberRecord,
  Order,
  Progress,
  StoredResult,
} from "./records.ts";
import { CHALLENGE_CLOSED, progressOf, type Room } from "./room.ts";

/** An attempt, and whose it is. A pair's game is an attempt of each. */
interface Found {
  member: MemberRecord;
  challenge: ChallengeRecord;
  progress: Progress;
  attempt: Attempt;
}

export interface PlannedAttempt {
  setup: AttemptSetup;
  /** It was begun earlier. If its game turns out to be over, the member may have another. */
  mayBeOver: boolean;
}

/** One order for each game that is the room's own. */
export function ordersTo(
  attempts: readonly Attempt[],
  orderFor: (attempt: Attempt) => AttemptOrder,
): Order[] {
  const own = attempts.filter(({ isBorrowed }) => !isBorrowed);
  const games = new Map(own.map((attempt) => [attempt.game, orderFor(attempt)]));
  return Array.from(games, ([game, order]) => ({ game, order }));
}

export function attemptsIn(room: Room, game: string): Found[] {
  const found: Found[] = [];
  for (const member of room.state.members) {
    for (const challenge of room.state.challenges) {
      const progress = member.progress[challenge.id];
      const attempt = progress?.attempts.find((each) => each.game === game && !each.isBorrowed);
      if (progress && attempt) found.push({ member, challenge, progress, attempt });
    }
  }
  return found;
}

/**
 * Gives the member's unfinished attempt, or stores a new one. `over` is a game that is known to
 * have ended, though its report may not have come.
 */
export function planAttempt(
  room: Room,
  member: MemberRecord,
  challenge: ChallengeRecord,
  over?: string,
): Result<PlannedAttempt> {
  if (takesCode(challenge)) {
    return refuse("wrong_challenge", "This challenge takes code. Hand it in from the workshop.");
  }
  if (challenge.closedAt !== undefined) return CHALLENGE_CLOSED;
  if (challenge.kind === "pairs") return planPair(room, member, challenge);

  const { attempts } = progressOf(member, challenge);
  const latest = attempts.at(-1);
  const unfinished = latest?.isReported || latest?.game === over ? undefined : latest;
  if (!unfinished && attempts.filter(({ isVoid }) => !isVoid).length >= ROOM_LIMITS.tries) {
    return refuse(
      "no_more_tries",
      `You have had all ${ROOM_LIMITS.tries} tries at this challenge.`,
    );
  }
  const round = room.roundOf(challenge);
  const seat = round.seats.findIndex(({ kind }) => kind === "human");
  const game = unfinished?.game ?? newGameId(room);
  if (!unfinished) addAttempt(room, member, challenge, { game, seat });
  const people = [{ seat, name: member.name, key: member.seatKey }];
  return ok({ setup: setupOf(room, challenge, game, round, people), mayBeOver: !!unfinished });
}

function planPair(
  room: Room,
  asker: MemberRecord,
  challenge: ChallengeRecord,
): Result<PlannedAttempt> {
  const pair = pairOf(challenge, asker.id);
  if (!pair) {
    return refuse("not_paired", "You joined after this round was paired. You will be in the next.");
  }
  const { attempts, result } = progressOf(asker, challenge);
  const [begun] = attempts;
  if (result && !begun) {
    return refuse("not_paired", "Your opponent has left the room, so you have won this round.");
  }
  const game = begun?.game ?? newGameId(room);
  const people = pair.flatMap((id, seat) => {
    const member = room.member(id);
    if (member && !begun) addAttempt(room, member, challenge, { game, seat });
    return member ? [{ seat, name: member.name, key: member.seatKey }] : [];
  });
  // The round is stored as the odd one plays it.
  const round = room.roundOf(challenge);
  const seats = round.seats.map(
    (player, seat): PlayerInfo =>
      pair[seat] === null ? player : { kind: "human", name: defaultName(seat) },
  );
  const setup = setupOf(room, challenge, game, { ...round, seats }, people);
  return ok({ setup, mayBeOver: false });
}

/** It begins with a letter, or a spreadsheet would now and then take it for a number. */
function newGameId({ world }: Room): string {
  return `a${world.newSeed().slice(0, 19)}`;
}

function addAttempt(
  room: Room,
  member: MemberRecord,
  challenge: ChallengeRecord,
  attempt: Attempt,
): void {
  const progress = progressOf(member, challenge);
  progress.attempts.push(attempt);
  room.saveProgress(member, challenge, progress);
}

function setupOf(
  room: Room,
  challenge: ChallengeRecord,
  id: string,
  round: FixedRound,
  people: AttemptSetup["people"],
): AttemptSetup {
  const isSealed = room.isSealed(challenge);
  return { id, round, people, attempt: { room: room.head.id, challenge: challenge.id, isSealed } };
}

/** A game ignores the orders that come before it is made. These are those that it may have missed. */
export function missedOrders(
  room: Room,
  { id, people }: Pick<AttemptSetup, "id" | "people">,
): AttemptOrder[] {
  const found = attemptsIn(room, id);
  const [first] = found;
  if (!first) return [{ type: "erase" }];
  const orders = people.flatMap(({ seat, name, key }): AttemptOrder[] => {
    const member = found.find(({ attempt }) => attempt.seat === seat)?.member;
    if (!member) return [{ type: "remove", seat }];
    const missed: AttemptOrder[] = [];
    if (member.name !== name) missed.push({ type: "rename", seat, name: member.name });
    if (member.seatKey !== key) missed.push({ type: "rekey", seat, key: member.seatKey });
    return missed;
  });
  return first.challenge.closedAt === undefined ? orders : [{ type: "close" }, ...orders];
}

/** Takes a report once, if its round ended before the close. */
export function takeReport(room: Room, report: RoundReport): void {
  for (const found of attemptsIn(room, report.game)) {
    const { closedAt = Number.POSITIVE_INFINITY } = found.challenge;
    if (!found.attempt.isReported && report.at <= closedAt) count(room, found, report);
  }
}

export function count(room: Room, found: Found, { game, at, reason, seats }: RoundReport): void {
  const { member, challenge, progress, attempt } = found;
  const own = seats.find(({ seat }) => seat === attempt.seat);
  attempt.isReported = true;
  if (own && reason !== RULES_CHANGED.reason) {
    const { won, moves, gold, route } = own;
    const result: StoredResult = { won, moves, gold, source: "server", at, reason, game };
    progress.tries++;
    if (displaces(found, result)) {
      progress.result = result;
      if (route !== undefined)
        room.world.storage.saveFile(["route", challenge.id, member.id], route);
    }
  } else attempt.isVoid = true;
  room.saveProgress(member, challenge, progress);
}

/** Reports may come in any order, so an earlier attempt's may come after a later one's. */
function displaces({ challenge, progress, attempt }: Found, result: StoredResult): boolean {
  const { attempts, result: held } = progress;
  if (!held) return true;
  const isEarlier =
    attempts.indexOf(attempt) < attempts.findIndex(({ game }) => game === held.game);
  const order = challenge.counts === "best" ? compareResults(result, held) : 0;
  return order === 0 ? isEarlier : order < 0;
}
