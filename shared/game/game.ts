import { clip, counted, listed, quote } from "../text.ts";
import { Change } from "./change.ts";
import type { Definition } from "./definition.ts";
import { type GameState, Ledger } from "./ledger.ts";
import type { Entry } from "./log.ts";
import { parse } from "./parse.ts";
import { restart } from "./restart.ts";
import { ok, type Result, refuse, unwrap } from "./result.ts";
import type { Seat, Shapes, Viewer } from "./rules.ts";
import { endsRun, type Run, type Verdict } from "./run.ts";
import { type GameAction, gameActions, type Standing } from "./schemas.ts";
import type { GameView, Update } from "./view.ts";

/** Receipts are kept in every snapshot, and a map's list of faults can be long. */
const RECEIPT_LENGTH = 300;

/** The answer to a request. Without a `change` there is nothing to store and nobody to tell. */
export interface Handled<T extends Shapes, Answer> {
  answer: Answer;
  change?: Change<T>;
}

/** What lives at one link: seats, and a series of rounds. It decides what each request may do. */
export class Game<T extends Shapes> {
  private readonly ledger: Ledger<T>;

  constructor(
    private readonly definition: Definition<T>,
    readonly state: GameState<T>,
    private readonly newSeed: () => string,
  ) {
    this.ledger = new Ledger(definition.rules, state);
  }

  get standing(): Standing {
    return this.ledger.standing;
  }

  view(viewer: Viewer): GameView<T> {
    return this.ledger.view(viewer);
  }

  /** The latest change, as `viewer` may know it. */
  update(viewer: Viewer, change?: Change<T>): Update<T> {
    return { ...this.standing, events: change?.eventsFor(viewer) ?? [] };
  }

  seatOf(key: string): Seat | undefined {
    const seat = this.state.keys.indexOf(key);
    return seat < 0 ? undefined : seat;
  }

  /** Repeats a change from the log. */
  restore(entries: readonly Entry<T>[]): void {
    for (const entry of entries) unwrap(this.ledger.enter(entry));
    this.state.version++;
  }

  /** Gives the first free seat to `key`, or the seat that it already has. */
  join(key: string, name?: string): Result<Handled<T, Seat>> {
    const held = this.seatOf(key);
    if (held !== undefined) return ok({ answer: held });
    const seat = this.ledger.seats.findIndex(({ taken }) => !taken);
    const free = this.state.seats[seat];
    if (!free) return refuse("game_full", "Every seat is taken. You can still watch.");

    const change = this.newChange();
    change.enter({ type: "join", seat, name: name || free.name, key });
    if (!this.state.round && this.ledger.seats.every(({ taken }) => taken)) {
      change.begin({ options: this.state.options });
      change.settle();
    }
    return ok(this.conclude(seat, change));
  }

  /** Refused as a whole only when its first action is. */
  act(seat: Seat, { id, round, actions }: Run): Result<Handled<T, Verdict>> {
    const receipt = this.state.receipts[seat]?.find((each) => each.id === id);
    if (receipt) return ok({ answer: { accepted: receipt.accepted, refused: receipt.refused } });

    if (actions.slice(0, -1).some(endsRun)) {
      return refuse("malformed", "A start or restart ends a run. Send what follows it separately.");
    }

    const change = this.newChange();
    const verdict: Verdict = { accepted: 0 };
    for (const action of actions) {
      const result = this.checkRound(round) ?? this.perform(change, seat, action);
      if (!result.ok) {
        if (verdict.accepted === 0) return result;
        verdict.refused = {
          code: result.error.code,
          message: clip(result.error.message, RECEIPT_LENGTH),
        };
        break;
      }
      verdict.accepted++;
      change.settle();
    }
    if (id !== undefined && change.entries.length > 0) {
      change.enter({ type: "receipt", seat, receipt: { id, ...verdict } });
    }
    return ok(this.conclude(verdict, change));
  }

  private checkRound(named: number | undefined): Result<void> | undefined {
    const { round } = this.standing;
    if (named === undefined || named === round) return undefined;
    const why = named < round ? "has ended" : "has not begun";
    return refuse("wrong_round", `Round ${named} ${why}. The game is in round ${round}.`);
  }

  private perform(change: Change<T>, seat: Seat, input: { type: string }): Result<void> {
    const { id, schemas } = this.definition;
    const ofRules = schemas.actions.find(({ shape }) => shape.type.value === input.type);
    if (ofRules) {
      const action = parse<T["action"]>(ofRules, input);
      return action.ok ? change.enter({ type: "play", seat, action: action.value }) : action;
    }
    const ofGame = gameActions.find(({ shape }) => shape.type.value === input.type);
    if (ofGame) {
      const action = parse<GameAction>(ofGame, input);
      return action.ok ? this.performGameAction(change, seat, action.value) : action;
    }
    const types = [...schemas.actions, ...gameActions].map(({ shape }) => shape.type.value);
    return refuse(
      "malformed",
      `There is no action ${quote(input.type)} in ${id}. Use ${listed(types, "or")}.`,
    );
  }

  private performGameAction(change: Change<T>, seat: Seat, action: GameAction): Result<void> {
    switch (action.type) {
      case "start":
        return this.start(change, seat);
      case "resign":
        return change.enter({ type: "resign", seat });
      case "restart":
        return restart(this.definition, this.ledger, change, seat, action);
      case "decline":
        return this.state.proposal
          ? change.enter({ type: "decline", seat })
          : refuse("no_proposal", "Nobody has asked for a restart, so there is none to decline.");
    }
  }

  private start(change: Change<T>, seat: Seat): Result<void> {
    if (this.state.round) {
      return refuse("already_started", "The game has started. Restart to begin a new round.");
    }
    if (seat !== this.ledger.host) {
      return refuse("not_host", "Only the host can start the game. Wait for them to start it.");
    }
    const { minSeats } = this.definition.rules;
    if (this.ledger.seats.filter(({ taken }) => taken).length < minSeats) {
      const needed = counted(minSeats, "player");
      return refuse("too_few_players", `This game needs ${needed}. Wait for a friend to join.`);
    }
    change.begin({ options: this.state.options });
    return ok(undefined);
  }

  private newChange(): Change<T> {
    return new Change(this.definition, this.ledger, this.newSeed);
  }

  private conclude<Answer>(answer: Answer, change: Change<T>): Handled<T, Answer> {
    if (change.entries.length === 0) return { answer };
    this.state.version++;
    return { answer, change };
  }
}
