/** The player's end of a text protocol, as the referee sees it. */
export interface Channel {
  /** The next line that is not blank. `undefined` when there will be none, or on `interrupt`. */
  read(): Promise<string | undefined>;
  /** `why` explains a bare FAIL to a person. It is no part of the protocol. */
  write(reply: string, why?: string): void;
  /** Answers a line that was no legal command. */
  reject(why: string): void;
  interrupt(): void;
}

/** What ends a round, in every game's protocol. */
export function lastLine(hasWon: boolean): string {
  return hasWon ? "WIN" : "LOSE";
}
