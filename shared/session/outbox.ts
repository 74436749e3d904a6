import { randomHex } from "../api/secret.ts";
import { ok, type Refused, type Result } from "../game/result.ts";
import type { Shapes } from "../game/rules.ts";
import { endsRun, type Verdict } from "../game/run.ts";
import type { Action, Unanswered } from "./session.ts";

interface Queued<T extends Shapes> extends Unanswered<T> {
  resolve(verdict: Result<void>): void;
}

/** A seat's unanswered actions. Those that queue up behind one run leave together as the next. */
export class Outbox<T extends Shapes> {
  /** The run that is on its way. It keeps its id, so sending it again is safe. */
  run: { id: string; round?: number; actions: Action<T>[] } | undefined;
  private queue: Queued<T>[] = [];
  /** How many actions are to leave one at a time. */
  private singles = 0;

  get backlog(): Unanswered<T>[] {
    return this.queue.map(({ resolve: _, ...unanswered }) => unanswered);
  }

  add(unanswered: Unanswered<T>): Promise<Result<void>> {
    return new Promise((resolve) => this.queue.push({ ...unanswered, resolve }));
  }

  /** Asks about each action in order, and settles those that are refused. No run may still be awaited. */
  sift(refusalOf: (unanswered: Unanswered<T>) => Refused | undefined): void {
    this.queue = this.queue.filter((queued) => {
      const refusal = refusalOf(queued);
      if (refusal) queued.resolve(refusal);
      return !refusal;
    });
  }

  /** Makes up the next run, of at least one action and at most `most`, unless it was made up before. */
  dispatch(most: number): void {
    const { round, run: id = randomHex(6) } = this.queue[0] ?? {};
    if (!this.queue[0]?.run) {
      const room = this.singles > 0 ? 1 : Math.max(most, 1);
      if (this.singles > 0) this.singles--;
      for (const queued of this.queue.slice(0, room)) {
        if (queued.round !== round) break;
        queued.run = id;
        if (endsRun(queued.action)) break;
      }
    }
    const actions = this.queue.flatMap(({ run, action }) => (run === id ? action : []));
    this.run = { id, round, actions };
  }

  /** Actions after a refused one were never looked at, so they stay; so does one that came too fast. */
  resolve({ accepted, refused }: Verdict): void {
    const { length } = this.run?.actions ?? [];
    this.run = undefined;
    for (const queued of this.queue.slice(0, length)) queued.run = undefined;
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
