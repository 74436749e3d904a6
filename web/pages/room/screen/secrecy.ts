import { dayOf } from "#shared/dungeon/generate/days.ts";
import { DAILY_MAP, RANDOM_MAP } from "#shared/dungeon/generate/styles.ts";
import type { Challenge, RoomView } from "#shared/room/view.ts";

/** Who may still play a closed challenge's map: the players of another, or anybody today. */
export type MapUse = { by: "another"; title: string } | { by: "anybody" };

/** Two uploaded maps may be one under two names, and a view does not say. No two random ones are. */
function mayShareMap({ options: one }: Challenge, { options: other }: Challenge): boolean {
  return one?.map !== undefined && one.map !== RANDOM_MAP && one.map === other?.map;
}

/** Nothing, once the class may be shown the map. */
export function mapUseOf(view: RoomView, closed: Challenge, now: number): MapUse | undefined {
  const other = view.challenges.find((each) => each.status === "open" && mayShareMap(closed, each));
  if (other) return { by: "another", title: other.title };
  // From a start of the teacher's own, the day's map does not say its day.
  const { map, day = dayOf(now) } = closed.options ?? {};
  return map === DAILY_MAP && day === dayOf(now) ? { by: "anybody" } : undefined;
}
