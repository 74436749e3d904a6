import type { Random } from "./random.ts";
import type { Result } from "./result.ts";
import type { First, Outcome, SeatKind } from "./schemas.ts";

/** A place in a game, counted from 0. */
export type Seat = number;

/** Whose eyes: a seat's, or with `null` a spectator's. */
export type Viewer = Seat | null;

/** The data of one kind of game. All of it is plain JSON. */
export interface Shapes {
  /** All that a round is set up from. It may hold secrets. */
  options: { first: First };
  /** The part of the options that anyone may know. */
  shown: { first: First };
  state: object;
  action: { type: string };
  event: { type: string };
  view: object;
  /** What everyone learns once the round is over. */
  reveal: object | null;
}

/** An event, and who may know of it. */
export interface Told<Event> {
  to: Viewer | "all";
  event: Event;
}

/** Who plays a round: the kind in each seat, or `null` for a seat that sits it out. */
export type Lineup = readonly (SeatKind | null)[];

/** How a seat's events add up to its view. A page needs only this much of the rules. */
export interface Folding<T extends Shapes> {
  fold(view: T["view"], event: T["event"], viewer: Viewer): T["view"];
}

/** A kind of game. Only views and events leave it, so whatever they omit stays secret. */
export interface Rules<T extends Shapes> extends Folding<T> {
  /** Grows when a change would make a stored round play out differently. */
  readonly revision: number;
  readonly minSeats: number;
  readonly maxSeats: number;

  show(options: T["options"]): T["shown"];
  /** What everyone sees before the first round. */
  preview(options: T["options"]): T["view"];

  setup(options: T["options"], lineup: Lineup, opener: Seat, random: Random): T["state"];
  /** The seats that may act now: none once there is an outcome. */
  toMove(state: T["state"]): Seat[];
  /** Checks first, and changes the state only then. The seat is one of `toMove`. */
  apply(
    state: T["state"],
    seat: Seat,
    action: T["action"],
    random: Random,
  ): Result<Told<T["event"]>[]>;
  /** The seat to move forfeits its turn. */
  pass(state: T["state"], seat: Seat): Told<T["event"]>[];
  /** The seat is out for the rest of the round. */
  leave(state: T["state"], seat: Seat): Told<T["event"]>[];

  view(state: T["state"], viewer: Viewer): T["view"];
  outcome(state: T["state"]): Outcome | null;
  reveal(state: T["state"]): T["reveal"];
}

/** A house bot. It remembers nothing, so a game may be woken between any two of its actions. */
export interface Bot<T extends Shapes> {
  /** The name on its seat. */
  readonly name: string;
  choose(view: T["view"], random: Random): T["action"];
}
