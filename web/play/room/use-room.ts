import { useEffect, useState } from "preact/hooks";
import type { RoomClient } from "#shared/api/room-client.ts";
import { type LiveRoom, RoomSession } from "#shared/session/room-session.ts";

/** Follows a room for as long as the component is shown. */
export function useRoom(room: RoomClient | undefined): LiveRoom {
  const [live, setLive] = useState<LiveRoom>({});
  useEffect(() => {
    setLive({});
    if (!room) return undefined;
    const isWatched = (): boolean => !document.hidden;
    const session = new RoomSession({ room, onChange: setLive, isWatched });
    const listening = new AbortController();
    for (const type of ["visibilitychange", "online", "offline"]) {
      addEventListener(type, () => isWatched() && session.checkConnection(), {
        capture: true,
        signal: listening.signal,
      });
    }
    return () => {
      listening.abort();
      session.close();
    };
  }, [room?.id, room?.token]);
  return live;
}
