import { LIMITS } from "../../limits.ts";
import { counted } from "../../text.ts";
import type { Definition } from "../definition.ts";
import type { Entry, NextRound } from "../log/entries.ts";
import type { GameEvents, Ledger } from "../log/ledger.ts";
import { type GameState, seatState } from "../log/state.ts";
import { afterSpending, type RateName, tooFast } from "../rates.ts";
import { ok, type Refused, type Result, refuse } from "../result.ts";
import { checkRoom, RESTARTED, type Round, TOO_LONG } from "../round.ts";
import type { Seat, Shapes, Viewer } from "../rules.ts";
import type { Outcome, Presence } from "../schemas.ts";
import { peopleIn, seatsWhere } from "../seats.ts";
import type { AnyEvent } from "../view.ts";
import type { Whereabouts, World } from "../world.ts";
import { withBotIn } from "./setup.ts";

/** All that one request does to a game: its own entries, and whatever must follow them. */
export class Change<T extends Shapes = Shapes> {
  readonly entries: Entry<T>[] = [];
  private readonly told: GameEvents<T> = [];
  private botSteps = 0;

  constructor(
    readonly definition: Definition<T>,
    readonly ledger: Ledger<T>,
    readonly world: World,
  ) {}

  get state(): GameState<T> {
    return this.ledger.state;
  }

  /** The bots have done as much as one request may ask of them. */
  get areBotsSpent(): boolean {
    return this.botSteps >= LIMITS.botStepsPerRequest;
  }

  eventsFor(viewer: Viewer): AnyEvent<T>[] {
    return this.told.filter(({ to }) => to === "all" || to === viewer).map(({ event }) => event);
  }

  enter(entry: Entry<T>): Result<void> {
    const events = this.ledger.enter(entry);
    if (!events.ok) return events;
    this.entries.push(entry);
    this.told.push(...events.value);
    return ok(undefined);
  }

  /** Enters it unless the seat has used up its allowance. A refused entry spends none. */
  enterAtRate(seat: Seat, rate: RateName, entry: Entry<T>, count = 1): Result<void> {
    const limit = LIMITS.rates[rate];
    const now = this.world.now();
    const until = seatState(this.state, seat).spent[rate] ?? 0;
    const entered = tooFast(rate, limit, until, now) ?? this.enter(entry);
    if (!entered.ok) return entered;
    const spent = afterSpending(limit, until, now, count);
    return this.enter({ type: "spend", seat, rate, until: spent });
  }

  /** The refusal for a seat that would do what only the host may. */
  unlessHost(seat: Seat, deed: string): Refused | undefined {
    const { host } = presenceIn(this.state, this.world);
    if (seat === host) return undefined;
    const { name } = seatState(this.state, host).player;
    return refuse("not_host", `Only the host can ${deed}. Ask ${name}.`);
  }

  /** Begins a round among the bots and these people, if they are enough and not too many. */
  begin(
    { options, bot }: NextRound<T>,
    people: Seat[] = peopleIn(this.ledger.seats),
  ): Result<void> {
    const { rules } = this.definition;
    const players = this.state.seats.map(({ player }) => player);
    const lineup = this.state.seats.map(({ player: { kind }, watches }, seat) =>
      kind === "bot" || (people.includes(seat) && !watches) ? kind : null,
    );
    if (!lineup.includes("human")) {
      return refuse(
        "too_few_players",
        "A round needs a person who plays, and does not only watch.",
      );
    }
    const count = lineup.filter(Boolean).length;
    if (count < rules.minSeats) {
      const needed = counted(rules.minSeats, "player");
      return refuse("too_few_players", `This game needs ${needed}. Wait for a friend to join.`);
    }
    const crowded = checkRoom(rules, options, count, !this.state.outcome);
    if (crowded) return crowded;

    if (this.ledger.standing.status === "playing") this.enter({ type: "end", outcome: RESTARTED });
    if (this.state.clocks.length) this.enter({ type: "clock", clocks: [] });
    const botSeats = seatsWhere(lineup, (kind) => kind === "bot");
    return this.enter({
      type: "begin",
      revision: rules.revision,
      seats: bot ? withBotIn(players, botSeats, bot) : players,
      setup: { options, lineup, seed: this.world.newSeed() },
    });
  }

  /** Lets the bots reply, until only people have anything to do or the round is over. */
  letBotsReply(): void {
    const { round, state } = this.ledger;
    while (round && !state.outcome) {
      const outcome = round.outcome ?? this.halt(round);
      if (outcome) {
        this.enter({ type: "end", outcome: this.withCause(outcome) });
        return;
      }
      const seat = round.botToMove(
        (each) => this.isBot(each),
        (each) => seatState(state, each).missed ?? 0,
      );
      if (seat === undefined) return;
      // In a live race, bots that are left behind catch up with the next request.
      if (this.areBotsSpent && round.toMove.some((each) => !this.isBot(each))) return;
      this.botSteps++;
      const bot = this.definition.bots.get(seatState(state, seat).player.bot ?? "");
      round.moveBot(bot, seat, (step) => this.enter(step));
    }
  }

  /** When a seat in a live race changes hands, the lead may jump. Each bot keeps pace from here. */
  levelBots(): void {
    const { round } = this.ledger;
    const lead = round?.leadOfPeople((seat) => this.isBot(seat));
    if (!round || lead === undefined) return;
    for (const seat of round.toMove.filter((each) => this.isBot(each))) {
      this.enter({ type: "pace", seat, missed: lead - round.turnsTaken(seat) });
    }
  }

  /** The rules cannot tell a player whom the clock has put out from one who gave up. */
  private withCause(outcome: Outcome): Outcome {
    const last = this.entries.at(-1);
    const isByPass = last?.type === "pass" && ["resigned", "abandoned"].includes(outcome.reason);
    return isByPass ? { ...outcome, cause: last.cause } : outcome;
  }

  private isBot(seat: Seat): boolean {
    return seatState(this.state, seat).player.kind === "bot";
  }

  /** The outcome of a round that its rules would let go on, but the game will not. */
  private halt({ state: { playing }, isTooLong }: Round<T>): Outcome | null {
    if (!playing.some((isPlaying, seat) => isPlaying && !this.isBot(seat))) {
      return { winners: [], reason: "abandoned" };
    }
    return isTooLong ? TOO_LONG : null;
  }
}

export function whereabouts(state: GameState, world: World, seat: Seat): Whereabouts {
  return world.attendance().get(seatState(state, seat).key ?? "") ?? "away";
}

/** The host is whoever has been seated longest of those who are here, so the role comes back. */
export function presenceIn(state: GameState, world: World): Presence {
  const attendance = world.attendance();
  const here = seatsWhere(state.seats, ({ key }) => attendance.get(key ?? "") === "here");
  const candidates = here.length ? here : seatsWhere(state.seats, ({ key }) => key !== null);
  const [host = 0] = candidates.toSorted((a, b) => {
    const [one, other] = [seatState(state, a), seatState(state, b)];
    return Number(other.mayHost) - Number(one.mayHost) || one.since - other.since;
  });
  return { here, host };
}
