import { LIMITS } from "../../limits.ts";
import type { Seat } from "../rules.ts";
import { withEarlier } from "../seats.ts";
import type { PlayerInfo } from "./entries.ts";
import {
  type GameState,
  isInRoundNow,
  isTaken,
  type Leaver,
  newSeatState,
  type SeatState,
  seatState,
} from "./state.ts";

/** Who is to sit down. A person who has been here before has the `person` that they had then. */
type Newcomer = Pick<SeatState, "player" | "key" | "person">;

/** The one way for a seat to change hands: what was its holder's leaves with them. */
export function handOver(state: GameState, seat: Seat, newcomer: Newcomer): SeatState {
  const held = seatState(state, seat);
  const { player, key, person } = newcomer;
  const wasTaken = isTaken(held);
  if (wasTaken) state.leavers.push(leaverFrom(held));
  const back = state.leavers.findLast((leaver) => isSamePlayer(leaver, player, person));

  // Whoever takes over in mid-round is no latecomer. The change that does this is not yet counted.
  const since = isInRoundNow(state, seat) ? held.since : state.version + 1;
  const next = newSeatState(player, key, since);
  if (person) next.person = person;
  const absent = held.person ?? held.standsInFor;
  if (player.bot && absent) next.standsInFor = absent;
  const earlier =
    wasTaken && state.round?.lineup[seat]
      ? withEarlier(held.earlier, held.player.name, state.round.steps)
      : held.earlier;
  if (earlier) next.earlier = earlier;
  next.wins = back?.wins ?? 0;
  // Anyone can come back as a stranger, so what the seat has just spent stays spent too.
  for (const rate of ["steps", "lines"] as const) {
    next.spent[rate] = Math.max(held.spent[rate] ?? 0, back?.spent[rate] ?? 0);
  }
  state.seats[seat] = next;

  const others = state.leavers.filter((leaver) => leaver !== back);
  state.leavers = others.filter(
    (leaver, index) =>
      index >= others.length - LIMITS.leaversKept ||
      state.seats.some(({ standsInFor }) => standsInFor && standsInFor === leaver.person),
  );
  return next;
}

function leaverFrom({ player, key, person, grant, wins, spent }: SeatState): Leaver {
  return { player, key, ...(person && { person, grant }), wins, spent };
}

function isSamePlayer(leaver: Leaver, { bot }: PlayerInfo, person: number | undefined): boolean {
  return bot ? leaver.player.bot === bot : person !== undefined && leaver.person === person;
}
