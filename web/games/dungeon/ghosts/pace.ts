import type { Ghost } from "#shared/room/view.ts";

const PACK_SECONDS = 26;
/** However slow the rest are, the winner's run can be followed. */
const LEAST_WINNER_SECONDS = 10;
const STRAGGLER_SECONDS = 6;
/** One who walks this many times as far as the middle finisher is not waited for. */
const STRAGGLING = 3;
/** In moves a second. A very short race is over sooner, since it would crawl. */
const SLOWEST = 2;

/** A part of a race that goes at one speed. */
interface Leg {
  moves: number;
  seconds: number;
}

/** How fast a race goes: the winner's run, then the pack's, then the stragglers' in a hurry. */
export class Pace {
  readonly seconds: number;
  readonly moves: number;
  private readonly legs: Leg[];

  constructor(ghosts: readonly Pick<Ghost, "won" | "route">[]) {
    const lengthsOf = (some: typeof ghosts): number[] =>
      some.map(({ route }) => route.length).sort((a, b) => a - b);
    const all = lengthsOf(ghosts).filter(Boolean);
    const winners = lengthsOf(ghosts.filter(({ won }) => won)).filter(Boolean);
    const judged = winners.length > 0 ? winners : all;
    const [first = 0] = judged;
    const middle = judged[(judged.length - 1) >> 1] ?? 0;
    const pack = all.findLast((length) => length <= middle * STRAGGLING) ?? 0;
    this.moves = all.at(-1) ?? 0;

    const toFirst = Math.max((PACK_SECONDS * first) / (pack || 1), LEAST_WINNER_SECONDS);
    const late = this.moves - pack;
    this.legs = [
      { moves: first, seconds: toFirst },
      { moves: pack - first, seconds: PACK_SECONDS - toFirst },
      { moves: late, seconds: Math.min((late * PACK_SECONDS) / (pack || 1), STRAGGLER_SECONDS) },
    ].map(({ moves, seconds }) => ({ moves, seconds: Math.min(seconds, moves / SLOWEST) }));
    this.seconds = this.legs.reduce((total, { seconds }) => total + seconds, 0);
  }

  /** The moves that have been made by then, the last of them perhaps in part. */
  movesAt(time: number): number {
    if (time >= this.seconds) return this.moves;
    let [left, made] = [time, 0];
    for (const { moves, seconds } of this.legs) {
      if (left < seconds) return made + (moves * left) / seconds;
      left -= seconds;
      made += moves;
    }
    return made;
  }
}
