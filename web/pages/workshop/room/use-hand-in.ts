import type { RoomClient } from "#shared/api/room-client.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { resultOf } from "#shared/room/standings.ts";
import type { Challenge, HandIn } from "#shared/room/view.ts";
import { useLoaded } from "../../../ui/loading.tsx";

/** A member's latest hand-in, or `null` if they have none. It follows the room's view. */
export function useHandIn(
  room: RoomClient,
  challenge: Challenge,
  member: number,
): Result<HandIn | null> | undefined {
  const at = resultOf(challenge, member)?.at;
  const loaded = useLoaded(
    async () => (at ? room.handInOf(challenge.id, member) : ok(null)),
    [room.token, challenge.id, member, at].join(),
  );
  return at ? loaded : ok(null);
}
