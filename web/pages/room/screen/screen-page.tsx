import type { VNode } from "preact";
import { useRoute } from "preact-iso/router";
import { isShutOut } from "#shared/session/room-session.ts";
import { useRoom } from "../../../play/room/use-room.ts";
import { UnopenedPage } from "../../../ui/page.tsx";
import { Barred, Unentered } from "../entry/door.tsx";
import { useRoomToken } from "../use-room-token.ts";
import { Projector } from "./projector.tsx";

const HOW_TO_GET_IN =
  "Open it in the browser that made the room. On another computer, open your owner’s link first, while the class cannot see it.";

export default function ScreenPage(): VNode {
  const { id = "" } = useRoute().params;
  const room = useRoomToken(id);
  const { view, trouble } = useRoom(room);
  if (!room || view?.isOwner === false) {
    return (
      <Barred title="This screen is the teacher’s" text={HOW_TO_GET_IN}>
        <a class="button primary" href={`/r/${id}`}>
          Go to the room
        </a>
      </Barred>
    );
  }
  if (trouble && (!view || isShutOut(trouble))) return <Unentered refusal={trouble} room={room} />;
  if (!view) return <UnopenedPage refused={undefined} />;
  return <Projector key={id} room={room} view={view} isCutOff={trouble !== undefined} />;
}
