import type { ServerMessage } from "#shared/api/replies.ts";
import { type ClientMessage, clientMessage } from "#shared/api/requests.ts";
import type { Game } from "#shared/game/game.ts";
import { parse } from "#shared/game/parse.ts";
import type { Refused, Result } from "#shared/game/result.ts";
import type { Viewer } from "#shared/game/rules.ts";
import type { Change } from "#shared/game/table/change.ts";
import { LIMITS, SERVER_LIMITS } from "#shared/limits.ts";
import { RateLimiter } from "../rate-limiter.ts";
import { NO_SUCH_GAME } from "../refusals.ts";
import { readSocketJson, type SocketPool, sendText } from "../sockets.ts";
import { type Attachment, silenceAllowed } from "./attendance.ts";

/** A game's sockets. Each seat, the spectators and the silent have room of their own. */
export class GameSockets {
  private readonly greetings = new WeakMap<WebSocket, RateLimiter>();

  constructor(private readonly pool: SocketPool<Attachment>) {}

  admit(secondsBetweenPings: string | null): WebSocket {
    const known = { openedAt: Date.now(), silenceMs: silenceAllowed(secondsBetweenPings) };
    return this.pool.admit(known, SERVER_LIMITS.sockets.silent);
  }

  /** The refusal for a socket that asks for too much of what needs no seat. */
  chargeGreeting(socket: WebSocket): Refused | undefined {
    const limiter =
      this.greetings.get(socket) ??
      new RateLimiter("a socket's hellos and roll calls", SERVER_LIMITS.rates.greetings);
    this.greetings.set(socket, limiter);
    const refused = limiter.check();
    if (!refused) limiter.spend(1);
    return refused;
  }

  /** Sends the socket the view that it begins from, as the seat of `key` or as a spectator. */
  greet(socket: WebSocket, game: Game, key: string | null): void {
    const { key: formerKey, ...attachment } = this.pool.attachmentOf(socket);
    const { seat, spectators } = SERVER_LIMITS.sockets;
    if (key !== formerKey && key !== null) {
      this.pool.makeRoom(key, seat, `A seat has at most ${seat} sockets, and this was its oldest.`);
    } else if (key !== formerKey && this.pool.openWith(null).length >= spectators) {
      this.pool.turnAway(
        socket,
        `A game has sockets for ${spectators} spectators. Poll it instead.`,
      );
      return;
    }
    const viewer = (key === null ? null : game.seatOf(key)) ?? null;
    const view = game.view(viewer);
    const presence = JSON.stringify({ here: view.here, host: view.host });
    this.pool.attach(socket, { ...attachment, key, viewer, presence });
    send(socket, { type: "game", game: view });
  }

  /**
   * Tells each greeted socket what is new to it: its own side of a change, unless it is the sender
   * and has had a reply instead, and who is here.
   */
  tell(game: Game, change?: Change, sender?: WebSocket): void {
    const sockets = this.pool.all;
    if (sockets.length === 0) return;
    const { presence } = game;
    const presenceText = JSON.stringify(presence);
    const updates = new Map<Viewer, string>();

    for (const socket of sockets) {
      const attachment = this.pool.attachmentOf(socket);
      const { key, viewer } = attachment;
      if (viewer === undefined) continue;
      if (key && game.seatOf(key) !== viewer) {
        // Its seat has gone, and with it the view that events would add to.
        this.greet(socket, game, null);
        continue;
      }
      if (change && socket !== sender) {
        const update =
          updates.get(viewer) ?? JSON.stringify({ type: "update", ...game.update(viewer, change) });
        updates.set(viewer, update);
        sendText(socket, update);
      }
      if (attachment.presence !== presenceText) {
        this.pool.attach(socket, { ...attachment, presence: presenceText });
        send(socket, { type: "presence", ...presence });
      }
    }
  }

  /** For a game that has expired, or goes with its room. */
  dismiss(): void {
    for (const socket of this.pool.all) this.pool.end(socket, NO_SUCH_GAME.error);
  }
}

export interface Incoming {
  /** Known even when the message is malformed, so that its sender can match the error to it. */
  id?: string;
  message: Result<ClientMessage>;
}

export function readMessage(data: string | ArrayBuffer): Incoming {
  const read = readSocketJson(data);
  if (!read.ok) return { message: read };
  const json = read.value;
  const id =
    json instanceof Object && "id" in json && typeof json.id === "string" ? json.id : undefined;
  return { id: id?.slice(0, LIMITS.idLength), message: parse(clientMessage, json) };
}

export function send(socket: WebSocket, message: ServerMessage): void {
  sendText(socket, JSON.stringify(message));
}
