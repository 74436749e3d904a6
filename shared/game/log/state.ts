import type { RateName } from "../rates.ts";
import type { RoundState } from "../round.ts";
import type { Seat, Shapes } from "../rules.ts";
import type { AttemptView, ChatLine, EarlierHolder, Outcome, SeatView } from "../schemas.ts";
import type {
  Clock,
  GameSetup,
  NextRound,
  PlayerInfo,
  Receipt,
  Report,
  SeatCode,
} from "./entries.ts";

/** A seat, with all that belongs to whoever is in it. */
export interface SeatState {
  player: PlayerInfo;
  /** Proves the seat; `null` where no person sits. */
  key: string | null;
  /** Who this is, in any seat and under any name: the version at which they first sat down. */
  person?: number;
  /** The version at which the key was given. */
  grant?: number;
  /** For a bot that was handed a person's seat: that person, who may take it back. */
  standsInFor?: number;
  /** For a bot: the turns of a live race that are not its to take. */
  missed?: number;
  earlier?: EarlierHolder[];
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

/** What a player takes along on leaving a seat, and has again on coming back. */
export type Leaver = Pick<SeatState, "player" | "key" | "person" | "grant" | "wins" | "spent">;

/** Plain JSON, so that it can be stored as a snapshot. */
export interface GameState<T extends Shapes = Shapes> extends Omit<GameSetup<T>, "seats"> {
  version: number;
  seats: SeatState[];
  /** The latest, oldest first. */
  leavers: Leaver[];
  /** The version at which each round began. */
  roundStarts: number[];
  /** That of the rules under which the latest round began. */
  revision: number;
  /** `null` before the first, and for one that today's rules cannot play as it was played. */
  round: RoundState<T> | null;
  /** Whether spectators see this round from overhead. */
  isRoundOpen: boolean;
  outcome: Outcome | null;
  proposal: { id: number; next: NextRound<T>; agreed: Seat[]; declined: Seat[] } | null;
  clocks: Clock[];
  chat: ChatLine[];
  attempt?: AttemptView;
  /** An attempt's, until its room has it. */
  report?: Report;
}

export function newSeatState(player: PlayerInfo, key: string | null, since: number): SeatState {
  return {
    player,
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

export function freshState<T extends Shapes>({ seats, ...setup }: GameSetup<T>): GameState<T> {
  return {
    ...setup,
    version: 0,
    revision: 0,
    seats: seats.map((player) => newSeatState(player, null, 0)),
    leavers: [],
    roundStarts: [],
    round: null,
    isRoundOpen: false,
    outcome: null,
    proposal: null,
    clocks: [],
    chat: [],
  };
}

export function seatState({ seats }: GameState, seat: Seat): SeatState {
  const held = seats[seat];
  if (!held) throw new Error(`There is no seat ${seat}`);
  return held;
}

export function isTaken({ player, key }: SeatState): boolean {
  return player.kind === "bot" || key !== null;
}

export function seatViewOf(state: GameState, seat: Seat): SeatView {
  const held = seatState(state, seat);
  const { player, person, grant, standsInFor, earlier, watches, wins } = held;
  const absent = standsInFor && state.leavers.find((leaver) => leaver.person === standsInFor);
  const inRound = Boolean(state.round?.lineup[seat]) && !isLatecomer(state, seat);
  return {
    ...player,
    ...(person && { person, grant }),
    ...(absent && {
      standsInFor: { person: standsInFor, grant: absent.grant, name: absent.player.name },
    }),
    ...(earlier && { earlier }),
    taken: isTaken(held),
    inRound,
    playing: inRound && state.round?.playing[seat] === true,
    watches,
    wins,
  };
}

/** Whether the seat has changed hands since the latest round began. */
export function isLatecomer(state: GameState, seat: Seat): boolean {
  return seatState(state, seat).since > (state.roundStarts.at(-1) ?? Number.POSITIVE_INFINITY);
}

/** Whether the seat's holder is in a round that goes on. */
export function isInRoundNow(state: GameState, seat: Seat): boolean {
  return !state.outcome && state.round?.playing[seat] === true;
}

export function hasStarted({ roundStarts }: GameState): boolean {
  return roundStarts.length > 0;
}
