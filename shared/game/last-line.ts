/** What ends a round, in every game's protocol. */
export function lastLine(hasWon: boolean): string {
  return hasWon ? "WIN" : "LOSE";
}
