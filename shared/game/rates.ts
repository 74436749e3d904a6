import { grouped } from "../text.ts";
import type { Refused } from "./result.ts";
import type { Seat } from "./rules.ts";
import type { SeatView } from "./schemas.ts";

export interface Rate {
  perSecond: number;
  burst: number;
}

export type RateName = "steps" | "lines";

// An allowance is one number, `until`: the time at which all that was spent has been earned back.

export function afterSpending({ perSecond }: Rate, until: number, now: number, count = 1): number {
  return Math.max(until, now) + (count * 1000) / perSecond;
}

/** How many may be done at once, now. */
export function allowance({ perSecond, burst }: Rate, until: number, now: number): number {
  return Math.floor(burst - (Math.max(until - now, 0) * perSecond) / 1000);
}

/** The milliseconds before one more may be done. */
export function waitFor({ perSecond, burst }: Rate, until: number, now: number): number {
  return Math.max(Math.ceil(until - now - ((burst - 1) * 1000) / perSecond), 0);
}

/** The refusal for one more, unless it may be done now. */
export function tooFast(what: string, rate: Rate, until: number, now: number): Refused | undefined {
  const retryMs = waitFor(rate, until, now);
  if (retryMs === 0) return undefined;
  const message = `Too fast: the limit on ${what} is ${grouped(rate.perSecond)} a second, in bursts of up to ${grouped(rate.burst)}.`;
  return { ok: false, error: { code: "too_fast", message, retryMs } };
}

/** Steps are limited only while people race each other live, so that no script outruns a thumb. */
export function isPaced(seats: readonly SeatView[], toMove: readonly Seat[]): boolean {
  return toMove.filter((seat) => seats[seat]?.kind === "human").length > 1;
}
