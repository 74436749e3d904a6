import "./replay.css";
import type { VNode } from "preact";
import { grouped } from "#shared/text.ts";
import { leaveFocus } from "../../browser/focus.ts";
import { useKeys } from "../../browser/keys.ts";
import { Button } from "../../ui/controls.tsx";
import { type Playhead, type Track, usePlayhead } from "./playhead.ts";

const ICONS = {
  "To the start": "M5 4v12M16 4l-8 6 8 6z",
  "Step back": "m13 4-6 6 6 6",
  Play: "M6 4l10 6-10 6z",
  Pause: "M7 4v12M13 4v12",
  "Step on": "m7 4 6 6-6 6",
  "To the end": "M15 4v12M4 4l8 6-8 6z",
};

interface Command {
  does: keyof typeof ICONS;
  keys: [string];
  run(): void;
}

/** Each has a button and a key. */
export function commandsOf({ count, length, isPlaying, stepTo, toggle }: Playhead): Command[] {
  return [
    { does: "To the start", keys: ["Home"], run: () => stepTo(0) },
    { does: "Step back", keys: ["ArrowLeft"], run: () => stepTo(count - 1) },
    { does: isPlaying ? "Pause" : "Play", keys: ["Space"], run: toggle },
    { does: "Step on", keys: ["ArrowRight"], run: () => stepTo(count + 1) },
    { does: "To the end", keys: ["End"], run: () => stepTo(length) },
  ];
}

/** Steps, scrubs and plays, with keys that work anywhere on the page. */
export function ReplayControls(track: Track): VNode {
  const playhead = usePlayhead(track);
  useKeys(commandsOf(playhead));
  const place = `${grouped(track.count)} of ${grouped(track.length)}`;
  return <Transport playhead={playhead} place={place} leavesFocus />;
}

interface TransportProps {
  playhead: Playhead;
  /** Where it is, in words. */
  place: string;
  /** A click leaves the focus where it was. */
  leavesFocus?: boolean;
}

/** The slider and the buttons. */
export function Transport({ playhead, place, leavesFocus }: TransportProps): VNode {
  const { count, length, speed, stepTo, toggle, changeSpeed } = playhead;
  const onMouseDown = leavesFocus ? leaveFocus : undefined;
  return (
    <div class="transport">
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={place}
        min={0}
        max={length}
        value={count}
        onInput={({ currentTarget }) => stepTo(currentTarget.valueAsNumber)}
      />
      <small>{place}</small>
      <div class="transport-buttons">
        {commandsOf(playhead).map(({ does, keys: [key], run }) => (
          <Button
            key={key}
            isPrimary={run === toggle}
            aria-label={does}
            title={does}
            onMouseDown={onMouseDown}
            onClick={run}
            glyph={ICONS[does]}
          />
        ))}
        <Button
          text={`${speed}×`}
          aria-label={`Speed: ${speed}×`}
          onMouseDown={onMouseDown}
          onClick={changeSpeed}
        />
      </div>
    </div>
  );
}
