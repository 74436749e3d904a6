import type { Charter, Clock, Occupant, Receipt, SeatCode, Terms } from "./log.ts";
import type { RateName } from "./pace.ts";
import type { RoundState } from "./round.ts";
import type { Seat, Shapes } from "./rules.ts";
import type { ChatLine, Outcome, SeatView } from "./schemas.ts";

/** A seat, with all that belongs to whoever is in it. */
export interface Holder {
  occupant: Occupant;
  /** Proves the seat; `null` where no person sits. */
  key: string | null;
  /** The version at which the seat last changed hands. */
  since: number;
  /** A terminal or a TCP client has no way to run the table. */
  mayHost: boolean;
  watches: boolean;
  wins: number;
  receipts: Receipt[];
  code: SeatCode | null;
  /** When each allowance will be whole again. */
  spent: Partial<Record<RateName, number>>;
}

/** Plain JSON, so that it can be stored as a snapshot. */
export interface GameState<T extends Shapes> extends Omit<Charter<T>, "seats"> {
  version: number;
  holders: Holder[];
  /** The version at which each round began. */
  roundStarts: number[];
  round: RoundState<T> | null;
  /** Whether spectators see this round from overhead. */
  isRoundOpen: boolean;
  outcome: Outcome | null;
  proposal: { id: number; terms: Terms<T>; agreed: Seat[]; declined: Seat[] } | null;
  clocks: Clock[];
  chat: ChatLine[];
}

export function newHolder(occupant: Occupant, key: string | null, since: number): Holder {
  return {
    occupant,
    key,
    since,
    mayHost: true,
    watches: false,
    wins: 0,
    receipts: [],
    code: null,
    spent: {},
  };
}

export function freshState<T extends Shapes>({ seats, ...charter }: Charter<T>): GameState<T> {
  return {
    ...charter,
    version: 0,
    holders: seats.map((occupant) => newHolder(occupant, null, 0)),
    roundStarts: [],
    round: null,
    isRoundOpen: false,
    outcome: null,
    proposal: null,
    clocks: [],
    chat: [],
  };
}

export function holderOf({ holders }: GameState<Shapes>, seat: Seat): Holder {
  const holder = holders[seat];
  if (!holder) throw new Error(`There is no seat ${seat}`);
  return holder;
}

export function seatViewOf(state: GameState<Shapes>, seat: Seat): SeatView {
  const { occupant, key, watches, wins } = holderOf(state, seat);
  const taken = occupant.kind === "bot" || key !== null;
  const inRound = Boolean(state.round?.lineup[seat]) && !isLatecomer(state, seat);
  return {
    ...occupant,
    taken,
    inRound,
    playing: inRound && state.round?.playing[seat] === true,
    watches,
    wins,
  };
}

/** Whether the seat has changed hands since the latest round began. */
export function isLatecomer(state: GameState<Shapes>, seat: Seat): boolean {
  return holderOf(state, seat).since > (state.roundStarts.at(-1) ?? Number.POSITIVE_INFINITY);
}
