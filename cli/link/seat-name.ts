import type { Seat } from "../../shared/game/rules.ts";
import type { GameFrame } from "../../shared/game/schemas.ts";
import { oneLine } from "../../shared/text.ts";

/** A name comes from the server, so it is cleaned before it reaches the terminal. */
export function seatName({ seats }: GameFrame, seat: Seat): string {
  return oneLine(seats[seat]?.name ?? "");
}
