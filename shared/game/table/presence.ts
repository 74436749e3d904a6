import { type GameState, seatState } from "../log/state.ts";
import type { Seat, Shapes } from "../rules.ts";
import type { Presence } from "../schemas.ts";
import { seatsWhere } from "../seats.ts";
import type { Whereabouts, World } from "../world.ts";

export function whereabouts(state: GameState<Shapes>, world: World, seat: Seat): Whereabouts {
  return world.attendance().get(seatState(state, seat).key ?? "") ?? "away";
}

/** The host is whoever has been seated longest of those who are here, so the role comes back. */
export function presenceIn(state: GameState<Shapes>, world: World): Presence {
  const attendance = world.attendance();
  const here = seatsWhere(state.seats, ({ key }) => attendance.get(key ?? "") === "here");
  const candidates = here.length ? here : seatsWhere(state.seats, ({ key }) => key !== null);
  const [host = 0] = candidates.toSorted((a, b) => {
    const [one, other] = [seatState(state, a), seatState(state, b)];
    return Number(other.mayHost) - Number(one.mayHost) || one.since - other.since;
  });
  return { here, host };
}
