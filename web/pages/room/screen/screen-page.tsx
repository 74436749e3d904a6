import type { VNode } from "preact";
import { useRoute } from "preact-iso/router";
import { useRoom } from "../../../play/room/use-room.ts";
import { UnopenedPage, useTitle } from "../../../ui/page.tsx";
import { useRoomToken } from "../use-room-token.ts";
import { Projector } from "./projector.tsx";

function OwnerOnly({ id }: { id: string }): VNode {
  useTitle("The projector's view");
  return (
    <main class="message-page">
      <img src="/icon.svg" alt="" width="72" height="72" />
      <h1>This screen is the teacher's</h1>
      <p>
        Open it in the browser that made the room. On another computer, open the owner's link first,
        before the projector is on.
      </p>
      <a class="button primary" href={`/r/${id}`}>
        Go to the room
      </a>
    </main>
  );
}

export default function ScreenPage(): VNode {
  const { id = "" } = useRoute().params;
  const room = useRoomToken(id);
  const { view, trouble } = useRoom(room);
  if (!room || trouble?.code === "wrong_token" || view?.isOwner === false)
    return <OwnerOnly id={id} />;
  if (!view || trouble?.code === "no_such_room")
    return <UnopenedPage refused={trouble && { ok: false, error: trouble }} />;
  return <Projector room={room} view={view} isCutOff={trouble !== undefined} />;
}
