import { offsetFrom } from "../../shared/dungeon/grid.ts";
import { wordWays } from "../../shared/dungeon/obstacles.ts";
import { openWays } from "../../shared/dungeon/paths.ts";
import type { DungeonView } from "../../shared/dungeon/schemas.ts";
import type { Seat } from "../../shared/game/rules.ts";

/** The picture's text alternative. */
export function describeSurroundings(
  { memory, position, others }: DungeonView,
  nameOf: (seat: Seat) => string,
): string {
  const company = others.map((other) => {
    const [dx, dy] = offsetFrom(position, other.position);
    const ways = [
      dy && `${Math.abs(dy)} ${dy < 0 ? "up" : "down"}`,
      dx && `${Math.abs(dx)} ${dx < 0 ? "left" : "right"}`,
    ].filter(Boolean);
    return ` ${nameOf(other.seat)} is ${ways.join(" and ") || "here too"}.`;
  });
  return `The dungeon around you. ${wordWays(openWays(memory, position))}${company.join("")}`;
}
