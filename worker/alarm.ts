/** The object's one alarm. Setting it costs a row, so one that will ring sooner is left alone. */
export class Alarm {
  private setting: Promise<void> | undefined;

  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly due: () => number | undefined,
  ) {}

  /** Makes sure that it rings by the time that is due, as that stands once this request is done. */
  async arm(): Promise<void> {
    if (this.due() === undefined) return;
    this.setting ??= this.set();
    await this.setting;
  }

  private async set(): Promise<void> {
    const pending = await this.storage.getAlarm().finally(() => {
      this.setting = undefined;
    });
    const due = this.due();
    if (due !== undefined && (pending === null || due < pending)) await this.storage.setAlarm(due);
  }
}
