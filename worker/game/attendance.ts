import type { Viewer } from "#shared/game/rules.ts";
import type { Whereabouts } from "#shared/game/world.ts";
import type { Opened, SocketPool } from "../sockets.ts";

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

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly pool: SocketPool<Attachment>,
  ) {}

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
    for (const socket of this.pool.all) {
      const { key } = this.pool.attachmentOf(socket);
      if (key && this.isAlive(socket, now)) roll.set(key, "here");
    }
    return roll;
  }

  /** A socket that has never pinged may be silent for as long as it likes. */
  private isAlive(socket: WebSocket, now: number): boolean {
    const pinged = this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? now;
    const { silenceMs = SILENCE_MS } = this.pool.attachmentOf(socket);
    return socket.readyState === WebSocket.OPEN && now - pinged < silenceMs;
  }
}

/** What is known of a game's socket. Its key is `null` for a spectator. */
export interface Attachment extends Opened {
  silenceMs?: number;
  /** As it was last told them. Missing until it has said hello. */
  viewer?: Viewer;
  presence?: string;
}
