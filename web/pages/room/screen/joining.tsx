import "./joining.css";
import type { VNode } from "preact";
import type { RoomView } from "#shared/room/view.ts";
import { QrCode } from "../../../ui/qr-code.tsx";

/** How to get in: the address, the short code and the QR code. */
export function Joining({ view, code }: { view: RoomView; code: string | undefined }): VNode {
  if (view.locked) return <p class="joining locked">The door is locked</p>;
  // Otherwise a browser tries HTTPS, which a server in the classroom does not have.
  const site = location.protocol === "https:" ? location.host : location.origin;
  return (
    <div class="joining">
      <p class="join-address">
        Join at <strong>{site}/join</strong>
      </p>
      <p class="join-code">
        <span class="spoken">Code: </span>
        <span>{code?.slice(0, 4) ?? "····"}</span>
        <span>{code?.slice(4) ?? "····"}</span>
      </p>
      <QrCode url={`${location.origin}/r/${view.id}`} />
    </div>
  );
}
