import type { Whereabouts } from "../shared/game/world.ts";
import { attachmentOf } from "./attachment.ts";

/** An object sleeps only after this long, so nothing that it forgets by sleeping still matters. */
const GRACE_MS = 10_000;
/** A hidden tab may ping only once a minute. */
const SILENCE_MS = 75_000;

/** Who is connected, by their seats' keys. None of it is stored. */
export class Attendance {
  private readonly latest = new Map<string, { at: number; was: Whereabouts }>();

  constructor(private readonly ctx: DurableObjectState) {}

  /** Someone with no socket is here for as long as their requests keep coming. */
  called(key: string): void {
    this.latest.set(key, { at: Date.now(), was: "here" });
  }

  left(key: string): void {
    this.latest.set(key, { at: Date.now(), was: "just_left" });
  }

  take(): ReadonlyMap<string, Whereabouts> {
    const now = Date.now();
    const roll = new Map<string, Whereabouts>();
    for (const [key, { at, was }] of this.latest) {
      if (now - at < GRACE_MS) roll.set(key, was);
      else this.latest.delete(key);
    }
    for (const socket of this.ctx.getWebSockets()) {
      const { key } = attachmentOf(socket);
      if (key && this.isAlive(socket, now)) roll.set(key, "here");
    }
    return roll;
  }

  /** A socket that has never pinged may be silent for as long as it likes. */
  private isAlive(socket: WebSocket, now: number): boolean {
    const pinged = this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? now;
    return socket.readyState === WebSocket.OPEN && now - pinged < SILENCE_MS;
  }
}
