import type { RoundSetup, Step } from "./round.ts";
import type { Seat, Shapes } from "./rules.ts";
import type { Verdict } from "./run.ts";
import type { Outcome, SeatKind } from "./schemas.ts";

/** The version of everything that is stored: a game's log and snapshot, and a replay. */
export const FORMAT = 1;

export interface Occupant {
  kind: SeatKind;
  name: string;
  bot?: string;
}

/** What a game is before anyone sits down. */
export interface Charter<T extends Shapes> {
  format: number;
  id: string;
  rules: string;
  options: T["options"];
  seats: Occupant[];
}

/** The settings of the round that a restart would begin. */
export interface Terms<T extends Shapes> {
  options: T["options"];
  /** Whoever is to sit in every bot's seat. */
  bot?: Occupant;
}

/** What became of a request that had an id, so that a repeat gets the same verdict. */
export interface Receipt extends Verdict {
  id: string;
}

/** A fact about a game. Its charter and its entries, in order, give its whole state. */
export type Entry<T extends Shapes> =
  | Step<T>
  /** `key` proves the seat to the host, and means nothing to the engine. */
  | { type: "join"; seat: Seat; name: string; key: string }
  | { type: "begin"; revision: number; seats: Occupant[]; setup: RoundSetup<T> }
  | { type: "end"; outcome: Outcome }
  | { type: "propose"; seat: Seat; terms: Terms<T> }
  | { type: "agree"; seat: Seat }
  | { type: "decline"; seat: Seat }
  | { type: "receipt"; seat: Seat; receipt: Receipt };
