import { LIMITS } from "../limits.ts";
import { clip } from "../text.ts";
import type { Definition } from "./definition.ts";
import type { Entry } from "./log/entries.ts";
import { Ledger } from "./log/ledger.ts";
import { type GameState, hasStarted, seatState } from "./log/state.ts";
import { ok, type Refused, type Result, refuse } from "./result.ts";
import { RULES_CHANGED } from "./round.ts";
import type { Seat, Shapes, Viewer } from "./rules.ts";
import { endsRun, type Run, type Verdict } from "./run.ts";
import type { Presence, Standing } from "./schemas.ts";
import { reportEnd, SEATS_FIXED } from "./table/attempt.ts";
import { Change, presenceIn } from "./table/change.ts";
import { callTime, windClocks } from "./table/clock.ts";
import { perform } from "./table/perform.ts";
import { type Arrival, claim, sitDown } from "./table/seating.ts";
import type { GameView, Update } from "./view.ts";
import type { World } from "./world.ts";

/** Receipts are kept in every snapshot, and a map's list of faults can be long. */
const RECEIPT_LENGTH = 300;

const BOTS_SPENT: Refused = {
  ok: false,
  error: {
    code: "too_fast",
    message: `A run stops once bots have taken ${LIMITS.botStepsPerRequest} steps in reply. Send the rest again.`,
    retryMs: 1,
  },
};

/** The answer to a request. Without a `change` there is nothing to store and nobody to tell. */
export interface Handled<Answer, T extends Shapes = Shapes> {
  answer: Answer;
  change?: Change<T>;
}

/** What lives at one link: seats, chat, and a series of rounds. Each request makes one change. */
export class Game<T extends Shapes = Shapes> {
  private readonly ledger: Ledger<T>;

  constructor(
    private readonly definition: Definition<T>,
    readonly state: GameState<T>,
    private readonly world: World,
  ) {
    this.ledger = new Ledger(definition.rules, state);
  }

  get standing(): Standing {
    return this.ledger.standing;
  }

  get presence(): Presence {
    return presenceIn(this.state, this.world);
  }

  /** When `tick` next has something to do. */
  get nextDeadline(): number | undefined {
    const { clocks } = this.state;
    return clocks.length ? Math.min(...clocks.map(({ at }) => at)) : undefined;
  }

  view(viewer: Viewer): GameView<T> {
    const view = { ...this.ledger.view(viewer), ...this.presence };
    return this.world.allowsChat
      ? view
      : { ...view, settings: { ...view.settings, chat: false }, chat: [] };
  }

  /** The latest change, as `viewer` may know it. */
  update(viewer: Viewer, change?: Change<T>): Update<T> {
    return { ...this.standing, events: change?.eventsFor(viewer) ?? [] };
  }

  seatOf(key: string): Seat | undefined {
    const seat = this.state.seats.findIndex((held) => held.key === key);
    return seat < 0 ? undefined : seat;
  }

  /** Repeats changes from the log, and ends a round that began under other rules than today's. */
  restore(changes: Iterable<readonly Entry<T>[]>): Handled<void, T> {
    const { ledger, state } = this;
    for (const entries of changes) {
      for (const entry of entries) ledger.restore(entry);
      state.version++;
    }
    const change = this.newChange();
    if (ledger.isOutdated && hasStarted(state) && !state.outcome) {
      change.enter({ type: "end", outcome: RULES_CHANGED });
    }
    return this.conclude(undefined, change);
  }

  /** Gives a person the seat that they already have, the one that a code is for, or a free one. */
  join(arrival: Arrival): Result<Handled<Seat, T>> {
    const held = this.seatOf(arrival.key);
    if (held !== undefined) return ok({ answer: held });
    if (this.state.attempt && arrival.codeKey === undefined) return SEATS_FIXED;
    const full = this.world.checkSpace?.();
    if (full) return full;
    const change = this.newChange();
    const seat = arrival.codeKey === undefined ? sitDown(change, arrival) : claim(change, arrival);
    if (!seat.ok) return seat;
    change.letBotsReply();
    return ok(this.conclude(seat.value, change));
  }

  /** Lets one later `join` take this seat. The answer is when the code expires. */
  issueCode(seat: Seat, key: string): Result<Handled<number, T>> {
    const full = this.world.checkSpace?.();
    if (full) return full;
    const change = this.newChange();
    const expires = this.world.now() + LIMITS.codeMinutes * 60_000;
    const issued = change.enterAtRate(seat, "lines", {
      type: "code",
      seat,
      code: { key, expires },
    });
    return issued.ok ? ok(this.conclude(expires, change)) : issued;
  }

  /** Acts on the deadlines that have passed. */
  tick(): Handled<void, T> {
    return this.amend(callTime);
  }

  /** A change that no seat has asked for. */
  amend(work: (change: Change<T>) => void): Handled<void, T> {
    const change = this.newChange();
    work(change);
    return this.conclude(undefined, change);
  }

  /** The verdict that the seat's run with this id has already had, if it has had one. */
  repeat(seat: Seat, id: string | undefined): Result<Handled<Verdict, T>> | undefined {
    const receipt = seatState(this.state, seat).receipts.find((each) => each.id === id);
    return receipt && ok({ answer: { accepted: receipt.accepted, refused: receipt.refused } });
  }

  /** Refused as a whole only when its first action is. */
  act(seat: Seat, { id, round, actions }: Run): Result<Handled<Verdict, T>> {
    const repeated = this.repeat(seat, id);
    if (repeated) return repeated;

    const early = actions.slice(0, -1).find(endsRun);
    if (early) {
      return refuse("malformed", `"${early.type}" ends a run. Send what follows it separately.`);
    }

    const change = this.newChange();
    const verdict: Verdict = { accepted: 0 };
    for (const action of actions) {
      const result = change.areBotsSpent
        ? BOTS_SPENT
        : (this.checkRound(round) ?? perform(change, seat, action));
      if (!result.ok) {
        if (verdict.accepted === 0) return result;
        const { faults: _, ...error } = result.error;
        verdict.refused = { ...error, message: clip(error.message, RECEIPT_LENGTH) };
        break;
      }
      verdict.accepted++;
      change.letBotsReply();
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

  private newChange(): Change<T> {
    return new Change(this.definition, this.ledger, this.world);
  }

  private conclude<Answer>(answer: Answer, change: Change<T>): Handled<Answer, T> {
    if (change.entries.length === 0) return { answer };
    reportEnd(change);
    windClocks(change);
    this.state.version++;
    return { answer, change };
  }
}
