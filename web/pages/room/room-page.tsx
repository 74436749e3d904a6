import "./room.css";
import type { VNode } from "preact";
import { useRoute } from "preact-iso/router";
import { isShutOut } from "#shared/session/room-session.ts";
import { useRoom } from "../../play/room/use-room.ts";
import { Button } from "../../ui/controls.tsx";
import { deferred } from "../../ui/loading.tsx";
import { UnopenedPage } from "../../ui/page.tsx";
import { Barred, Door, Unentered } from "./entry/door.tsx";
import { MemberRoom } from "./member-room.tsx";
import { ownName } from "./membership.ts";
import { useLinkSecret, useRoomToken } from "./use-room-token.ts";

const OwnerRoom = deferred(
  async () => (await import("./owner/owner-room.tsx")).OwnerRoom,
  UnopenedPage,
);

const FriendsRoom = deferred(
  async () => (await import("./friends/friends-room.tsx")).FriendsRoom,
  UnopenedPage,
);

export default function RoomPage(): VNode {
  const id = useRoute().params.id ?? "";
  return <Room key={id} id={id} />;
}

function Room({ id }: { id: string }): VNode {
  const room = useRoomToken(id);
  const [code, dropCode] = useLinkSecret("code");
  const { view, trouble } = useRoom(room);
  const door = (holder?: string): VNode => (
    <Door key={code} {...{ id, code, holder }} former={room} onDone={dropCode} />
  );

  if (!room || (code && isShutOut(trouble))) return door();
  if (trouble && (!view || isShutOut(trouble))) return <Unentered refusal={trouble} room={room} />;
  if (!view) return <UnopenedPage refused={undefined} />;
  if (code && !view.isOwner) return door(ownName(view));
  if (code) {
    return (
      <Barred
        title="This link is for a pupil"
        text="This browser owns the room, so the link has not been used. Open it on the pupil’s device."
      >
        <Button text="Back to the room" isPrimary onClick={dropCode} />
      </Barred>
    );
  }

  const Page = view.kind === "friends" ? FriendsRoom : view.isOwner ? OwnerRoom : MemberRoom;
  return (
    <>
      <div class="room-trouble" role="status">
        {trouble && <p>This page may be out of date. {trouble.message}</p>}
      </div>
      <Page key={room.token} room={room} view={view} />
    </>
  );
}
