import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { RoomClient } from "#shared/api/room-client.ts";
import { type LiveRoom, RoomSession } from "#shared/session/room-session.ts";
import { useRedraw, useWindowEvent } from "../../browser/hooks.ts";
import { onSavedRooms, savedRoom } from "./saved-rooms.ts";

/** The room for this browser's token, which this tab or another may change. */
export function useSavedRoom(id: string): RoomClient | undefined {
  const redraw = useRedraw();
  useWindowEvent("storage", redraw);
  useLayoutEffect(() => onSavedRooms(redraw), []);
  const room = savedRoom(id);
  return useMemo(() => room, [id, room?.token]);
}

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
