import { useState } from "preact/hooks";
import { useInterval } from "../../browser/hooks.ts";

/** Steps a second. */
const SPEEDS = [1, 3, 10, 30];
/** Whatever its length, a round plays in about this long at first. */
const USUAL_SECONDS = 40;

export interface Track {
  count: number;
  length: number;
  onSeek(count: number): void;
  /** More steps are on their way, so play waits at the last one. */
  isGrowing?: boolean;
  /** Until another is chosen. */
  usualSpeed?: number;
}

/** The place in a replay that is shown, and the ways to move it. */
export interface Playhead extends Pick<Track, "count" | "length"> {
  isPlaying: boolean;
  speed: number;
  setPlaying(isPlaying: boolean): void;
  /** It pauses there. */
  stepTo(count: number): void;
  toggle(): void;
  changeSpeed(): void;
}

export function usePlayhead({ count, length, onSeek, isGrowing, usualSpeed }: Track): Playhead {
  const [isPlaying, setPlaying] = useState(false);
  const [chosen, choose] = useState<number>();
  const speed = chosen ?? usualSpeed ?? SPEEDS.find((each) => length / each <= USUAL_SECONDS) ?? 30;

  useInterval(isPlaying && 1000 / speed, () => {
    if (count < length) onSeek(count + 1);
    if (count + 1 >= length && !isGrowing) setPlaying(false);
  });

  return {
    count,
    length,
    isPlaying,
    speed,
    setPlaying,
    stepTo(wanted): void {
      setPlaying(false);
      onSeek(Math.min(Math.max(wanted, 0), length));
    },
    toggle(): void {
      if (!isPlaying && count === length && !isGrowing) onSeek(0);
      setPlaying(!isPlaying);
    },
    changeSpeed: () => choose(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1),
  };
}
