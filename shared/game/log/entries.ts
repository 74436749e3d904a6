import type { Tally } from "../definition.ts";
import type { RateName } from "../rates.ts";
import type { RoundSetup, Step } from "../round.ts";
import type { Seat, Shapes } from "../rules.ts";
import type { Verdict } from "../run.ts";
import type { AttemptView, Deadline, Outcome, SeatKind, Settings } from "../schemas.ts";

export interface PlayerInfo {
  kind: SeatKind;
  name: string;
  bot?: string;
}

/** What a game is before anyone sits down. */
export interface GameSetup<T extends Shapes = Shapes> {
  id: string;
  rules: string;
  options: T["options"];
  settings: Settings;
  seats: PlayerInfo[];
}

/** What the round that a restart would begin is to be. */
export interface NextRound<T extends Shapes = Shapes> {
  options: T["options"];
  /** Whoever is to sit in every bot's seat. */
  bot?: PlayerInfo;
  /** What it changes that the shown options do not tell, in words. */
  details?: string[];
}

/** What became of a request that had an id, so that a repeat gets the same verdict. */
export interface Receipt extends Verdict {
  id: string;
}

/** Moves a seat to another device, once. */
export interface SeatCode {
  key: string;
  expires: number;
}

/** A deadline, with the number of the seat's turn that it is for. */
export interface Clock extends Deadline {
  turn: number;
}

/** How a round went for one person. */
export interface SeatReport extends Tally {
  seat: Seat;
  won: boolean;
}

/** How an attempt's round went. */
export interface Report {
  /** When the round ended, which may be long before its room hears of it. */
  at: number;
  reason: string;
  seats: SeatReport[];
}

/**
 * A `key` proves a seat or a code to the host, and means nothing to the engine.
 * A join has a `person` only for somebody who has come back.
 */
export type SeatEntry = { seat: Seat } & (
  | { type: "join"; name: string; key: string; mayHost: boolean; person?: number }
  /** A bot takes the seat, or it becomes free. */
  | { type: "reseat"; player: PlayerInfo }
  /** Sets the turns of a live race that are not a bot's to take. */
  | { type: "pace"; missed: number }
  | { type: "rename"; name: string }
  | { type: "code"; code: SeatCode }
  | { type: "rekey"; key: string; mayHost: boolean }
  | { type: "watch"; watches: boolean }
  | { type: "spend"; rate: RateName; until: number }
  | { type: "receipt"; receipt: Receipt }
);

/** A fact about a game. Its setup and its entries, in order, give its whole state. */
export type Entry<T extends Shapes = Shapes> =
  | Step<T>
  | SeatEntry
  | { type: "configure"; options?: T["options"]; settings: Settings }
  | { type: "begin"; revision: number; seats: PlayerInfo[]; setup: RoundSetup<T> }
  | { type: "end"; outcome: Outcome }
  /** It may leave out the options that stay as they are, since a map is large. */
  | {
      type: "propose";
      seat: Seat;
      next: Omit<NextRound<T>, "options"> & { options: Partial<T["options"]> };
    }
  | { type: "agree" | "decline"; seat: Seat }
  | { type: "drop" }
  | { type: "chat"; seat: Seat; text: string }
  | { type: "clock"; clocks: Clock[] }
  /** Makes the game an attempt at a room's challenge, before its round begins. */
  | { type: "attempt"; attempt: AttemptView }
  | { type: "unseal" }
  | { type: "report"; report: Report }
  /** The room has the report. */
  | { type: "delivered" };
