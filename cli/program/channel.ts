import type { Listener } from "#shared/dungeon/protocol/referee.ts";

/** A player that leaves more than this unread has stopped reading. */
export const MOST_UNREAD_BYTES = 4 * 1024 * 1024;

/** The player's end of a text protocol, as the referee sees it. */
export interface Channel extends Listener {
  /** The next line that is not blank. `undefined` when there will be none, or on `interrupt`. */
  read(): Promise<string | undefined>;
  /** `why` explains a bare FAIL to a person. It is no part of the protocol. */
  write(reply: string, why?: string): void;
  /** Answers a line that was no legal command. */
  reject(why: string, reply: string): void;
  interrupt(): void;
}
