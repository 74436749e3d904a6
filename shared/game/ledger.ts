import { LIMITS } from "../limits.ts";
import type { Charter, Entry, Occupant, Receipt, Terms } from "./log.ts";
import { ok, type Refused, type Result, refuse } from "./result.ts";
import { ROUND_OVER, Round, type RoundState } from "./round.ts";
import type { Rules, Seat, Shapes, Told, Viewer } from "./rules.ts";
import type { Outcome, SeatView, Standing } from "./schemas.ts";
import type { AnyEvent, GameEvent, GameView } from "./view.ts";

/** Plain JSON, so that it can be stored as a snapshot. */
export interface GameState<T extends Shapes> extends Charter<T> {
  version: number;
  /** For each seat; `null` where no person sits. */
  keys: (string | null)[];
  receipts: Receipt[][];
  /** The version at which each round began. */
  roundStarts: number[];
  round: RoundState<T> | null;
  outcome: Outcome | null;
  proposal: { id: number; terms: Terms<T>; agreed: Seat[] } | null;
}

export type GameEvents<T extends Shapes> = Told<AnyEvent<T>>[];

export const NOT_STARTED: Refused = refuse(
  "not_started",
  "The game has not started. Wait for the other players to join.",
);

export function freshState<T extends Shapes>(charter: Charter<T>): GameState<T> {
  return {
    ...charter,
    version: 0,
    keys: charter.seats.map(() => null),
    receipts: charter.seats.map(() => []),
    roundStarts: [],
    round: null,
    outcome: null,
    proposal: null,
  };
}

/**
 * A game's state, which only entries change. It decides nothing, so a game that is woken from
 * its log goes through just the code that it went through when live.
 */
export class Ledger<T extends Shapes> {
  constructor(
    private readonly rules: Rules<T>,
    readonly state: GameState<T>,
  ) {}

  get round(): Round<T> | null {
    return this.state.round && new Round(this.rules, this.state.round);
  }

  get standing(): Standing {
    const { version, roundStarts, outcome } = this.state;
    const { round } = this;
    return {
      version,
      round: roundStarts.length,
      status: outcome ? "over" : round ? "playing" : "waiting",
      toMove: round && !outcome ? round.toMove : [],
      outcome,
    };
  }

  get seats(): SeatView[] {
    const { seats, keys, round } = this.state;
    return seats.map((occupant, seat) => ({
      ...occupant,
      taken: occupant.kind === "bot" || keys[seat] !== null,
      playing: round?.playing[seat] ?? false,
    }));
  }

  get host(): Seat {
    return this.state.seats.findIndex(({ kind }) => kind === "human");
  }

  view(viewer: Viewer): GameView<T> {
    const { id, rules, options, outcome, proposal } = this.state;
    const { round } = this;
    return {
      id,
      rules,
      ...this.standing,
      seats: this.seats,
      host: this.host,
      you: viewer,
      options: this.rules.show(options),
      view: round ? round.view(viewer) : this.rules.preview(options),
      proposal: proposal && {
        id: proposal.id,
        options: this.rules.show(proposal.terms.options),
        agreed: [...proposal.agreed],
      },
      reveal: round && outcome ? round.reveal() : null,
    };
  }

  /** Only a step can be refused, and then nothing has changed. */
  enter(entry: Entry<T>): Result<GameEvents<T>> {
    const { state } = this;
    switch (entry.type) {
      case "play":
      case "pass":
      case "resign":
        return state.outcome ? ROUND_OVER : (this.round?.take(entry) ?? NOT_STARTED);
      case "join":
        state.seats = state.seats.with(entry.seat, { kind: "human", name: entry.name });
        state.keys[entry.seat] = entry.key;
        return announce({ type: "joined", seat: entry.seat, name: entry.name });
      case "begin":
        return ok(
          this.begin(entry.seats, entry.setup.options, Round.begin(this.rules, entry.setup)),
        );
      case "end":
        state.outcome = entry.outcome;
        state.proposal = null;
        return announce({
          type: "ended",
          outcome: entry.outcome,
          reveal: this.round?.reveal() ?? null,
        });
      case "propose":
        state.proposal = { id: state.version + 1, terms: entry.terms, agreed: [entry.seat] };
        return announce({
          type: "proposed",
          id: state.proposal.id,
          seat: entry.seat,
          options: this.rules.show(entry.terms.options),
        });
      case "agree":
        state.proposal?.agreed.push(entry.seat);
        return announce({ type: "agreed", seat: entry.seat });
      case "decline":
        state.proposal = null;
        return announce({ type: "declined", seat: entry.seat });
      case "receipt":
        state.receipts[entry.seat] = [...(state.receipts[entry.seat] ?? []), entry.receipt].slice(
          -LIMITS.recentIds,
        );
        return ok([]);
    }
  }

  private begin(occupants: Occupant[], options: T["options"], round: Round<T>): GameEvents<T> {
    const { state } = this;
    state.seats = occupants;
    state.options = options;
    state.round = round.state;
    state.outcome = null;
    state.proposal = null;
    // The change that holds this entry is not yet counted.
    state.roundStarts.push(state.version + 1);
    const began = { type: "began", seats: this.seats, options: this.rules.show(options) };
    return [null, ...occupants.keys()].map((viewer) => ({
      to: viewer,
      event: { ...began, view: round.view(viewer) },
    }));
  }
}

function announce<T extends Shapes>(event: GameEvent<T>): Result<GameEvents<T>> {
  return ok([{ to: "all", event }]);
}
