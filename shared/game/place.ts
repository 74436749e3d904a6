import type { Random } from "./random.ts";
import { ok, type Result } from "./result.ts";
import type { Round, Step } from "./round.ts";
import type { Bot, Plan, Seat, Shapes } from "./rules.ts";
import type { Outcome } from "./schemas.ts";
import { NOT_YOUR_TURN } from "./turns.ts";

/** One seat in one round, whether the round is in this process or at a link. */
export interface Place<T extends Shapes> {
  readonly seat: Seat;
  readonly view: T["view"];
  readonly outcome: Outcome | null;
  /** The round is over, or this seat is out of it. */
  readonly isOver: boolean;
  /** Settles when it is over, where others can end it while this seat is thinking. */
  readonly ended?: Promise<void>;
  /** Waits for this seat's turn. False if it is over first. */
  turn(): Promise<boolean>;
  act(action: T["action"]): Promise<Result<void>>;
  resign(): Promise<void>;
  /** `listener` gets the view after each thing that happens, until the place is over. */
  follow(listener: (view: T["view"]) => void): void;
}

/** The first seat of a round in this process. The `rivals`, in the seats after it, reply at once. */
export function localPlace<T extends Shapes>(
  round: Round<T>,
  rivals: readonly Bot<T>[] = [],
): Place<T> {
  const seat = 0;
  const listeners: ((view: T["view"]) => void)[] = [];
  const isOver = (): boolean => round.outcome !== null || !round.state.playing[seat];

  function take(step: Step<T>): Result<void> {
    const taken = round.take(step);
    if (!taken.ok) return taken;
    for (const listener of listeners) listener(round.view(seat));
    return ok(undefined);
  }

  function letRivalsReply(): void {
    while (rivals.length > 0 && !isOver()) {
      const mover = round.botToMove((each) => each !== seat) ?? seat;
      const rival = rivals[mover - 1];
      if (!rival) return;
      if (!take(round.consult(rival, mover)).ok)
        take({ type: "pass", seat: mover, cause: "forfeited" });
    }
  }

  return {
    seat,
    get view(): T["view"] {
      return round.view(seat);
    },
    get outcome(): Outcome | null {
      return round.outcome;
    },
    get isOver(): boolean {
      return isOver();
    },
    turn: async () => !isOver(),
    async act(action: T["action"]): Promise<Result<void>> {
      const verdict = take({ type: "play", seat, action });
      letRivalsReply();
      return verdict;
    },
    resign: async () => void take({ type: "resign", seat }),
    follow: (listener) => void listeners.push(listener),
  };
}

export function hasWon({ seat, outcome }: Pick<Place<Shapes>, "seat" | "outcome">): boolean {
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
  const plan: Plan = {};
  while (await place.turn()) {
    const verdict = await place.act(choose(place.view, random, plan));
    // A clock may end the turn while the action is on its way.
    if (!verdict.ok && !place.isOver && verdict.error.code !== NOT_YOUR_TURN.error.code) {
      await place.resign();
      return verdict;
    }
    await afterAction?.();
  }
  return ok(undefined);
}
