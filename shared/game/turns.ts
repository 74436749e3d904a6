import { type Refused, refuse } from "./result.ts";
import type { Seat } from "./rules.ts";
import type { SeatView } from "./schemas.ts";

export const NOT_YOUR_TURN: Refused = refuse(
  "not_your_turn",
  "It is not your turn. Wait until it is.",
);

/** The next seat after `seat`, going round the table, that still plays; `seat` if none does. */
export function nextSeat(seat: Seat, playing: readonly boolean[]): Seat {
  for (let ahead = 1; ahead < playing.length; ahead++) {
    const candidate = (seat + ahead) % playing.length;
    if (playing[candidate]) return candidate;
  }
  return seat;
}

export function seatsWhere<Item>(items: readonly Item[], test: (item: Item) => boolean): Seat[] {
  return items.flatMap((item, seat) => (test(item) ? [seat] : []));
}

/** The seats that people hold. A restart needs every one of them to agree. */
export function peopleIn(seats: readonly SeatView[]): Seat[] {
  return seatsWhere(seats, ({ kind, taken }) => kind === "human" && taken);
}
