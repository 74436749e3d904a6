import { ok, type Refused, type Result, ROUND_OVER, refuse, unwrap } from "../result.ts";
import { Round, RULES_CHANGED, type Step } from "../round.ts";
import { type Eyes, OVERHEAD, type Rules, type Shapes, type Viewer } from "../rules.ts";
import type { Deadline, Presence, SeatView, Standing } from "../schemas.ts";
import {
  type AnyEvent,
  answered,
  type GameEvent,
  type GameView,
  nextLineId,
  type Offer,
  withLine,
} from "../view.ts";
import type { Entry, NextRound } from "./entries.ts";
import { handOver } from "./leavers.ts";
import { enterAtSeat } from "./seat-entries.ts";
import { type GameState, seatState, seatViewOf } from "./state.ts";

export type GameEvents<T extends Shapes> = { to: Viewer | "all"; event: AnyEvent<T> }[];

export const NOT_STARTED: Refused = refuse(
  "not_started",
  "The game has not started. Wait for the other players to join.",
);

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
    return this.state.seats.map((_, seat) => seatViewOf(this.state, seat));
  }

  view(viewer: Viewer): Omit<GameView<T>, keyof Presence> {
    const { id, rules, options, settings, proposal, chat, attempt } = this.state;
    const { round } = this;
    return {
      id,
      rules,
      ...this.standing,
      seats: this.seats,
      you: viewer,
      options: this.rules.show(options),
      settings,
      view: round ? round.view(this.eyesOf(viewer)) : this.rules.preview(options),
      proposal: proposal && {
        id: proposal.id,
        ...this.show(proposal.next),
        agreed: proposal.agreed,
        declined: proposal.declined,
      },
      deadlines: this.deadlines,
      chat,
      reveal: this.reveal,
      ...(attempt && { attempt }),
    };
  }

  /** Only a step can be refused, and then nothing has changed. */
  enter(entry: Entry<T>): Result<GameEvents<T>> {
    switch (entry.type) {
      case "play":
      case "pass":
      case "resign":
        return this.take(entry);
      case "begin":
        return ok(this.begin(entry));
      default:
        return ok(this.record(entry).map((event) => ({ to: "all", event })));
    }
  }

  /** The latest round began under another revision of the rules. */
  get isOutdated(): boolean {
    return this.state.revision !== this.rules.revision;
  }

  /**
   * Repeats an entry from the log. Corrected rules may not allow what a round did under the old
   * ones. Its board is then given up, and all else that the log says of it stands.
   */
  restore(entry: Entry<T>): void {
    try {
      unwrap(this.enter(entry));
    } catch (error) {
      if (!this.isOutdated) throw error;
      this.state.round = null;
    }
  }

  private show({ options, details = [] }: NextRound<T>): Offer<T> {
    return { options: this.rules.show(options), details };
  }

  private get reveal(): T["reveal"] | null {
    const { outcome, attempt } = this.state;
    return outcome && !attempt?.isSealed ? (this.round?.reveal() ?? null) : null;
  }

  private get deadlines(): Deadline[] {
    return this.state.clocks.map(({ turn: _, ...deadline }) => deadline);
  }

  private get viewers(): Viewer[] {
    return [null, ...this.state.seats.keys()];
  }

  /** A seat that is not in this round sees what spectators see. */
  private eyesOf(viewer: Viewer): Eyes {
    const { state } = this;
    if (viewer !== null && seatViewOf(state, viewer).inRound) return viewer;
    return state.isRoundOpen ? OVERHEAD : null;
  }

  private take(step: Step<T>): Result<GameEvents<T>> {
    const taken = this.state.outcome ? ROUND_OVER : (this.round?.take(step) ?? NOT_STARTED);
    if (!taken.ok) return taken;
    const events: GameEvents<T> = [];
    for (const { to, event } of taken.value) {
      if (to !== OVERHEAD) events.push({ to, event });
      else if (this.state.isRoundOpen) {
        const onlookers = this.viewers.filter((viewer) => this.eyesOf(viewer) === OVERHEAD);
        events.push(...onlookers.map((viewer) => ({ to: viewer, event })));
      }
    }
    return ok(events);
  }

  private begin({ revision, seats, setup }: Extract<Entry<T>, { type: "begin" }>): GameEvents<T> {
    const { state } = this;
    for (const [seat, player] of seats.entries()) {
      if (player.bot !== seatState(state, seat).player.bot) {
        handOver(state, seat, { player, key: null });
      }
      const held = seatState(state, seat);
      held.player = player;
      delete held.missed;
      delete held.earlier;
    }
    state.options = setup.options;
    state.revision = revision;
    state.isRoundOpen = state.settings.open;
    state.outcome = null;
    state.proposal = null;
    // The change that holds this entry is not yet counted.
    state.roundStarts.push(state.version + 1);
    const round = Round.begin(this.rules, setup);
    state.round = round.state;
    const began = { type: "began", seats: this.seats, options: this.rules.show(setup.options) };
    return this.viewers.map((viewer) => ({
      to: viewer,
      event: { ...began, view: round.view(this.eyesOf(viewer)) },
    }));
  }

  /** The entries of which everyone hears the same. */
  private record(entry: Exclude<Entry<T>, Step<T> | { type: "begin" }>): GameEvent<T>[] {
    const { state, rules } = this;
    switch (entry.type) {
      case "configure": {
        const { options, settings } = entry;
        state.settings = settings;
        if (!options) return [{ type: "configured", settings }];
        state.options = options;
        return [
          { type: "configured", settings },
          { type: "prepared", options: rules.show(options), view: rules.preview(options) },
        ];
      }
      case "end":
        state.outcome = entry.outcome;
        state.proposal = null;
        for (const seat of entry.outcome.winners) seatState(state, seat).wins++;
        if (entry.outcome.reason === RULES_CHANGED.reason) state.round = null;
        if (this.isOutdated && !this.round?.leadsTo(entry.outcome)) state.round = null;
        return [{ type: "ended", outcome: entry.outcome, reveal: this.reveal }];
      case "propose": {
        const { seat } = entry;
        const next = { ...entry.next, options: { ...state.options, ...entry.next.options } };
        const id = state.version + 1;
        state.proposal = { id, next, agreed: [seat], declined: [] };
        return [{ type: "proposed", id, seat, ...this.show(next) }];
      }
      case "agree":
      case "decline": {
        const type = entry.type === "agree" ? "agreed" : "declined";
        state.proposal &&= answered(state.proposal, entry.seat, type);
        return [{ type, seat: entry.seat }];
      }
      case "drop":
        state.proposal = null;
        return [{ type: "dropped" }];
      case "chat": {
        const { seat, text } = entry;
        const { player, person } = seatState(state, seat);
        const line = { id: nextLineId(state.chat), seat, person, name: player.name, text };
        state.chat = withLine(state.chat, line);
        return [{ type: "said", ...line }];
      }
      case "clock":
        state.clocks = entry.clocks;
        return [{ type: "timed", deadlines: this.deadlines }];
      case "attempt":
        state.attempt = entry.attempt;
        return [];
      case "unseal":
        state.attempt &&= { ...state.attempt, isSealed: false };
        return [{ type: "unsealed", reveal: this.reveal }];
      case "report":
        state.report = entry.report;
        return [];
      case "delivered":
        delete state.report;
        return [];
      default:
        return enterAtSeat(state, entry);
    }
  }
}
