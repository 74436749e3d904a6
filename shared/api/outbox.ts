import { ok, type Result } from "../game/result.ts";
import { endsRun, type Run, type Verdict } from "../game/run.ts";
import { LIMITS } from "../limits.ts";
import { randomHex } from "./secret.ts";

interface Queued<Action> {
  action: Action;
  round: number;
  resolve(verdict: Result<void>): void;
}

/** A seat's unanswered actions. Those that queue up behind one run leave together as the next. */
export class Outbox<Action extends { type: string }> {
  /** The run that is on its way. It keeps its id, so sending it again is safe. */
  run: (Required<Run> & { actions: Action[] }) | undefined;
  private readonly queue: Queued<Action>[] = [];

  get actions(): Action[] {
    return this.queue.map(({ action }) => action);
  }

  add(action: Action, round: number): Promise<Result<void>> {
    return new Promise((resolve) => this.queue.push({ action, round, resolve }));
  }

  /** Makes up the next run, unless one is on its way or nothing waits. */
  dispatch(): boolean {
    const [first] = this.queue;
    if (this.run || !first) return false;
    const actions: Action[] = [];
    for (const { action, round } of this.queue.slice(0, LIMITS.actionsPerRun)) {
      if (round !== first.round) break;
      actions.push(action);
      if (endsRun(action)) break;
    }
    this.run = { id: randomHex(6), round: first.round, actions };
    return true;
  }

  /** Actions after a refused one were never looked at, so they stay in the queue. */
  settle({ accepted, refused }: Verdict): void {
    this.run = undefined;
    for (const { resolve } of this.queue.splice(0, accepted)) resolve(ok(undefined));
    if (refused) this.queue.shift()?.resolve({ ok: false, error: refused });
  }
}
