export interface TryResult {
  won: boolean;
  moves: number;
  /** Left out while the map is sealed. */
  par?: number;
}

/** The first round of one day's dungeon in this browser. */
export interface Try {
  day: number;
  game: string;
  round: number;
  /** Nothing while it goes on. */
  result?: TryResult;
}

export interface Days {
  /** The latest day's first. */
  tries: Try[];
  /** Every day whose first try was won. */
  wins: number[];
}

/** A streak needs only the wins, so an older try is dropped, and can no longer be finished. */
const TRIES_KEPT = 7;

const DAY = /^\d{1,5}$/;
const TRY = /^(\d+),(\w+),(\d+)(?:,(won|lost),(\d+),(\d*))?$/;

/** A try is a word, such as "20818,GAME,1,won,84,52". A damaged word costs only itself. */
export function parseDays(tries: string[], wins: string[]): Days {
  return { tries: tries.flatMap(parseTry), wins: wins.filter((day) => DAY.test(day)).map(Number) };
}

function parseTry(word: string): Try[] {
  const [, day = "", game = "", round, ending, moves, par] = TRY.exec(word) ?? [];
  if (!DAY.test(day)) return [];
  const result = { won: ending === "won", moves: Number(moves), par: Number(par) || undefined };
  return [{ day: Number(day), game, round: Number(round), result: ending ? result : undefined }];
}

export function makeTry({ day, game, round, result }: Try): string {
  const ending = result ? [result.won ? "won" : "lost", result.moves, result.par] : [];
  return [day, game, round, ...ending].join();
}

export function tryOn({ tries }: Days, day: number): Try | undefined {
  return tries.find((each) => each.day === day);
}

export function isSameRound(one: Try | undefined, { game, round }: Try): boolean {
  return one?.game === game && one.round === round;
}

/** With a round that has been seen, if it is its day's first. A day that is past takes no new try. */
export function withRound(days: Days, seen: Try, today: number): Days {
  const first = tryOn(days, seen.day);
  if (first ? !isSameRound(first, seen) : seen.day < today) return days;
  // A tab that is behind must not undo a result. All that can be added to one is its par.
  const result = first?.result?.par ? first.result : (seen.result ?? first?.result);
  const tries = [{ ...seen, result }, ...days.tries.filter((each) => each !== first)];
  return {
    tries: tries.sort((a, b) => b.day - a.day).slice(0, TRIES_KEPT),
    wins: result?.won ? [...new Set([...days.wins, seen.day])] : days.wins,
  };
}

/** For a try that was taken from its player, who may then begin another. */
export function withoutRound(days: Days, gone: Try): Days {
  return { ...days, tries: days.tries.filter((each) => each.result || !isSameRound(each, gone)) };
}

export interface Streak {
  days: number;
  best: number;
}

/** Days in a row that were won. Today does not break it until it is lost, nor a try from yesterday that goes on. */
export function streakOf(days: Days, today: number): Streak {
  const runs = new Map<number, number>();
  for (const day of days.wins.toSorted((a, b) => a - b))
    runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  let last = today;
  if (!runs.has(last) && !tryOn(days, last)?.result) {
    last--;
    const late = tryOn(days, last);
    if (late && !late.result) last--;
  }
  return { days: runs.get(last) ?? 0, best: Math.max(0, ...runs.values()) };
}
