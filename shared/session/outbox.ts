import { randomHex } from "../api/secret.ts";
import { ok, type Refused, type Result } from "../game/result.ts";
import { endsRun, type Verdict } from "../game/run.ts";

interface Queued<Action> {
  action: Action;
  round: number | undefined;
  resolve(verdict: Result<void>): void;
}

/** A seat's unanswered actions. Those that queue up behind one run leave together as the next. */
export class Outbox<Action extends { type: string }> {
  /** The run that is on its way. It keeps its id, so sending it again is safe. */
  run: { id: string; round?: number; actions: Action[] } | undefined;
  private queue: Queued<Action>[] = [];
  /** How many actions are to leave one at a time. */
  private singles = 0;

  get actions(): Action[] {
    return this.queue.map(({ action }) => action);
  }

  add(action: Action, round: number | undefined): Promise<Result<void>> {
    return new Promise((resolve) => this.queue.push({ action, round, resolve }));
  }

  /** Asks about each action in order, and settles those that are refused. No run may still be awaited. */
  sift(refusalOf: (action: Action) => Refused | undefined): void {
    this.queue = this.queue.filter(({ action, resolve }) => {
      const refusal = refusalOf(action);
      if (refusal) resolve(refusal);
      return !refusal;
    });
  }

  /** Makes up the next run, of at least one action and at most `most`. */
  dispatch(most: number): void {
    const round = this.queue[0]?.round;
    const actions: Action[] = [];
    const room = this.singles > 0 ? 1 : Math.max(most, 1);
    if (this.singles > 0) this.singles--;
    for (const queued of this.queue.slice(0, room)) {
      if (queued.round !== round) break;
      actions.push(queued.action);
      if (endsRun(queued.action)) break;
    }
    this.run = { id: randomHex(6), round, actions };
  }

  /** Actions after a refused one were never looked at, so they stay; so does one that came too fast. */
  resolve({ accepted, refused }: Verdict): void {
    const { length } = this.run?.actions ?? [];
    this.run = undefined;
    // A run's form is checked as a whole, so any of its actions may be the one at fault.
    if (refused?.code === "malformed" && accepted === 0 && length > 1) {
      this.singles = length;
      return;
    }
    for (const { resolve } of this.queue.splice(0, accepted)) resolve(ok(undefined));
    if (refused && refused.retryMs === undefined) {
      this.queue.shift()?.resolve({ ok: false, error: refused });
    }
  }
}
