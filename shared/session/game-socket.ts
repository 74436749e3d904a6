import ReconnectingWebSocket from "partysocket/ws";
import { TURNED_AWAY } from "../api/client.ts";
import type { ClientMessage } from "../api/requests.ts";

/** How long a run or a ping may go unanswered. */
export const PATIENCE_MS = 3000;

/** The others wait for a seat that has died silently, and nobody waits for a spectator. */
const PING_SECONDS = { seat: 4, spectator: 15 };

/** Holds one piece of work for later. Setting another takes its place. */
export class Timer {
  cancel = (): void => undefined;

  set(ms: number, work: () => void): void {
    this.cancel();
    const timeout = setTimeout(work, ms);
    this.cancel = (): void => clearTimeout(timeout);
  }
}

export interface SocketOptions<Message> {
  url: string;
  token(): string | undefined;
  onMessage(message: Message): void;
  /** For runtimes that have none of their own. */
  WebSocket?: unknown;
}

/** The socket of a game, or of a room. It says hello, and opens again whenever it closes or is found dead. */
export class GameSocket<Message extends { type: string }> {
  /** From the server's greeting until the socket is lost. */
  isUp = false;

  private readonly socket: ReconnectingWebSocket;
  private messagesHeard = 0;
  private isClosed = false;
  /** It serves both to await a pong and to send the next ping. */
  private readonly timer = new Timer();

  constructor({ url, token, onMessage, WebSocket }: SocketOptions<Message>) {
    const seconds = token() ? PING_SECONDS.seat : PING_SECONDS.spectator;
    this.socket = new ReconnectingWebSocket(`${url}?ping=${seconds}`, null, {
      WebSocket,
      minReconnectionDelay: 500,
      maxEnqueuedMessages: 0,
      // To come straight back would only turn another away. `hurry` tries again.
      shouldReconnectOnClose: ({ code }) => code !== TURNED_AWAY,
    });
    this.socket.onopen = (): void => {
      this.send({ type: "hello", token: token() });
      // From the first ping on, the server takes a long silence to mean that this end has gone.
      this.check();
    };
    this.socket.onmessage = ({ data }): void => {
      this.messagesHeard++;
      if (data === "pong") {
        // A hidden tab runs an interval only once a minute, but not a timer that a message has set.
        this.timer.set(seconds * 1000, () => this.check());
        return;
      }
      const message: Message = JSON.parse(data);
      if (message.type !== "error") this.isUp = true;
      onMessage(message);
    };
    this.socket.onclose = (): void => {
      this.isUp = false;
    };
  }

  send(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  /** A healthy socket may be silent for hours, so a dead one is found by asking. */
  check(): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    const heard = this.messagesHeard;
    this.socket.send("ping");
    this.timer.set(PATIENCE_MS, () =>
      this.messagesHeard === heard ? this.replace() : this.check(),
    );
  }

  /** Does not wait out the pause between tries. */
  hurry(): void {
    if (this.socket.readyState === this.socket.CLOSED) this.replace();
    else this.check();
  }

  replace(): void {
    this.isUp = false;
    if (!this.isClosed) this.socket.reconnect();
  }

  close(): void {
    this.isClosed = true;
    this.timer.cancel();
    this.socket.close();
  }
}
