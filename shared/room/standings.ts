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
