import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { RoomClient } from "#shared/api/room-client.ts";
import { ok } from "#shared/game/result.ts";
import { useFragment } from "../../browser/hooks.ts";
import { client } from "../../play/link/server.ts";
import { savedRoom, saveRoom } from "../../play/room/saved-rooms.ts";
import { useSavedRoom } from "../../play/room/use-room.ts";
import { useLoaded } from "../../ui/loading.tsx";

/** What a link brought as `#name=…`, and a way to be done with it. It leaves the address bar at once. */
export function useLinkSecret(name: "key" | "code"): [string | undefined, () => void] {
  const brought = new RegExp(`^#${name}=([\\w-]+)`).exec(useFragment())?.[1];
  const [secret, setSecret] = useState(brought);
  useLayoutEffect(() => {
    if (!brought) return;
    setSecret(brought);
    history.replaceState(history.state, "", location.pathname);
  }, [brought]);
  return [brought ?? secret, () => setSecret(undefined)];
}

/** The room, for the token that an owner's link brought or else for this browser's own. */
export function useRoomToken(id: string): RoomClient | undefined {
  const saved = useSavedRoom(id);
  const [key, dropKey] = useLinkSecret("key");
  // Only the server can tell a key from a damaged one, which must not displace a good token.
  useLoaded(async () => {
    if (!key) return ok(undefined);
    const seen = await new RoomClient(client, id, key).read();
    if (!seen.ok) return seen;
    if (seen.value.isOwner || !savedRoom(id)) saveRoom({ id, token: key });
    return ok(dropKey());
  }, `${id}#${key}`);

  const token = key ?? saved?.token;
  return useMemo(() => (token ? new RoomClient(client, id, token) : undefined), [id, token]);
}
