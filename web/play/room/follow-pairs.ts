import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { RoomClient } from "#shared/api/room-client.ts";
import { ok } from "#shared/game/result.ts";
import { pairOf } from "#shared/room/challenge.ts";
import { latestPairing, resultOf } from "#shared/room/standings.ts";
import type { Challenge, RoomView } from "#shared/room/view.ts";
import { useRedraw, useWindowEvent } from "../../browser/hooks.ts";
import { write } from "../../browser/storage.ts";
import { useLoaded } from "../../ui/loading.tsx";
import { wordsAt } from "../link/saved.ts";
import { followedKey, openAttempt } from "./saved-rooms.ts";
import { useRoom, useSavedRoom } from "./use-room.ts";

/** This browser has been to its game of that challenge, so nothing takes it there again. */
export function markFollowed(roomId: string, challenge: string): void {
  const key = followedKey(roomId);
  write(key, [...new Set([...wordsAt(key), challenge])].join(" "));
}

/** The latest pairing, if this member has a game in it that this browser has not been to. */
function awaitedPairing(view: RoomView): Challenge | undefined {
  const { id, you } = view;
  const latest = latestPairing(view);
  if (you === null || latest?.status !== "open") return undefined;
  if (wordsAt(followedKey(id)).includes(latest.id)) return undefined;
  return pairOf(latest, you) && !resultOf(latest, you) ? latest : undefined;
}

/**
 * Takes a member to their new pair's game, once, and gives that challenge until they have gone.
 * It waits while `isBusy`, and while the tab is hidden, since asking for the game starts its clock.
 */
export function useFollowPairs(
  room: RoomClient | undefined,
  view: RoomView | undefined,
  isBusy = false,
): Challenge | undefined {
  const { route } = useLocation();
  useWindowEvent("visibilitychange", useRedraw());
  const pairing = view && awaitedPairing(view);
  const due = isBusy || document.hidden ? undefined : pairing?.id;
  const isUnseen = pairing !== undefined && document.hidden;
  useLayoutEffect(() => {
    if (!isUnseen) return undefined;
    const { title } = document;
    document.title = "● Your game is ready · Parlour";
    return () => {
      document.title = title;
    };
  }, [isUnseen]);
  useLoaded(async (signal) => {
    if (!room || !due) return ok(undefined);
    const path = await openAttempt(room, due);
    if (path.ok && !signal.aborted) {
      markFollowed(room.id, due);
      route(path.value);
    }
    return path;
  }, due ?? "");
  return pairing;
}

/** For a page that a room has led to, and that shows nothing else of it. */
export function FollowPairs({ roomId }: { roomId: string }): null {
  const room = useSavedRoom(roomId);
  useFollowPairs(room, useRoom(room).view);
  return null;
}
