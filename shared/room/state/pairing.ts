import type { Pair } from "./records.ts";

/** A member, or with `null` the house bot that the odd one meets. */
type Entrant = number | null;
type Meeting = [Entrant, Entrant];

/** Only a small group that has met in nearly every way needs a long search, and then in vain. */
const MOST_STEPS = 200_000;

/**
 * Pairs the members for one more round. The bot counts as an opponent like any other, so nobody
 * meets it, or anyone else, a second time while that can be avoided.
 */
export function pairUp(members: readonly number[], earlier: readonly Pair[]): Pair[] {
  const entrants: Entrant[] = members.length % 2 ? [...members, null] : [...members];
  const opponents = new Map(entrants.map((entrant): [Entrant, Entrant[]] => [entrant, []]));
  for (const [one, other] of earlier) {
    opponents.get(one)?.push(other);
    opponents.get(other)?.push(one);
  }
  const timesMet = ([one, other]: Meeting): number =>
    opponents.get(one)?.filter((each) => each === other).length ?? 0;

  const repeatsIn = (round: Meeting[]): number =>
    round.reduce((total, meeting) => total + timesMet(meeting), 0);
  const rounds = roundRobin(entrants).map((round) => ({ round, repeats: repeatsIn(round) }));
  const { round } = rounds.reduce((best, each) => (each.repeats < best.repeats ? each : best));

  const timesOpened = (member: number): number =>
    earlier.filter(([opener]) => opener === member).length;
  return mend(round, (meeting) => timesMet(meeting) === 0).flatMap((meeting): Pair[] => {
    const people = meeting.filter((entrant) => entrant !== null);
    const [opener, other = null] = people.sort((a, b) => timesOpened(a) - timesOpened(b));
    return opener === undefined ? [] : [[opener, other]];
  });
}

/** The rounds in which everyone meets everyone once: the last stands still, and the rest go round. */
function roundRobin(entrants: readonly Entrant[]): Meeting[][] {
  const circle = entrants.slice(0, -1);
  const at = (index: number): Entrant => circle.at(index % circle.length) ?? null;
  return circle.map((_, turn) =>
    Array.from({ length: entrants.length / 2 }, (_, step): Meeting => {
      const other = step === 0 ? (entrants.at(-1) ?? null) : at(turn - step);
      return [at(turn + step), other];
    }),
  );
}

/** People who come and go upset a round robin. This swaps partners to undo the repeats that it can. */
function mend(round: Meeting[], isNew: (meeting: Meeting) => boolean): Meeting[] {
  const entrants = round.flat();
  const partners = new Map<Entrant, Entrant>();
  const link = (one: Entrant, other: Entrant): unknown => partners.set(one, other).set(other, one);
  for (const meeting of round.filter(isNew)) link(...meeting);

  let steps = 0;
  /** Finds `lone` somebody new, whose own partner must then find somebody in turn. */
  function findPartner(lone: Entrant, asked: Entrant[]): boolean {
    steps += entrants.length;
    if (steps > MOST_STEPS) return false;
    const free = entrants.filter((each) => each !== lone && !asked.includes(each));
    const choices = free.filter((each) => isNew([lone, each]));
    const found = [
      ...choices.filter((each) => !partners.has(each)),
      ...choices.filter((each) => partners.has(each)),
    ].find((each) => {
      const left = partners.get(each);
      return left === undefined || findPartner(left, [...asked, lone, each]);
    });
    if (found !== undefined) link(lone, found);
    return found !== undefined;
  }
  for (const entrant of entrants) {
    steps = 0;
    if (!partners.has(entrant)) findPartner(entrant, []);
  }

  const left = entrants.filter((entrant) => !partners.has(entrant));
  for (let index = 0; index < left.length; index += 2) {
    link(left[index] ?? null, left[index + 1] ?? null);
  }
  return [...partners].filter(([one, other]) => entrants.indexOf(one) < entrants.indexOf(other));
}
