import type { VNode } from "preact";
import { readDoor } from "#shared/api/room-client.ts";
import { client } from "../../play/link/server.ts";
import { RoomMessage } from "../../play/room/way-back.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { UnopenedPage } from "../../ui/page.tsx";

/** An attempt goes only with its room, or with its player's place in the room. */
export function GoneAttempt({ roomId }: { roomId: string }): VNode {
  const door = useLoaded(() => readDoor(client, roomId), roomId);
  if (door?.ok) {
    return (
      <RoomMessage title="You are no longer in this room" roomId={roomId}>
        The owner of <bdi>{door.value.title}</bdi> has removed you, and this game went with your
        place.
      </RoomMessage>
    );
  }
  if (door?.error.code !== "no_such_room") return <UnopenedPage refused={door} />;
  return (
    <RoomMessage title="This room is gone">
      Its owner has deleted it, or it has expired. Its games went with it.
    </RoomMessage>
  );
}
