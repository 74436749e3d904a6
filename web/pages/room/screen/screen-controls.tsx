import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoomClient } from "#shared/api/room-client.ts";
import type { Challenge } from "#shared/room/view.ts";
import { leaveFocus } from "../../../browser/focus.ts";
import { useKeys } from "../../../browser/keys.ts";
import { Button } from "../../../ui/controls.tsx";
import { Modal } from "../../../ui/modal.tsx";
import { Notice, useRequest } from "../../../ui/notice.tsx";

/** Something that the teacher can do now, by a button or a key. */
export interface Control {
  does: string;
  keys: [string, ...string[]];
  isPrimary?: boolean;
  run(): unknown;
}

const FULL_SCREEN: Control = {
  does: "Full screen",
  keys: ["F"],
  // A browser may refuse, and then the page stays as it is.
  run: () =>
    (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen()
    ).catch(() => undefined),
};

function CloseDialog(props: { room: RoomClient; challenge: Challenge; onClose(): void }): VNode {
  const { room, challenge, onClose } = props;
  const { busy, notice, send } = useRequest();
  const { length } = challenge.playing;
  return (
    <Modal title="Close this challenge?" onClose={onClose}>
      {(close) => (
        <div class="stack">
          <p>
            It cannot be opened again.
            {length > 0 && ` ${length} still playing will be stopped, and get no result.`}
          </p>
          <Notice message={notice} />
          <div class="settings-foot row">
            <Button
              text="Close it"
              isPrimary
              aria-busy={busy}
              onClick={() => send(() => room.act({ type: "close", challenge: challenge.id }))}
            />
            <Button text="Leave it open" onClick={close} />
          </div>
        </div>
      )}
    </Modal>
  );
}

interface ScreenControlsProps {
  room: RoomClient;
  challenge: Challenge | undefined;
  controls: Control[];
}

/** The given controls, and those to close the challenge and to fill the screen. */
export function ScreenControls({ room, challenge, controls }: ScreenControlsProps): VNode {
  const [closing, setClosing] = useState<string>();
  const open = challenge?.status === "open" ? challenge : undefined;
  const all = [...controls];
  if (open) all.push({ does: "Close the challenge", keys: ["C"], run: () => setClosing(open.id) });
  if (document.fullscreenEnabled) all.push(FULL_SCREEN);
  useKeys(all);
  return (
    <div class="screen-controls">
      {all.map(({ does, keys: [key], isPrimary, run }) => (
        <Button
          key={key}
          kind={isPrimary ? "small" : "quiet"}
          isPrimary={isPrimary}
          aria-keyshortcuts={key}
          onMouseDown={leaveFocus}
          onClick={run}
        >
          {does}
          <span class="keyed" aria-hidden="true">
            {key}
          </span>
        </Button>
      ))}
      {open && open.id === closing && (
        <CloseDialog room={room} challenge={open} onClose={() => setClosing(undefined)} />
      )}
    </div>
  );
}
