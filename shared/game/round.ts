import { LIMITS } from "../limits.ts";
import { pick, type Random, randomStream } from "./random.ts";
import { ok, type Refused, type Result, refuse, unwrap } from "./result.ts";
import type { Bot, Lineup, Rules, Seat, Shapes, Told, Viewer } from "./rules.ts";
import type { Outcome, SeatEvent } from "./schemas.ts";
import { NOT_YOUR_TURN, nextSeat, seatsWhere } from "./turns.ts";

/** With its steps, all that decides a round. */
export interface RoundSetup<T extends Shapes> {
  options: T["options"];
  lineup: Lineup;
  seed: string;
}

/** One thing that a seat did in a round. */
export type Step<T extends Shapes> =
  | { type: "play"; seat: Seat; action: T["action"] }
  | { type: "pass"; seat: Seat }
  | { type: "resign"; seat: Seat };

export interface RoundState<T extends Shapes> {
  readonly seed: string;
  readonly opener: Seat;
  readonly playing: boolean[];
  readonly position: T["state"];
  steps: number;
}

export type RoundEvents<T extends Shapes> = Told<T["event"] | SeatEvent>[];

export const ROUND_OVER: Refused = refuse(
  "round_over",
  "This round is over. Restart to play again.",
);

export const RESTARTED: Outcome = { winners: [], reason: "restarted" };
export const TOO_LONG: Outcome = { winners: [], reason: "too_long" };

/** One play of some rules, from set-up to outcome. */
export class Round<T extends Shapes> {
  constructor(
    private readonly rules: Rules<T>,
    readonly state: RoundState<T>,
  ) {}

  static begin<T extends Shapes>(rules: Rules<T>, setup: RoundSetup<T>): Round<T> {
    const { options, lineup, seed } = setup;
    const playing = lineup.map((kind) => kind !== null);
    const chosen =
      options.first === "random"
        ? pick(randomStream(seed, "opener"), seatsWhere(playing, Boolean))
        : options.first;
    const opener = playing[chosen] ? chosen : nextSeat(chosen, playing);
    const position = rules.setup(options, lineup, opener, randomStream(seed, "setup"));
    return new Round(rules, { seed, opener, playing, position, steps: 0 });
  }

  get toMove(): Seat[] {
    return this.rules.toMove(this.state.position);
  }

  get outcome(): Outcome | null {
    return this.rules.outcome(this.state.position);
  }

  /** Whoever runs the round ends it here, with `TOO_LONG`. */
  get isTooLong(): boolean {
    return this.state.steps >= LIMITS.actionsPerRound;
  }

  view(viewer: Viewer): T["view"] {
    return this.rules.view(this.state.position, viewer);
  }

  reveal(): T["reveal"] {
    return this.rules.reveal(this.state.position);
  }

  /** What `bot` would do in `seat`. Its numbers are its own, so a replay needs no bot. */
  consult(bot: Bot<T>, seat: Seat): T["action"] {
    return bot.choose(this.view(seat), this.random(`bot/${seat}`));
  }

  take(step: Step<T>): Result<RoundEvents<T>> {
    if (this.outcome) return ROUND_OVER;
    if (!this.state.playing[step.seat]) {
      return refuse("not_playing", "You are not in this round. You can play the next one.");
    }
    if (step.type !== "resign" && !this.toMove.includes(step.seat)) {
      return NOT_YOUR_TURN;
    }
    const result = this.carryOut(step);
    if (result.ok) this.state.steps++;
    return result;
  }

  /** Takes steps that were accepted before. */
  retake(steps: Iterable<Step<T>>): this {
    for (const step of steps) unwrap(this.take(step));
    return this;
  }

  private carryOut(step: Step<T>): Result<RoundEvents<T>> {
    const { position, playing } = this.state;
    const { seat } = step;
    switch (step.type) {
      case "play":
        return this.rules.apply(position, seat, step.action, this.random("rules"));
      case "pass":
        return ok([
          { to: "all", event: { type: "passed", seat } },
          ...this.rules.pass(position, seat),
        ]);
      case "resign":
        playing[seat] = false;
        return ok([
          { to: "all", event: { type: "resigned", seat } },
          ...this.rules.leave(position, seat),
        ]);
    }
  }

  private random(purpose: string): Random {
    return randomStream(this.state.seed, `${purpose}/${this.state.steps}`);
  }
}
