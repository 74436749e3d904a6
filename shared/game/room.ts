import { counted } from "../text.ts";
import { type Refused, refuse } from "./result.ts";
import type { Rules, Shapes } from "./rules.ts";

export function checkRoom<T extends Shapes>(
  rules: Rules<T>,
  options: T["options"],
  players: number,
): Refused | undefined {
  const room = rules.roomFor?.(options) ?? players;
  if (players <= room) return undefined;
  return refuse(
    "too_many_players",
    `There is room for ${counted(room, "player")} here, not ${players}. Choose a larger map, or fewer players.`,
  );
}
