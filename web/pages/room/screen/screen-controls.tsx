import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { RoomClient } from "#shared/api/room-client.ts";
import type { Challenge } from "#shared/room/view.ts";
import { counted } from "#shared/text.ts";
import { leaveFocus } from "../../../browser/focus.ts";
import { useKeys } from "../../../browser/keys.ts";
import { Button } from "../../../ui/controls.tsx";
import { Confirm } from "../confirm.tsx";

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

function Hint({ letter }: { letter: string }): VNode {
  return (
    <span class="keyed" aria-hidden="true">
      {letter}
    </span>
  );
}

function Closing({
  room,
  challenge: { id, playing },
}: {
  room: RoomClient;
  challenge: Challenge;
}): VNode {
  const does = "Close the challenge";
  const place = useRef<HTMLDivElement>(null);
  useKeys([{ keys: ["C"], does, run: () => place.current?.querySelector("button")?.click() }]);
  return (
    <div ref={place}>
      <Confirm
        text={does}
        kind="quiet"
        question="Close this challenge?"
        yes="Yes, close it"
        run={() => room.act({ type: "close", challenge: id })}
      >
        <p>
          {playing.length > 0 &&
            `This stops ${counted(playing.length, "pupil")} still playing, with no result. `}
          It cannot be opened again.
        </p>
      </Confirm>
      <Hint letter="C" />
    </div>
  );
}

interface ScreenControlsProps {
  room: RoomClient;
  challenge: Challenge | undefined;
  controls: Control[];
}

/** The given controls, and those to close the challenge and to fill the screen. */
export function ScreenControls({ room, challenge, controls }: ScreenControlsProps): VNode {
  const all = document.fullscreenEnabled ? [...controls, FULL_SCREEN] : controls;
  useKeys(all);
  return (
    <div class="screen-controls">
      {challenge?.status === "open" && <Closing key={challenge.id} {...{ room, challenge }} />}
      {all.map(({ does, keys: [key], isPrimary, run }) => (
        <div key={key}>
          <Button
            text={does}
            kind={isPrimary ? "" : "quiet"}
            isPrimary={isPrimary}
            aria-keyshortcuts={key}
            onMouseDown={leaveFocus}
            // The second half of a double click would undo the first.
            onClick={({ detail }) => detail > 1 || run()}
          />
          <Hint letter={key} />
        </div>
      ))}
    </div>
  );
}
