import { afterSpending, type Rate, tooFast } from "#shared/game/rates.ts";
import type { Refused } from "#shared/game/result.ts";

/** A rate that is kept in memory, so that it costs no row. It is whole again after a sleep. */
export class RateLimiter {
  private until = 0;

  constructor(
    private readonly what: string,
    private readonly rate: Rate,
  ) {}

  /** The refusal, while it is used up. */
  check(): Refused | undefined {
    return tooFast(this.what, this.rate, this.until, Date.now());
  }

  spend(count: number): void {
    this.until = afterSpending(this.rate, this.until, Date.now(), count);
  }
}
