import { logError } from "./refusals.ts";

const QUICK_RETRIES = 2;
const LONGEST_PAUSE_MS = 15 * 60_000;

/** When to try again what has been waiting `since` then: after as long again, within limits. */
export function retryTime(since: number, leastMs: number): number {
  const now = Date.now();
  return now + Math.min(Math.max(now - since, leastMs), LONGEST_PAUSE_MS);
}

/** The object's one alarm. Setting it costs a row, so one that will ring sooner is left alone. */
export class Alarm {
  private pending: number | null = null;

  constructor(private readonly ctx: DurableObjectState) {
    // Known before any request, so that an alarm is stored together with the change that needs it.
    void ctx.blockConcurrencyWhile(async () => {
      this.pending = await ctx.storage.getAlarm();
    });
  }

  ringBy(due: number): void {
    if (due < (this.pending ?? Number.POSITIVE_INFINITY)) this.ringAt(due);
  }

  /** Puts it off too, where ringing for nothing would cost the same row and a request besides. */
  ringAt(due: number): void {
    const pending = Number.isFinite(due) ? due : null;
    if (pending === this.pending) return;
    this.pending = pending;
    void (pending === null ? this.ctx.storage.deleteAlarm() : this.ctx.storage.setAlarm(pending));
  }

  /** Does the work that it has rung for. `during` names that work in the log. */
  async answer(
    call: AlarmInvocationInfo | undefined,
    during: string,
    work: () => Promise<void>,
  ): Promise<void> {
    try {
      await work();
    } catch (crash) {
      // Cloudflare tries again within seconds, but in the end it drops an alarm that throws.
      if ((call?.retryCount ?? 0) < QUICK_RETRIES) throw crash;
      logError(during, crash);
      this.ringBy(Date.now() + LONGEST_PAUSE_MS);
    }
  }

  hasRung(): void {
    this.pending = null;
  }
}
