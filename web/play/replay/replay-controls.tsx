import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "#shared/text.ts";
import { leaveFocus } from "../../browser/focus.ts";
import { useInterval } from "../../browser/hooks.ts";
import { useKeys } from "../../browser/keys.ts";
import { Button } from "../../ui/controls.tsx";

const SPEEDS = [1, 3, 10, 30];
/** Whatever its length, a round plays in about this long at first. */
const USUAL_SECONDS = 40;

const ICONS = {
  "To the start": "M5 4v12M16 4l-8 6 8 6z",
  "Step back": "m13 4-6 6 6 6",
  Play: "M6 4l10 6-10 6z",
  Pause: "M7 4v12M13 4v12",
  "Step on": "m7 4 6 6-6 6",
  "To the end": "M15 4v12M4 4l8 6-8 6z",
};

interface ReplayControlsProps {
  count: number;
  length: number;
  onSeek(count: number): void;
}

/** Steps, scrubs and plays. */
export function ReplayControls({ count, length, onSeek }: ReplayControlsProps): VNode {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS.find((each) => length / each <= USUAL_SECONDS) ?? 30);

  useInterval(isPlaying && 1000 / speed, () => {
    if (count + 1 < length) onSeek(count + 1);
    else stepTo(length);
  });

  function stepTo(wanted: number): void {
    setPlaying(false);
    onSeek(Math.min(Math.max(wanted, 0), length));
  }

  function toggle(): void {
    if (!isPlaying && count === length) onSeek(0);
    setPlaying(!isPlaying);
  }

  const buttons: [name: keyof typeof ICONS, key: string, press: () => void][] = [
    ["To the start", "Home", () => stepTo(0)],
    ["Step back", "ArrowLeft", () => stepTo(count - 1)],
    [isPlaying ? "Pause" : "Play", "Space", toggle],
    ["Step on", "ArrowRight", () => stepTo(count + 1)],
    ["To the end", "End", () => stepTo(length)],
  ];
  useKeys(buttons.map(([does, key, run]) => ({ keys: [key], does, run })));

  return (
    <div class="transport">
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={length}
        value={count}
        onInput={({ currentTarget }) => stepTo(currentTarget.valueAsNumber)}
      />
      <small>
        {grouped(count)} of {grouped(length)}
      </small>
      <div class="transport-buttons">
        {buttons.map(([name, key, press]) => (
          <Button
            key={key}
            isPrimary={press === toggle}
            aria-label={name}
            onMouseDown={leaveFocus}
            onClick={press}
            glyph={ICONS[name]}
          />
        ))}
        <Button
          text={`${speed}×`}
          aria-label={`Speed: ${speed}×`}
          onMouseDown={leaveFocus}
          onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}
        />
      </div>
    </div>
  );
}
