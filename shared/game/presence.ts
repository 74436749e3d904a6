import type { Seat, Shapes } from "./rules.ts";
import type { Presence } from "./schemas.ts";
import { type GameState, holderOf } from "./state.ts";
import { seatsWhere } from "./turns.ts";
import type { Whereabouts, World } from "./world.ts";

export function whereabouts(state: GameState<Shapes>, world: World, seat: Seat): Whereabouts {
  return world.attendance().get(holderOf(state, seat).key ?? "") ?? "away";
}

/** The host is whoever has been seated longest of those who are here, so the role comes back. */
export function presenceIn(state: GameState<Shapes>, world: World): Presence {
  const attendance = world.attendance();
  const here = seatsWhere(state.holders, ({ key }) => attendance.get(key ?? "") === "here");
  const candidates = here.length ? here : seatsWhere(state.holders, ({ key }) => key !== null);
  const [host = 0] = candidates.toSorted((a, b) => {
    const [one, other] = [holderOf(state, a), holderOf(state, b)];
    return Number(other.mayHost) - Number(one.mayHost) || one.since - other.since;
  });
  return { here, host };
}
