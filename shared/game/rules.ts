import type { Random } from "./random.ts";
import type { Result } from "./result.ts";
import type { First, Outcome, PassCause, SeatKind } from "./schemas.ts";

/** A place in a game, counted from 0. */
export type Seat = number;

/** Whose eyes: a seat's, or with `null` a spectator's. */
export type Viewer = Seat | null;

/** Sees everything: for a replay, and for spectators of a game that is open to view. */
export const OVERHEAD = "overhead";

export type Eyes = Viewer | typeof OVERHEAD;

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
  to: Seat | typeof OVERHEAD | "all";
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
  /** The most players that these options are for, where that may be fewer than `maxSeats`. */
  mostPlayers?(options: T["options"]): number;
  /** The opener has a part of its own. Friends then swap parts in a rematch, but not with a bot. */
  hasRoles?(options: T["options"]): boolean;
  /** How many players there is room for, which may depend on a secret such as the map. */
  roomFor?(options: T["options"]): number;

  setup(options: T["options"], lineup: Lineup, opener: Seat, random: Random): T["state"];
  /** The seats that may act now: none once there is an outcome. */
  toMove(state: T["state"]): Seat[];
  /** How many turns the seat has finished. A turn may take several actions. */
  turnsTaken(state: T["state"], seat: Seat): number;
  /** For rules that can put a seat out of a round which goes on. */
  isOut?(state: T["state"], seat: Seat): boolean;
  /** Checks first, and changes the state only then. The seat is one of `toMove`. */
  apply(
    state: T["state"],
    seat: Seat,
    action: T["action"],
    random: Random,
  ): Result<Told<T["event"]>[]>;
  /** The seat to move forfeits its turn. */
  pass(state: T["state"], seat: Seat, cause: PassCause): Told<T["event"]>[];
  /** The seat is out for the rest of the round. */
  leave(state: T["state"], seat: Seat): Told<T["event"]>[];

  view(state: T["state"], eyes: Eyes): T["view"];
  outcome(state: T["state"]): Outcome | null;
  reveal(state: T["state"]): T["reveal"];
}

/** The few numbers that a bot carries from one action to the next. */
export type Plan = Partial<Record<string, number>>;

/** A house bot. All that it remembers is its plan, so a game may be woken between its actions. */
export interface Bot<T extends Shapes> {
  /** The name on its seat. */
  readonly name: string;
  /** It may change `plan`, which is empty at the start of a round. */
  choose(view: T["view"], random: Random, plan: Plan): T["action"];
}
