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
export class LocalPlace<T extends Shapes> implements Place<T> {
  readonly seat: Seat = 0;
  protected hasResigned = false;
  private readonly listeners: ((view: T["view"]) => void)[] = [];

  /** Each step that is taken is added to `record`, if there is one. */
  constructor(
    readonly round: Round<T>,
    private readonly rivals: readonly Bot<T>[] = [],
    private readonly record?: Step<T>[],
  ) {
    this.letRivalsReply();
  }

  get view(): T["view"] {
    return this.round.view(this.seat);
  }

  get outcome(): Outcome | null {
    return this.round.outcome;
  }

  get isOver(): boolean {
    return !this.isInPlay;
  }

  play(action: T["action"]): Result<void> {
    const verdict = this.take({ type: "play", seat: this.seat, action });
    this.letRivalsReply();
    return verdict;
  }

  async turn(): Promise<boolean> {
    return !this.isOver;
  }

  async act(action: T["action"]): Promise<Result<void>> {
    return this.play(action);
  }

  async resign(): Promise<void> {
    if (this.take({ type: "resign", seat: this.seat }).ok) this.hasResigned = true;
  }

  follow(listener: (view: T["view"]) => void): void {
    this.listeners.push(listener);
  }

  private get isInPlay(): boolean {
    return this.round.outcome === null && this.round.state.playing[this.seat] === true;
  }

  private take(step: Step<T>): Result<void> {
    const taken = this.round.take(step);
    if (!taken.ok) return taken;
    this.record?.push(step);
    for (const listener of this.listeners) listener(this.view);
    return ok(undefined);
  }

  private letRivalsReply(): void {
    const { round, rivals } = this;
    while (rivals.length > 0 && this.isInPlay) {
      const seat = round.botToMove((each) => each !== this.seat) ?? this.seat;
      const rival = rivals[seat - 1];
      if (!rival) return;
      if (!this.take(round.consult(rival, seat)).ok)
        this.take({ type: "pass", seat, cause: "forfeited" });
    }
  }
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
