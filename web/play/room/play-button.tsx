import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import type { RoomClient } from "#shared/api/room-client.ts";
import { ok } from "#shared/game/result.ts";
import type { Challenge } from "#shared/room/view.ts";
import { Button, type ButtonProps } from "../../ui/controls.tsx";
import { Notice, useRequest } from "../../ui/notice.tsx";
import { openAttempt } from "./saved-rooms.ts";

/** Goes to this member's attempt at a challenge, which it begins if need be. */
export function PlayButton(props: ButtonProps & { room: RoomClient; challenge: Challenge }): VNode {
  const { room, challenge, ...button } = props;
  const { route } = useLocation();
  const { busy, notice, send } = useRequest();

  const play = (): Promise<void> =>
    send(async () => {
      const path = await openAttempt(room, challenge.id);
      return path.ok ? ok(route(path.value)) : path;
    });

  return (
    <>
      <Button {...button} aria-busy={busy} onClick={play} />
      <Notice message={notice} />
    </>
  );
}
