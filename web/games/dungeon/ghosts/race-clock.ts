import type { Playhead } from "../../../play/replay/playhead.ts";
import type { Pace } from "./pace.ts";

const SPEEDS = [1, 2, 4, 0.5];
/** On the slider, for each second of the race. */
const NOTCHES = 2;
/** A hidden tab gets no frames, and its race goes on from where it was. */
const LONGEST_FRAME_MS = 250;
/** A race that starts unasked stands this long first, so that the start can be found. */
const ON_YOUR_MARKS_MS = 1000;

/** How far a race has got. It is read at every frame, so it is no part of a component's state. */
export class RaceClock {
  private readonly glides = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  private seconds: number;
  private speed = 1;
  private waitMs = 0;
  private isUntouched = true;
  isPlaying = false;

  constructor(
    private readonly pace: Pace,
    private readonly onChange: () => void,
  ) {
    // Somebody who asks for less motion is shown the finish, and may play the race if they like.
    this.seconds = this.glides ? 0 : pace.seconds;
  }

  get isOver(): boolean {
    return this.seconds >= this.pace.seconds;
  }

  get isGliding(): boolean {
    return this.isPlaying && this.glides;
  }

  get moves(): number {
    const moves = this.pace.movesAt(this.seconds);
    return this.isGliding ? moves : Math.round(moves);
  }

  get notch(): number {
    return Math[this.isOver ? "ceil" : "floor"](this.seconds * NOTCHES);
  }

  get playhead(): Playhead {
    return {
      count: this.notch,
      length: Math.ceil(this.pace.seconds * NOTCHES),
      isPlaying: this.isPlaying,
      speed: this.speed,
      setPlaying: (isPlaying) => this.set(this.seconds, isPlaying),
      stepTo: (notch) => this.set(notch / NOTCHES, false),
      toggle: () => this.set(this.isOver ? 0 : this.seconds, !this.isPlaying),
      changeSpeed: () => {
        this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1;
        this.onChange();
      },
    };
  }

  /** Unless somebody has already used the controls. */
  startUnasked(): void {
    if (!this.isUntouched || !this.glides) return;
    this.set(0, true);
    this.waitMs = ON_YOUR_MARKS_MS;
  }

  advance(ms: number): void {
    this.waitMs -= ms;
    if (this.waitMs > 0) return;
    this.seconds += (Math.min(ms, LONGEST_FRAME_MS) * this.speed) / 1000;
    if (this.isOver) this.set(this.seconds, false);
  }

  private set(seconds: number, isPlaying: boolean): void {
    this.seconds = Math.min(Math.max(seconds, 0), this.pace.seconds);
    this.isPlaying = isPlaying && !this.isOver;
    this.isUntouched = false;
    this.waitMs = 0;
    this.onChange();
  }
}
