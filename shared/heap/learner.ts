import type { Random } from "../game/random.ts";
import { type Heap, MIN_TAKE, mostToTake } from "./view.ts";

/** There is a hat for each heap up to this size. */
export const LARGEST_HEAP = 40;
export const TRAINING_ROUNDS = 20_000;

const FIRST_BEADS = 3;
/** So that a hat can change its mind: past this, a win thins out the other kinds instead. */
export const MOST_BEADS = 40;

/** A bead that was drawn in a round. */
export interface Draw {
  remaining: number;
  count: number;
}

/**
 * The classroom's matchbox machine. Each heap has a hat of numbered beads, and a move is a bead
 * drawn by chance. A winner's beads get twins, and a loser's are thrown away. It is told nothing else.
 */
export class Learner {
  /** `hats[remaining - 1][count - 1]` is how many beads say "take count". */
  readonly hats: number[][];
  rounds = 0;

  constructor(readonly largest: Heap) {
    this.hats = Array.from({ length: largest.remaining }, (_, index) =>
      Array<number>(mostToTake({ ...largest, remaining: index + 1 })).fill(FIRST_BEADS),
    );
  }

  draw(remaining: number, random: Random): number {
    const hat = this.hatFor(remaining);
    let bead = random.below(hat.reduce((total, beads) => total + beads));
    let index = 0;
    for (; bead >= (hat[index] ?? 1); index++) bead -= hat[index] ?? 1;
    return MIN_TAKE + index;
  }

  /** The take with the most beads; among equals, the smallest. */
  favourite(remaining: number): number {
    const hat = this.hatFor(remaining);
    return MIN_TAKE + hat.indexOf(Math.max(...hat));
  }

  learn(draws: readonly Draw[], hasWon: boolean): void {
    for (const { remaining, count } of draws) {
      const hat = this.hatFor(remaining);
      const change = (index: number, by: number): void => {
        // The last bead of a kind stays, so that no move is ruled out for good.
        hat[index] = Math.min(Math.max((hat[index] ?? 0) + by, 1), MOST_BEADS);
      };
      const isFull = hat[count - 1] === MOST_BEADS;
      if (hasWon && isFull) for (const index of hat.keys()) change(index, -1);
      change(count - 1, hasWon ? 1 : -1);
    }
  }

  /** Plays both sides of a round, from a heap of any size, so that every hat gets its turn. */
  practise(random: Random): void {
    const sides: [Draw[], Draw[]] = [[], []];
    for (let remaining = 1 + random.below(this.hats.length); remaining > 0; sides.reverse()) {
      const count = this.draw(remaining, random);
      sides[0].push({ remaining, count });
      remaining -= count;
    }
    const [other, tookLast] = sides;
    this.learn(tookLast, this.largest.lastWins);
    this.learn(other, !this.largest.lastWins);
    this.rounds++;
  }

  private hatFor(remaining: number): number[] {
    const hat = this.hats[remaining - 1];
    if (!hat) throw new RangeError(`There is no hat for ${remaining}`);
    return hat;
  }
}
