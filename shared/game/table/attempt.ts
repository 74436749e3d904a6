import type { GameAction } from "../actions.ts";
import type { Definition } from "../definition.ts";
import type { SeatReport } from "../log/entries.ts";
import { type Refused, refuse } from "../result.ts";
import { type Round, STOPPED } from "../round.ts";
import type { Seat, Shapes } from "../rules.ts";
import type { Outcome } from "../schemas.ts";
import { seatsWhere } from "../seats.ts";
import type { Change } from "./change.ts";

// How a game differs when it is an attempt at a room's challenge.

function fixed(advice: string): Refused {
  return refuse("fixed_by_room", `This game is part of a room's challenge. ${advice}`);
}

export const SEATS_FIXED = fixed("Its players are fixed. To play, open the room's link.");
const ONE_ROUND = fixed("It has one round. Go back to the room to play again.");
const SEAT_KEPT = fixed("Its players are fixed. To stop playing, give up.");

/** What an attempt says to each action that every game takes. Those with nothing go ahead. */
export const REFUSED_IN_ATTEMPT: Record<GameAction["type"], Refused | undefined> = {
  start: ONE_ROUND,
  restart: ONE_ROUND,
  decline: ONE_ROUND,
  configure: fixed("Its settings are the same for everyone. Start a game of your own to choose."),
  addbot: SEAT_KEPT,
  free: SEAT_KEPT,
  watch: SEAT_KEPT,
  rename: fixed("Your name is the one that you have there. Ask the room's owner to change it."),
  chat: undefined,
  resign: undefined,
};

/** With no `round`, the rules have changed under it, and nothing can be counted. */
export function reportSeat<T extends Shapes>(
  definition: Definition<T>,
  round: Round<T> | null,
  { winners }: Outcome,
  seat: Seat,
): SeatReport {
  const tally = round && definition.tally?.(round.state.position, seat);
  return { seat, won: winners.includes(seat), moves: round?.turnsTaken(seat) ?? 0, ...tally };
}

/** The change that ends an attempt holds its report too, so neither is stored without the other. */
export function reportEnd(change: Change): void {
  const { definition, entries, ledger, state, world } = change;
  const { attempt, outcome } = state;
  if (!attempt || !outcome || outcome.reason === STOPPED.reason) return;
  if (!entries.some(({ type }) => type === "end")) return;
  const seats = seatsWhere(state.seats, ({ player }) => player.kind === "human").map((seat) =>
    reportSeat(definition, ledger.round, outcome, seat),
  );
  const reason = outcome.cause ?? outcome.reason;
  change.enter({ type: "report", report: { at: world.now(), reason, seats } });
}
