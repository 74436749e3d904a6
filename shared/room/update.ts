import { placed } from "./standings.ts";
import type { Challenge, RoomUpdate, RoomView } from "./view.ts";

const ascending = (one: number, other: number): number => one - other;

/** The view after an update. One that the view already holds changes nothing. */
export function applyUpdate(view: RoomView, update: RoomUpdate): RoomView {
  const { members, removed, challenges, ...head } = update;
  const stale = new Set([...removed, ...members.map(({ id }) => id)]);
  const showsPlaces = head.isOwner || !head.hidesResults;

  const byId = new Map(
    view.challenges.map((challenge): [string, Challenge] => [challenge.id, challenge]),
  );
  for (const { about, ...fresh } of challenges) {
    const old = byId.get(fresh.id);
    if (about && old) {
      const stands = (member: number): boolean => !about.includes(member);
      const results = [...old.results.filter(({ member }) => stands(member)), ...fresh.results];
      fresh.results = showsPlaces ? placed(fresh.kind, results) : results;
      fresh.playing = [...old.playing.filter(stands), ...fresh.playing].sort(ascending);
    }
    byId.set(fresh.id, fresh);
  }
  return {
    ...head,
    // A later member has a higher id.
    members: [...view.members.filter(({ id }) => !stale.has(id)), ...members].sort((one, other) =>
      ascending(one.id, other.id),
    ),
    challenges: [...byId.values()],
  };
}
