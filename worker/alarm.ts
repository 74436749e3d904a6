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

  hasRung(): void {
    this.pending = null;
  }
}
