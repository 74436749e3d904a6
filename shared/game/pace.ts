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

/** Steps are limited only while people race each other live, so that no script outruns a thumb. */
export function isPaced(seats: readonly SeatView[], toMove: readonly Seat[]): boolean {
  return toMove.filter((seat) => seats[seat]?.kind === "human").length > 1;
}
