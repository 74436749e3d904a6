import { LIMITS } from "../limits.ts";
import { counted } from "../text.ts";
import { pick, type Random, randomStream } from "./random.ts";
import {
  NOT_YOUR_TURN,
  ok,
  type Refused,
  type Result,
  ROUND_OVER,
  refuse,
  unwrap,
} from "./result.ts";
import type { Bot, Eyes, Lineup, Plan, Rules, Seat, Shapes, Told } from "./rules.ts";
import type { Outcome, PassCause, TableEvent } from "./schemas.ts";
import { nextSeat, seatsWhere } from "./seats.ts";

/** With its steps, all that decides a round. */
export interface RoundSetup<T extends Shapes> {
  options: T["options"];
  lineup: Lineup;
  seed: string;
}

/** One thing that a seat did in a round. */
export type Step<T extends Shapes = Shapes> =
  /** A bot's `plan` is given when it has changed. */
  | { type: "play"; seat: Seat; action: T["action"]; plan?: Plan }
  | { type: "pass"; seat: Seat; cause: PassCause }
  | { type: "resign"; seat: Seat };

export interface RoundState<T extends Shapes> {
  readonly seed: string;
  readonly opener: Seat;
  readonly lineup: Lineup;
  readonly playing: boolean[];
  /** By seat: its passes since it last played, and its bot's plan. */
  readonly passes: number[];
  readonly plans: Plan[];
  readonly position: T["state"];
  steps: number;
}

export type RoundEvents<T extends Shapes> = Told<T["event"] | TableEvent>[];

export const RESTARTED: Outcome = { winners: [], reason: "restarted" };
export const RULES_CHANGED: Outcome = { winners: [], reason: "rules_changed" };
export const STOPPED: Outcome = { winners: [], reason: "stopped" };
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
    const [passes, plans] = [lineup.map(() => 0), lineup.map(() => ({}))];
    return new Round(rules, { seed, opener, lineup, playing, passes, plans, position, steps: 0 });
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

  /** Whether the rules name the same winners. Those that only the game ends have none. */
  leadsTo({ winners }: Outcome): boolean {
    return String(this.outcome?.winners ?? []) === String(winners);
  }

  view(eyes: Eyes): T["view"] {
    return this.rules.view(this.state.position, eyes);
  }

  turnsTaken(seat: Seat): number {
    return this.rules.turnsTaken(this.state.position, seat);
  }

  /**
   * The bot that is to act now. Where people may move at the same time, a bot acts only while one
   * of them has taken more turns than it has had. So it keeps pace with them, and needs no timer.
   */
  botToMove(
    isBot: (seat: Seat) => boolean,
    missed: (seat: Seat) => number = (): number => 0,
  ): Seat | undefined {
    const { toMove } = this;
    if (!toMove.some(isBot)) return undefined;
    const lead = this.leadOfPeople(isBot) ?? Number.POSITIVE_INFINITY;
    const turnsHad = (seat: Seat): number => this.turnsTaken(seat) + missed(seat);
    return toMove
      .filter((seat) => isBot(seat) && turnsHad(seat) < lead)
      .sort((a, b) => turnsHad(a) - turnsHad(b))[0];
  }

  /** The most turns that a person who may move now has taken, if there is such a person. */
  leadOfPeople(isBot: (seat: Seat) => boolean): number | undefined {
    const turns = this.toMove.flatMap((seat) => (isBot(seat) ? [] : this.turnsTaken(seat)));
    return turns.length ? Math.max(...turns) : undefined;
  }

  reveal(): T["reveal"] {
    return this.rules.reveal(this.state.position);
  }

  /**
   * Lets a house bot act, by way of `take`. If it is refused, or there is no such bot any more,
   * the seat forfeits its turn.
   */
  moveBot(bot: Bot<T> | undefined, seat: Seat, take: (step: Step<T>) => Result<unknown>): void {
    if (bot && take(this.consult(bot, seat)).ok) return;
    unwrap(take({ type: "pass", seat, cause: "forfeited" }));
  }

  /** What `bot` would do in `seat`. Its numbers are its own, so a replay needs no bot. */
  consult(bot: Bot<T>, seat: Seat): Extract<Step<T>, { type: "play" }> {
    const former = this.state.plans[seat];
    const plan = { ...former };
    const action = bot.choose(this.view(seat), this.random(`bot/${seat}`), plan);
    const isSame = JSON.stringify(plan) === JSON.stringify(former);
    return { type: "play", seat, action, ...(!isSame && { plan }) };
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
    switch (step.type) {
      case "play":
        return this.play(step);
      case "pass":
        return ok(this.pass(step.seat, step.cause));
      case "resign":
        return ok(this.resign(step.seat));
    }
  }

  private play({ seat, action, plan }: Extract<Step<T>, { type: "play" }>): Result<RoundEvents<T>> {
    const { position, playing, passes, plans } = this.state;
    const applied = this.rules.apply(position, seat, action, this.random("rules"));
    if (!applied.ok) return applied;
    passes[seat] = 0;
    if (plan) plans[seat] = plan;
    const events: RoundEvents<T> = applied.value;
    for (const [each, isPlaying] of playing.entries()) {
      if (!isPlaying || !this.rules.isOut?.(position, each)) continue;
      playing[each] = false;
      events.push({ to: "all", event: { type: "eliminated", seat: each } });
    }
    return ok(events);
  }

  private pass(seat: Seat, cause: PassCause): RoundEvents<T> {
    const { position, passes } = this.state;
    const count = (passes[seat] ?? 0) + 1;
    passes[seat] = count;
    return [
      { to: "all", event: { type: "passed", seat } },
      ...(count < LIMITS.passes ? this.rules.pass(position, seat, cause) : this.resign(seat)),
    ];
  }

  private resign(seat: Seat): RoundEvents<T> {
    this.state.playing[seat] = false;
    return [
      { to: "all", event: { type: "resigned", seat } },
      ...this.rules.leave(this.state.position, seat),
    ];
  }

  private random(purpose: string): Random {
    return randomStream(this.state.seed, `${purpose}/${this.state.steps}`);
  }
}

export function checkRoom<T extends Shapes>(
  rules: Rules<T>,
  options: T["options"],
  players: number,
  areOptionsHidden = false,
): Refused | undefined {
  const most = rules.mostPlayers?.(options) ?? players;
  if (players > most) {
    const why = `These rules are for at most ${counted(most, "player")}, not ${players}.`;
    return refuse("too_many_players", why);
  }
  const room = rules.roomFor?.(options) ?? players;
  if (players <= room) return undefined;
  const fact = areOptionsHidden
    ? `There is no room for ${players} players here.`
    : `There is room for ${counted(room, "player")} here, not ${players}.`;
  return refuse("too_many_players", `${fact} Choose a larger map, or fewer players.`);
}
