import type { SeatRequest } from "../../shared/game/schemas.ts";
import type { Opponent } from "./kit.ts";

export function people(count: number): SeatRequest[] {
  return Array.from({ length: count }, () => ({ kind: "human" }));
}

export function againstBot(bot: string): SeatRequest[] {
  return [...people(1), { kind: "bot", bot }];
}

export function botOf({ seats }: Opponent): string | undefined {
  return seats.find((seat) => seat.kind === "bot")?.bot;
}
