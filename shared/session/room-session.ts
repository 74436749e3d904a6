import type { RoomClient } from "../api/room-client.ts";
import type { RoomMessage } from "../api/room-replies.ts";
import type { Refusal } from "../game/result.ts";
import { applyUpdate } from "../room/update.ts";
import type { RoomView } from "../room/view.ts";
import { GameSocket, Timer } from "./game-socket.ts";

/** The socket brings the first view too, so it has a head start. */
const FIRST_POLL_MS = 500;
const POLL_MS = 5000;
/** How soon a lost socket is noticed. Looking costs no request. */
const WATCH_MS = 1000;

export interface LiveRoom {
  /** The latest that is known. Nothing until the first answer. */
  view?: RoomView;
  /** Why it may be out of date: `unreachable` passes, `wrong_token` and `no_such_room` do not. */
  trouble?: Refusal;
}

export interface RoomOptions {
  room: RoomClient;
  onChange(live: LiveRoom): void;
  /** While this is false nothing is polled for. */
  isWatched?(): boolean;
  /** For runtimes that have none of their own. */
  WebSocket?: unknown;
}

/** Whether a token will never open its room again. */
export function isShutOut(refusal: Refusal | undefined): boolean {
  return refusal?.code === "wrong_token" || refusal?.code === "no_such_room";
}

/** Keeps one token's view of a room current: by its socket, or while that is down by polling. */
export class RoomSession {
  live: LiveRoom = {};

  private readonly socket: GameSocket<RoomMessage>;
  private readonly nextPoll = new Timer();
  private isClosed = false;

  constructor(private readonly options: RoomOptions) {
    const { room, WebSocket } = options;
    this.socket = new GameSocket({
      url: room.socketUrl(),
      token: () => room.token,
      onMessage: (message) => this.receive(message),
      WebSocket,
    });
    this.nextPoll.set(FIRST_POLL_MS, () => this.poll());
  }

  /** For when the device has woken or changed network, either of which can kill a socket quietly. */
  checkConnection(): void {
    if (this.isClosed) return;
    this.socket.hurry();
    this.nextPoll.set(0, () => this.poll());
  }

  close(): void {
    this.isClosed = true;
    this.nextPoll.cancel();
    this.socket.close();
  }

  private receive(message: RoomMessage): void {
    const { view } = this.live;
    if (message.type === "room") this.show({ view: message.room });
    else if (message.type === "update")
      this.show({ view: view && applyUpdate(view, message.update) });
    else if (isShutOut(message.error)) this.show({ view, trouble: message.error });
  }

  private async poll(): Promise<void> {
    const { room, isWatched = (): boolean => true } = this.options;
    const before = this.live;
    const isNeeded = !this.socket.isUp && isWatched();
    if (isNeeded) {
      const seen = await (before.view ? room.poll(before.view.version) : room.read());
      // Whatever has come meanwhile may be newer, and the socket's updates build on it.
      if (this.live === before) {
        if (!seen.ok) this.show({ view: before.view, trouble: seen.error });
        else if (seen.value || before.trouble) this.show({ view: seen.value ?? before.view });
      }
    }
    if (!this.isClosed) this.nextPoll.set(isNeeded ? POLL_MS : WATCH_MS, () => this.poll());
  }

  private show(live: LiveRoom): void {
    if (this.isClosed) return;
    this.live = live;
    if (isShutOut(live.trouble)) this.close();
    this.options.onChange(live);
  }
}
