import { TURNED_AWAY } from "#shared/api/client.ts";
import { type Refusal, type Refused, type Result, refuse } from "#shared/game/result.ts";
import { readJson } from "./json.ts";

// What the sockets of games and of rooms have in common.

export const NORMAL_CLOSURE = 1000;

/** The least that is known of a socket. It is kept on the socket, so it outlasts hibernation. */
export interface Opened {
  openedAt: number;
  /** Missing until it has said hello. */
  key?: string | null;
}

/** One object's sockets, with what is known of each. All that `Known` adds must be optional. */
export class SocketPool<Known extends Opened = Opened> {
  /** Every change visits every socket, and deserialising is not free. */
  private readonly known = new WeakMap<WebSocket, Known>();

  constructor(private readonly ctx: DurableObjectState) {
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  get all(): WebSocket[] {
    return this.ctx.getWebSockets();
  }

  /** Gives the client's end of a new socket. Nobody knows yet whose it is, so it is never refused. */
  admit(known: Known, mostSilent: number): WebSocket {
    this.makeRoom(undefined, mostSilent, `At most ${mostSilent} sockets may wait to say hello.`);
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    this.attach(server, known);
    return client;
  }

  attachmentOf(socket: WebSocket): Known {
    const known: Known = this.known.get(socket) ?? socket.deserializeAttachment();
    this.known.set(socket, known);
    return known;
  }

  attach(socket: WebSocket, known: Known): void {
    socket.serializeAttachment(known);
    this.known.set(socket, known);
  }

  openWith(key: Opened["key"]): WebSocket[] {
    return this.all.filter(
      (socket) => this.attachmentOf(socket).key === key && socket.readyState === WebSocket.OPEN,
    );
  }

  /** The oldest go, since they are the likeliest to be dead, and must not keep anyone out. */
  makeRoom(key: Opened["key"], most: number, why: string): void {
    const newestFirst = this.openWith(key).sort(
      (a, b) => this.attachmentOf(b).openedAt - this.attachmentOf(a).openedAt,
    );
    for (const socket of newestFirst.slice(most - 1)) this.turnAway(socket, why);
  }

  turnAway(socket: WebSocket, message: string): void {
    this.end(socket, { code: "too_many_sockets", message }, TURNED_AWAY);
  }

  end(socket: WebSocket, error: Refusal, closeCode = NORMAL_CLOSURE): void {
    sendText(socket, JSON.stringify({ type: "error", error }));
    socket.serializeAttachment({ openedAt: this.attachmentOf(socket).openedAt });
    this.known.delete(socket);
    socket.close(closeCode, error.code);
  }
}

export function sendText(socket: WebSocket, text: string): void {
  try {
    socket.send(text);
  } catch {
    // It was closing. Its client gets the whole view on reconnecting.
  }
}

export function readSocketJson(data: string | ArrayBuffer): Result<unknown> {
  return typeof data === "string"
    ? readJson(data)
    : refuse("malformed", "Send JSON as text, not binary.");
}

/** The refusal for a request that does not ask for a socket. */
export function checkUpgrade(request: Request): Refused | undefined {
  return request.headers.get("Upgrade")?.toLowerCase() === "websocket"
    ? undefined
    : refuse("not_a_socket", "Open this address as a WebSocket.");
}
