import type { Viewer } from "#shared/game/rules.ts";
import type { Whereabouts } from "#shared/game/world.ts";

/** An object sleeps only after this long, so nothing that it forgets by sleeping still matters. */
const GRACE_MS = 10_000;
/** For a socket that has not said how often it pings. A hidden tab may do so only once a minute. */
const SILENCE_MS = 75_000;
/** Taking the roll asks the runtime about each socket, which is too slow to do at every move. */
const ROLL_LASTS_MS = 1000;

/** A socket that has missed two pings is taken for dead. */
export function silenceAllowed(secondsBetweenPings: string | null): number {
  const silenceMs = Number(secondsBetweenPings) * 2500;
  return silenceMs > 0 ? Math.min(Math.max(silenceMs, GRACE_MS), SILENCE_MS) : SILENCE_MS;
}

/** Who is connected, by their seats' keys. None of it is stored. */
export class Attendance {
  private readonly latest = new Map<string, { at: number; was: Whereabouts }>();
  private roll = new Map<string, Whereabouts>();
  private takenAt = 0;

  constructor(private readonly ctx: DurableObjectState) {}

  /** Someone with no socket is here for as long as their requests keep coming. */
  called(key: string): void {
    this.latest.set(key, { at: Date.now(), was: "here" });
    this.roll.set(key, "here");
  }

  left(key: string): void {
    this.latest.set(key, { at: Date.now(), was: "just_left" });
    this.takenAt = 0;
  }

  take(): ReadonlyMap<string, Whereabouts> {
    const now = Date.now();
    if (now - this.takenAt < ROLL_LASTS_MS) return this.roll;
    const roll = new Map<string, Whereabouts>();
    [this.roll, this.takenAt] = [roll, now];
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
    const { silenceMs = SILENCE_MS } = attachmentOf(socket);
    return socket.readyState === WebSocket.OPEN && now - pinged < silenceMs;
  }
}

/** What is known of a socket. It is kept on the socket, so it outlasts hibernation. */
export interface Attachment {
  openedAt: number;
  silenceMs?: number;
  /** `null` for a spectator. Missing, like the rest, until it has said hello. */
  key?: string | null;
  /** As it was last told them. */
  viewer?: Viewer;
  presence?: string;
}

/** Every change visits every socket, and deserialising is not free. */
const known = new WeakMap<WebSocket, Attachment>();

export function attachmentOf(socket: WebSocket): Attachment {
  const attachment: Attachment = known.get(socket) ?? socket.deserializeAttachment();
  known.set(socket, attachment);
  return attachment;
}

export function attach(socket: WebSocket, attachment: Attachment): void {
  socket.serializeAttachment(attachment);
  known.set(socket, attachment);
}
