import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download, fileStemFor } from "../../../browser/files.ts";
import { isRoomStored } from "../../../play/room/saved-rooms.ts";
import { Button, Card } from "../../../ui/controls.tsx";
import { Modal } from "../../../ui/modal.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { ShareLink } from "../../../ui/share-link.tsx";
import { linkTo } from "../address.tsx";
import type { RoomProps } from "../challenge-card.tsx";

const SECRET = "Keep it secret. Whoever has it can see every result, and delete the room.";
const NOT_STORED =
  "This browser cannot store the room, and will forget it with this tab. Save the link now.";

/** The link shows only when it is asked for, since this page may be on a projector. */
export function OwnerLink({ room, view }: RoomProps): VNode {
  const [isShown, setShown] = useState(false);
  const url = `${linkTo(room.id)}#key=${room.token}`;

  function save(): void {
    const text = `The owner’s link to the Parlour room “${view.title}”\n${SECRET}\n\n${url}\n`;
    download(`${fileStemFor(view.title, "room")}-owner-link.txt`, text, "text/plain");
  }

  return (
    <Card title="Keep your owner’s link" kind="stack">
      <p>
        Only this browser knows that the room is yours, and browsers forget. This secret link is
        your one way back in, on any device.
      </p>
      <Notice message={isRoomStored(room.id) ? undefined : NOT_STORED} />
      <div class="row">
        <Button text="Save as a file" kind="small" onClick={save} />
        <Button text="Show the link" kind="small" onClick={() => setShown(true)} />
      </div>
      {isShown && (
        <Modal title="Your owner’s link" onClose={() => setShown(false)}>
          {(close) => (
            <div class="stack">
              <p>{SECRET} It is not the link for pupils.</p>
              <ShareLink url={url} label="The owner’s link" isUrgent />
              <div class="settings-foot row">
                <Button text="Done" onClick={close} />
              </div>
            </div>
          )}
        </Modal>
      )}
    </Card>
  );
}
