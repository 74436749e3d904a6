import type { Challenge, Member, RoomResult, RoomView } from "./view.ts";

export function resultOf({ results }: Challenge, member: number | null): RoomResult | undefined {
  return results.find((result) => result.member === member);
}

/** Best first. Those whom `compare` cannot tell apart keep their order, and share a place. */
export function ranked<Each>(
  all: readonly Each[],
  compare: (one: Each, other: Each) => number,
): (Each & { place: number })[] {
  let place = 0;
  return all.toSorted(compare).map((each, index, sorted) => {
    const before = sorted[index - 1];
    if (before === undefined || compare(before, each) !== 0) place = index + 1;
    return { ...each, place };
  });
}

type Comparable = Pick<RoomResult, "won" | "moves" | "gold" | "score">;

/** Bots go by their points. Then winners come first, by fewer moves, and the rest by more gold. */
export function compareResults(one: Comparable, other: Comparable): number {
  return (
    (other.score?.points ?? -1) - (one.score?.points ?? -1) ||
    Number(other.won) - Number(one.won) ||
    (one.won ? (one.moves ?? 0) - (other.moves ?? 0) : (other.gold ?? 0) - (one.gold ?? 0))
  );
}

/** A challenge's results with their places. Of those who share one, the earliest is listed first. */
export function placed(kind: Challenge["kind"], results: readonly RoomResult[]): RoomResult[] {
  const byTime = results.toSorted((one, other) => one.at - other.at || one.member - other.member);
  // Between a pair, a quick win is no better than a slow one.
  return ranked(
    byTime,
    kind === "pairs" ? (one, other) => Number(other.won) - Number(one.won) : compareResults,
  );
}

export function latestPairing({ challenges }: RoomView): Challenge | undefined {
  return challenges.findLast(({ kind }) => kind === "pairs");
}

export interface PairStanding extends Member {
  wins: number;
  played: number;
  place: number;
}

/** The table of all the room's rounds between pairs. */
export function pairStandings({ members, challenges }: RoomView): PairStanding[] {
  const results = challenges.flatMap(({ kind, results }) => (kind === "pairs" ? results : []));
  const records = members.map((member) => {
    const own = results.filter((result) => result.member === member.id);
    return { ...member, wins: own.filter(({ won }) => won).length, played: own.length };
  });
  return ranked(
    records.filter(({ played }) => played > 0),
    (one, other) => other.wins - one.wins,
  );
}
