import type { Definition } from "./definition.ts";
import type { GameEvents, Ledger } from "./ledger.ts";
import type { Entry, Terms } from "./log.ts";
import { ok, type Result, unwrap } from "./result.ts";
import { RESTARTED, type Round, TOO_LONG } from "./round.ts";
import type { Seat, Shapes, Viewer } from "./rules.ts";
import type { Outcome } from "./schemas.ts";
import type { AnyEvent } from "./view.ts";

/** All that one request does to a game: its own entries, and whatever must follow them. */
export class Change<T extends Shapes> {
  readonly entries: Entry<T>[] = [];
  private readonly told: GameEvents<T> = [];

  constructor(
    private readonly definition: Definition<T>,
    private readonly ledger: Ledger<T>,
    private readonly newSeed: () => string,
  ) {}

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

  /** Begins a round among the seats that are taken. */
  begin({ options, bot }: Terms<T>): void {
    const { ledger } = this;
    if (ledger.standing.status === "playing") {
      this.enter({ type: "end", outcome: RESTARTED });
    }
    const lineup = ledger.seats.map(({ kind, taken }) => (taken ? kind : null));
    this.enter({
      type: "begin",
      revision: this.definition.rules.revision,
      seats: ledger.state.seats.map((occupant) =>
        bot && occupant.kind === "bot" ? bot : occupant,
      ),
      setup: { options, lineup, seed: this.newSeed() },
    });
  }

  /** Lets the bots reply, until a person is to move or the round is over. */
  settle(): void {
    const { round, state } = this.ledger;
    while (round && !state.outcome) {
      const outcome = round.outcome ?? this.halt(round);
      if (outcome) {
        this.enter({ type: "end", outcome });
        return;
      }
      const botSeat = round.toMove.find((seat) => state.seats[seat]?.kind === "bot");
      if (botSeat === undefined) return;
      this.playBot(round, botSeat);
    }
  }

  /** The outcome of a round that its rules would let go on, but the game will not. */
  private halt({ state: { playing }, isTooLong }: Round<T>): Outcome | null {
    const { seats } = this.ledger.state;
    if (!seats.some(({ kind }, seat) => kind === "human" && playing[seat])) {
      return { winners: [], reason: "abandoned" };
    }
    return isTooLong ? TOO_LONG : null;
  }

  private playBot(round: Round<T>, seat: Seat): void {
    const bot = this.definition.bots.get(this.ledger.state.seats[seat]?.bot ?? "");
    if (bot && this.enter({ type: "play", seat, action: round.consult(bot, seat) }).ok) return;
    unwrap(this.enter({ type: "pass", seat }));
  }
}
