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
    if (due >= (this.pending ?? Number.POSITIVE_INFINITY)) return;
    this.pending = due;
    void this.ctx.storage.setAlarm(due);
  }

  hasRung(): void {
    this.pending = null;
  }
}
