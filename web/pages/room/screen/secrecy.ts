import { DAILY_MAP, RANDOM_MAP } from "#shared/dungeon/generate/styles.ts";
import type { Challenge, RoomView } from "#shared/room/view.ts";

/** Who may still play a challenge's map: its own players, those of another challenge, or anybody today. */
export type MapUse = { by: "itself" } | { by: "another"; title: string } | { by: "anybody" };

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Two uploaded maps may be one under two names, and a view does not say. No two random ones are. */
function mayShareMap({ options: one }: Challenge, { options: other }: Challenge): boolean {
  return one?.map !== undefined && one.map !== RANDOM_MAP && one.map === other?.map;
}

/** Nothing, once the class may be shown the map. */
export function mapUseOf(view: RoomView, challenge: Challenge, now: number): MapUse | undefined {
  if (challenge.status === "open") return { by: "itself" };
  const other = view.challenges.find(
    (each) => each.status === "open" && mayShareMap(challenge, each),
  );
  if (other) return { by: "another", title: other.title };
  const isTodays =
    challenge.options?.map === DAILY_MAP &&
    challenge.results.every(({ at }) => dayOf(at) >= dayOf(now));
  return isTodays ? { by: "anybody" } : undefined;
}
