import type { VNode } from "preact";
import { ok } from "#shared/game/result.ts";
import type { RoomView } from "#shared/room/view.ts";
import { isShutOut } from "#shared/session/room-session.ts";
import { leaveRoom, savedRoom, savedRooms } from "../../../play/room/saved-rooms.ts";
import { Card } from "../../../ui/controls.tsx";
import { useLoaded } from "../../../ui/loading.tsx";
import { headCount, ownName } from "../membership.ts";

interface ListedRoom {
  id: string;
  title: string;
  note: string;
}

function noteOn(view: RoomView): string {
  return view.isOwner ? `You own it · ${headCount(view)}` : `You are ${ownName(view)}`;
}

async function listRoom(id: string): Promise<ListedRoom[]> {
  const room = savedRoom(id);
  if (!room) return [];
  const seen = await room.read();
  if (seen.ok) return [{ id, title: seen.value.title, note: noteOn(seen.value) }];
  if (!isShutOut(seen.error)) return [{ id, title: "A room", note: seen.error.message }];
  leaveRoom(room);
  return listRoom(id);
}

/** The rooms that this browser is in. It forgets those that are gone. */
export function YourRooms(): VNode | null {
  const rooms = useLoaded(
    async () => ok((await Promise.all(savedRooms().map(listRoom))).flat()),
    "",
  );
  if (!rooms?.ok || rooms.value.length === 0) return null;
  return (
    <Card title="Your rooms" kind="stack">
      <nav class="stack" aria-label="Your rooms">
        {rooms.value.map(({ id, title, note }) => (
          <a key={id} class="choice" href={`/r/${id}`}>
            <strong>{title}</strong>
            <small>{note}</small>
          </a>
        ))}
      </nav>
    </Card>
  );
}
