import type { RoomMessage } from "#shared/api/room-replies.ts";
import { ok, type Refusal, type Result } from "#shared/game/result.ts";
import { ROOM_SERVER_LIMITS } from "#shared/room/limits.ts";
import { Views } from "#shared/room/show/views.ts";
import { type Caller, News, type Room } from "#shared/room/state/room.ts";
import { NO_SUCH_ROOM, refusalForCrash } from "../refusals.ts";
import { SocketPool, sendText } from "../sockets.ts";
import { WRONG_ROOM_TOKEN } from "./gate.ts";

/** Changes are gathered for this long, and longer in a crowd, and then told together. */
const GATHER_MS = { least: 20, forEachSocket: 1 };

/** A room's sockets. They only listen: whatever changes a room comes by HTTP. */
export class RoomSockets {
  private readonly pool: SocketPool;
  private untold: News | undefined;

  constructor(
    ctx: DurableObjectState,
    private readonly withRoom: (work: (room: Room) => Result<void>) => unknown,
  ) {
    this.pool = new SocketPool(ctx);
  }

  admit(): WebSocket {
    return this.pool.admit({ openedAt: Date.now() }, ROOM_SERVER_LIMITS.sockets.silent);
  }

  /** Sends the socket the view that it begins from. */
  greet(socket: WebSocket, room: Room, caller: Caller, key: string): void {
    const known = this.pool.attachmentOf(socket);
    const most = ROOM_SERVER_LIMITS.sockets.token;
    if (known.key !== key) {
      this.pool.makeRoom(
        key,
        most,
        `A token has at most ${most} sockets, and this was its oldest.`,
      );
    }
    this.pool.attach(socket, { ...known, key });
    send(socket, { type: "room", room: new Views(room).view(caller) });
  }

  end(socket: WebSocket, why: Refusal): void {
    this.pool.end(socket, why);
  }

  dismiss(why = NO_SUCH_ROOM.error): void {
    for (const socket of this.pool.all) this.end(socket, why);
  }

  /** Where a change is noted. The timer keeps the object awake until the news is told. */
  news(): News {
    if (this.untold) return this.untold;
    const news = new News();
    const { length } = this.pool.all;
    if (length === 0) return news;
    this.untold = news;
    setTimeout(() => this.tell(news), GATHER_MS.least + length * GATHER_MS.forEachSocket);
    return news;
  }

  private tell(news: News): void {
    this.untold = undefined;
    try {
      this.withRoom((room) => {
        const views = new Views(room);
        for (const socket of this.pool.all) {
          const { key } = this.pool.attachmentOf(socket);
          const caller = key ? room.callerWith(key) : undefined;
          if (caller) send(socket, { type: "update", update: views.update(caller, news) });
          else if (key) this.end(socket, WRONG_ROOM_TOKEN.error);
        }
        return ok(undefined);
      });
    } catch (crash) {
      // Nobody may go on from a view that has missed an update.
      this.dismiss(refusalForCrash("room update", crash));
    }
  }
}

function send(socket: WebSocket, message: RoomMessage): void {
  sendText(socket, JSON.stringify(message));
}
