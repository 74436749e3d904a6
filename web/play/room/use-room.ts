import { useEffect, useState } from "preact/hooks";
import type { RoomClient } from "#shared/api/room-client.ts";
import type { Refusal } from "#shared/game/result.ts";
import type { RoomView } from "#shared/room/view.ts";

export interface LiveRoom {
  /** The latest that is known. Nothing until the first answer. */
  view?: RoomView;
  /** Why it may be out of date: `unreachable` passes, `wrong_token` and `no_such_room` do not. */
  trouble?: Refusal;
}

/** Follows a room for as long as the component is shown. */
export function useRoom(room: RoomClient | undefined): LiveRoom {
  const [live, setLive] = useState<LiveRoom>({});
  useEffect(() => {
    setLive({});
    async function read(): Promise<void> {
      const seen = await room?.read();
      if (seen)
        setLive(({ view }) => (seen.ok ? { view: seen.value } : { view, trouble: seen.error }));
    }
    void read();
    const timer = setInterval(read, 1000);
    return () => clearInterval(timer);
  }, [room?.id, room?.token]);
  return live;
}
