import type { GameSetup, Report } from "../game/log/entries.ts";
import type { Seat } from "../game/rules.ts";
import type { AttemptView } from "../game/schemas.ts";
import { ROOM_LIMITS } from "./limits.ts";

// What a room and its games say to each other. Each may be said twice, to no further effect.

/** The round that a challenge fixes. */
export interface FixedRound extends Omit<GameSetup, "id"> {
  seed: string;
}

/** All that an attempt is made from. Its people are seated at once, and its round begins. */
export interface AttemptSetup {
  id: string;
  round: FixedRound;
  attempt: AttemptView;
  people: { seat: Seat; name: string; key: string }[];
}

/** What a game tells its room, until the room has it. */
export interface RoundReport extends Report {
  game: string;
}

/** A route is cut to the length that a room keeps. */
export function roundReport(game: string, report: Report): RoundReport {
  const seats = report.seats.map(({ route, ...seat }) =>
    route === undefined ? seat : { ...seat, route: route.slice(0, ROOM_LIMITS.ghostMoves) },
  );
  return { ...report, game, seats };
}

/** A dungeon that was won alone, from its game's own record. Its one seat is seat 0. */
export interface WonRun {
  name: string;
  round: FixedRound;
  report: RoundReport;
}

/** What a room tells a game. One that was never made ignores it. */
export type AttemptOrder =
  /** Stops a round that goes on, with no report, and lifts the seal. */
  | { type: "close" }
  /** One of a pair is no longer in the room: they resign, and lose their seat and name. */
  | { type: "remove"; seat: Seat }
  | { type: "rename"; seat: Seat; name: string }
  /** A member's place has moved to another device. */
  | { type: "rekey"; seat: Seat; key: string }
  | { type: "erase" };
