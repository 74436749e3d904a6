import { STEP_MS } from "./pilot.ts";

const DELAY_MS = 320;

/** Does for a finger what a keyboard does for a held key. */
export class Repeater {
  hasRepeated = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  start(repeat: () => void): void {
    const after = (ms: number): void => {
      this.timer = setTimeout(() => {
        this.hasRepeated = true;
        after(STEP_MS);
        repeat();
      }, ms);
    };
    this.stop();
    this.hasRepeated = false;
    after(DELAY_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
