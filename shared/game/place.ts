import type { Random } from "./random.ts";
import { ok, type Result } from "./result.ts";
import type { Round } from "./round.ts";
import type { Bot, Seat, Shapes } from "./rules.ts";
import type { Outcome } from "./schemas.ts";

/** One seat in one round, whether the round is in this process or at a link. */
export interface Place<T extends Shapes> {
  readonly seat: Seat;
  readonly view: T["view"];
  readonly outcome: Outcome | null;
  /** Waits for this seat's turn. False if the round ends first. */
  turn(): Promise<boolean>;
  act(action: T["action"]): Promise<Result<void>>;
  resign(): Promise<void>;
}

/** The only seat of a round in this process. */
export function soloPlace<T extends Shapes>(round: Round<T>): Place<T> {
  const seat = 0;
  return {
    seat,
    get view(): T["view"] {
      return round.view(seat);
    },
    get outcome(): Outcome | null {
      return round.outcome;
    },
    turn: async () => round.outcome === null,
    async act(action: T["action"]): Promise<Result<void>> {
      const taken = round.take({ type: "play", seat, action });
      return taken.ok ? ok(undefined) : taken;
    },
    async resign(): Promise<void> {
      round.take({ type: "resign", seat });
    },
  };
}

export function hasWon({ seat, outcome }: Place<Shapes>): boolean {
  return outcome?.winners.includes(seat) ?? false;
}

/**
 * Lets a bot play the round out. If an action is refused it resigns, since it would only choose
 * the same again, and the refusal is the result.
 */
export async function playOut<T extends Shapes>(
  place: Place<T>,
  choose: Bot<T>["choose"],
  random: Random,
  afterAction?: () => Promise<void> | void,
): Promise<Result<void>> {
  while (await place.turn()) {
    const verdict = await place.act(choose(place.view, random));
    if (!verdict.ok && !place.outcome) {
      await place.resign();
      return verdict;
    }
    await afterAction?.();
  }
  return ok(undefined);
}
