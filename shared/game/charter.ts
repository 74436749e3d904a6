import { counted, listed } from "../text.ts";
import type { Definition } from "./definition.ts";
import { findBot } from "./find-bot.ts";
import { type Charter, FORMAT, type Occupant } from "./log.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { Shapes } from "./rules.ts";
import type { SeatRequest } from "./schemas.ts";

export interface GameRequest {
  options?: object;
  seats?: readonly SeatRequest[];
}

/** Checks a request for a new game, and fills in its defaults. */
export function drawUpCharter<T extends Shapes>(
  definition: Definition<T>,
  id: string,
  request: GameRequest,
): Result<Charter<T>> {
  const seats = seatOccupants(definition, request.seats ?? definition.defaultSeats);
  if (!seats.ok) return seats;
  const options = settleOptions(definition, request.options, seats.value.length);
  if (!options.ok) return options;
  return ok({
    format: FORMAT,
    id,
    rules: definition.id,
    options: options.value,
    seats: seats.value,
  });
}

export function settleOptions<T extends Shapes>(
  definition: Definition<T>,
  request: object | undefined,
  seatCount: number,
  base?: T["options"],
): Result<T["options"]> {
  const options = definition.configure(request ?? {}, base);
  if (!options.ok) return options;
  const { first } = options.value;
  if (first === "random" || first < seatCount) return options;
  const choices = [...Array.from({ length: seatCount }, (_, seat) => String(seat)), '"random"'];
  return refuse("malformed", `first: There is no seat ${first}. Use ${listed(choices, "or")}.`);
}

export function botOccupant<T extends Shapes>(
  { id, bots }: Definition<T>,
  bot: string,
): Result<Occupant> {
  const found = findBot(bots, bot, id);
  return found.ok ? ok({ kind: "bot", name: found.value.name, bot }) : found;
}

function seatOccupants<T extends Shapes>(
  definition: Definition<T>,
  requests: readonly SeatRequest[],
): Result<Occupant[]> {
  const { minSeats, maxSeats } = definition.rules;
  if (requests.length < minSeats || requests.length > maxSeats) {
    const range = `${minSeats === maxSeats ? "" : `${minSeats} to `}${counted(maxSeats, "seat")}`;
    return refuse("malformed", `seats: Give ${range}, not ${requests.length}.`);
  }
  if (!requests.some(({ kind }) => kind === "human")) {
    return refuse("malformed", 'seats: Give at least one seat of the kind "human".');
  }
  const occupants: Occupant[] = [];
  for (const [seat, request] of requests.entries()) {
    const occupant =
      request.kind === "bot"
        ? botOccupant(definition, request.bot)
        : ok<Occupant>({ kind: "human", name: `Player ${seat + 1}` });
    if (!occupant.ok) return occupant;
    occupants.push(occupant.value);
  }
  return ok(occupants);
}
