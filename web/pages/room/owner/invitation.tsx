import type { VNode } from "preact";
import { dropSecondClick } from "../../../browser/double-click.ts";
import { isRoomStored } from "../../../play/room/saved-rooms.ts";
import { Button } from "../../../ui/controls.tsx";
import { Notice, useRequest } from "../../../ui/notice.tsx";
import { QrCode } from "../../../ui/qr-code.tsx";
import { ShareLink } from "../../../ui/share-link.tsx";
import { joinAddress, LocalOnly, linkTo } from "../address.tsx";
import type { RoomProps } from "../challenge-card.tsx";
import { useShortCode } from "../use-short-code.ts";

export function wordTime(time: number): string {
  return new Date(time).toLocaleString("en-GB", {
    weekday: "long",
    hour: "2-digit",
    minute: "2-digit",
  });
}

/** The three ways in: a code, a link and a QR code. */
export function Invitation({ room, view }: RoomProps): VNode {
  const { notice, send } = useRequest();
  const { id, locked } = view;
  const code = useShortCode(room, view);
  // A new tab knows only what is stored.
  const key = isRoomStored(id) ? "" : `#key=${room.token}`;
  return (
    <section
      class="card room-invitation"
      aria-label="How pupils join"
      onClickCapture={dropSecondClick}
    >
      <div class="stack">
        {code && view.code ? (
          <div>
            <p>
              Pupils go to <strong>{joinAddress()}</strong> and type
            </p>
            <p class="room-code">{code}</p>
            <small>
              The code works until {wordTime(view.code.expires)}. The link goes on working.
            </small>
          </div>
        ) : (
          <p>A new code is on its way. The link and the QR code work without one.</p>
        )}
        <ShareLink url={linkTo(id)} label="The room’s link" />
        <LocalOnly />
        <div class="row">
          <a class="button small" href={`/r/${id}/screen${key}`} target="_blank" rel="noopener">
            Open the projector’s view
          </a>
          <Button text="New code" kind="small" onClick={() => send(() => room.renewCode())} />
          <Button
            text={locked ? "Unlock the door" : "Lock the door"}
            kind="small"
            isPrimary={locked}
            onClick={() => send(() => room.act({ type: "configure", locked: !locked }))}
          />
          <Notice message={notice} />
        </div>
        <p role="status">
          {locked && "The door is locked. Nobody new can join, and those who are in can go on."}
        </p>
      </div>
      <QrCode url={linkTo(id)} />
    </section>
  );
}
