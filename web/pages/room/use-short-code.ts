import { useEffect, useRef } from "preact/hooks";
import type { RoomClient } from "#shared/api/room-client.ts";
import type { RoomView } from "#shared/room/view.ts";
import { useInterval, useRedraw } from "../../browser/hooks.ts";

const CHECK_MS = 30_000;

/** The room's short code, renewed once it has expired. */
export function useShortCode(room: RoomClient, { code }: RoomView): string | undefined {
  useInterval(CHECK_MS, useRedraw());
  const asked = useRef(-Infinity);
  const isStale = !code || code.expires <= room.client.now();
  useEffect(() => {
    if (!isStale || performance.now() - asked.current < CHECK_MS) return;
    asked.current = performance.now();
    void room.renewCode();
  });
  return isStale ? undefined : code.code;
}
