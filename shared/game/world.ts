import type { Refused } from "./result.ts";

/** Whether a seat's holder is connected. One who has only just gone may be reloading the page. */
export type Whereabouts = "here" | "just_left" | "away";

/** The chance and the time at which something is set up. */
export interface SeedAndTime {
  newSeed(): string;
  /** Milliseconds since 1970. */
  now(): number;
}

/** All that a game is told by whatever hosts it. */
export interface World extends SeedAndTime {
  /** By the keys that prove seats. A key that is missing is away. */
  attendance(): ReadonlyMap<string, Whereabouts>;
  readonly allowsChat: boolean;
  /** The refusal, once the game fills all the storage that it may have. */
  checkSpace?(): Refused | undefined;
}
