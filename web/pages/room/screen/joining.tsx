import "./joining.css";
import type { VNode } from "preact";
import type { RoomView } from "#shared/room/view.ts";
import { QrCode } from "../../../ui/qr-code.tsx";
import { joinAddress, linkTo } from "../address.tsx";

/** How to get in: the address, the short code and the QR code. */
export function Joining({ view, code }: { view: RoomView; code: string | undefined }): VNode {
  if (view.locked) return <p class="joining locked">The door is locked</p>;
  return (
    <div class="joining">
      <p class="join-address">
        Join at <strong>{joinAddress()}</strong>
      </p>
      <p class="join-code">
        <span class="spoken">Code: </span>
        {code ?? "····-····"}
      </p>
      <QrCode url={linkTo(view.id)} />
    </div>
  );
}
