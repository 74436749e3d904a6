import { emitKeypressEvents, type Key } from "node:readline";
import { INTERRUPTED } from "../terminal/exit.ts";
import { keyboard } from "../terminal/keyboard.ts";

/** Holds a round between two steps. No line is awaited from a program then, so none is timed. */
export interface Pause {
  readonly isPaused: boolean;
  /** Settles when the round may take its next step. */
  wait(): Promise<void>;
}

/** Stepped by lines on stdin, which needs no terminal. It begins paused. */
export class LinePause implements Pause {
  isPaused = true;

  async wait(): Promise<void> {
    if (!this.isPaused) return;
    const line = await keyboard().ask("Paused. Press Enter for a step, or type go to play on: ");
    this.isPaused = line !== undefined && line.trim().toLowerCase() !== "go";
  }
}

/** Paused and stepped by single keys at a terminal. */
export class KeyPause implements Pause {
  /** Those that have been asked for, and not yet taken. */
  private steps = 0;
  private wake: (() => void) | undefined;

  constructor(
    public isPaused: boolean,
    onChange: () => void,
  ) {
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on("keypress", (_: string, key: Key) => {
      this.press(key);
      onChange();
      this.wake?.();
    });
  }

  get keys(): string {
    return `${this.isPaused ? "Paused.   space play" : "space pause"}   → step   q quit`;
  }

  async wait(): Promise<void> {
    while (this.isPaused && this.steps === 0) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    this.steps = Math.max(this.steps - 1, 0);
  }

  private press({ name, ctrl }: Key): void {
    if (ctrl && name === "c") process.exit(INTERRUPTED);
    if (name === "q" || name === "escape" || (ctrl && name === "d")) process.exit();
    if (name === "space") [this.isPaused, this.steps] = [!this.isPaused, 0];
    if (name === "right" || name === "return") {
      if (this.isPaused) this.steps++;
      this.isPaused = true;
    }
  }
}
