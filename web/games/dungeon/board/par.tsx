import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { RouteFinder } from "#shared/dungeon/map/best-route.ts";
import type { DungeonReveal } from "#shared/dungeon/schemas.ts";
import { counted } from "#shared/text.ts";

export function Par({ reveal, goal }: { reveal: DungeonReveal; goal: number }): VNode | null {
  const { rows, routes } = reveal;
  // In a race all have the same start.
  const start = routes.find(Boolean)?.start;
  const best = useMemo(
    () => start && new RouteFinder({ rows, win: goal }).from(start),
    [rows, String(start)],
  );
  if (!best) return null;
  return (
    <p class="par">
      <strong>
        Par: {best.isExact ? "" : "at least "}
        {counted(best.moves, "move")}
      </strong>{" "}
      <small>for a player who knew the map{best.isExact ? "" : " (a lower bound)"}</small>
    </p>
  );
}
