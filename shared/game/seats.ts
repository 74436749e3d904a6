import { LIMITS } from "../limits.ts";
import type { Seat } from "./rules.ts";
import type { EarlierHolder, Outcome, SeatView } from "./schemas.ts";
import type { Answers } from "./view.ts";

export function defaultName(seat: Seat): string {
  return `Player ${seat + 1}`;
}

/** The next seat after `seat`, going round the table, that still plays; `seat` if none does. */
export function nextSeat(seat: Seat, playing: readonly boolean[]): Seat {
  for (let ahead = 1; ahead < playing.length; ahead++) {
    const candidate = (seat + ahead) % playing.length;
    if (playing[candidate]) return candidate;
  }
  return seat;
}

export function seatsWhere<Item>(items: readonly Item[], test: (item: Item) => boolean): Seat[] {
  const seats: Seat[] = [];
  for (const [seat, item] of items.entries()) if (test(item)) seats.push(seat);
  return seats;
}

/** Somebody who came and went between two steps is not listed. */
export function withEarlier(
  earlier: EarlierHolder[] = [],
  name: string,
  until: number,
): EarlierHolder[] {
  if (earlier.at(-1)?.until === until) return earlier;
  return [...earlier, { name, until }].slice(-LIMITS.players);
}

/** Who took the round's step of this number in a seat, if it was not its present holder. */
export function earlierName(seat: SeatView | undefined, step: number): string | undefined {
  return seat?.earlier?.find(({ until }) => step <= until)?.name;
}

/** The seats that people hold. */
export function peopleIn(seats: readonly SeatView[]): Seat[] {
  return seatsWhere(seats, ({ kind, taken }) => kind === "human" && taken);
}

/** Somebody who only watches is asked only about a round that they are still playing. */
export function yetToAnswer(
  { seats, outcome }: { seats: readonly SeatView[]; outcome: Outcome | null },
  { agreed, declined }: Answers,
): Seat[] {
  const isAsked = (seat: Seat): boolean =>
    !seats[seat]?.watches || (!outcome && seats[seat].playing);
  return peopleIn(seats).filter(
    (seat) => isAsked(seat) && !agreed.includes(seat) && !declined.includes(seat),
  );
}

/** The host need not wait for everyone's answer, and nor need a majority who have accepted. */
export function mayStartRematch(
  { seats, host }: { seats: readonly SeatView[]; host: Seat },
  { agreed }: Answers,
  seat: Seat,
): boolean {
  return seat === host || (agreed.includes(seat) && 2 * agreed.length > peopleIn(seats).length);
}
