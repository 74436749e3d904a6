import { grouped } from "#shared/text.ts";
import { pin, roomToPin } from "../terminal/output.ts";

const REDRAW_MS = 100;
const WIDEST = 40;

/** A bar at the foot of a terminal. In a pipe it says nothing. */
export class Progress {
  private drawnAt = 0;

  constructor(
    private readonly total: number,
    private readonly things = "rounds",
  ) {}

  show(done: number): void {
    if (!process.stderr.isTTY || Date.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = Date.now();
    const caption = ` ${grouped(done)} of ${grouped(this.total)} ${this.things}`;
    const width = Math.max(Math.min(roomToPin(0).width - caption.length, WIDEST), 0);
    pin(["█".repeat(Math.floor((width * done) / this.total)).padEnd(width, "░") + caption]);
  }

  clear(): void {
    if (process.stderr.isTTY) pin([]);
  }
}
