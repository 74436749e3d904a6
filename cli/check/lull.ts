export const TICK_MS = 3;

/** The time since a game last printed, split by whether it was busy. A resting game still wakes now and then. */
export class Lull {
  busyMs = 0;
  private idleMs = 0;
  /** Only the time between two idle ticks, since before the first the game may have been at work. */
  private surelyIdleMs = 0;
  private idleTicks = 0;
  private idleTicksInARow = 0;
  private tickedAt = performance.now();

  /** One idle tick proves no rest, since it may have been this process that was held up. */
  get restMs(): number {
    return this.idleTicks >= 2 ? this.idleMs : 0;
  }

  get isMostlyBusy(): boolean {
    return this.busyMs >= this.idleMs;
  }

  tick(isBusy: boolean): void {
    const now = performance.now();
    this[isBusy ? "busyMs" : "idleMs"] += now - this.tickedAt;
    if (!isBusy && this.idleTicksInARow > 0) this.surelyIdleMs += now - this.tickedAt;
    this.tickedAt = now;
    this.idleTicks += Number(!isBusy);
    this.idleTicksInARow = isBusy ? 0 : this.idleTicksInARow + 1;
  }

  /** Between two ticks, whatever the game printed before the first is read. */
  hasLasted(ms: number): boolean {
    return this.idleTicksInARow >= 2 && this.surelyIdleMs >= ms;
  }
}
