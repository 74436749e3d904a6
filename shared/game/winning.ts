import type { Seat } from "./rules.ts";
import type { Outcome } from "./schemas.ts";

export function hasWon({ seat, outcome }: { seat: Seat; outcome: Outcome | null }): boolean {
  return outcome?.winners.includes(seat) ?? false;
}

/** What ends a round, in every game's protocol. */
export function lastLine(isWinner: boolean): string {
  return isWinner ? "WIN" : "LOSE";
}
