// The least that the platform can do for a move: one row stored for each message, and an answer.
import { DurableObject } from "cloudflare:workers";

// wrangler.toml names these too.
export class RoomObject extends DurableObject {}
export class CodeObject extends DurableObject {}

export class GameObject extends DurableObject {
  constructor(ctx, env) {
    super(ctx, env);
    ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS log (version INTEGER PRIMARY KEY, json TEXT)");
  }

  store(message) {
    this.ctx.storage.sql.exec("INSERT INTO log (json) VALUES (?)", message);
    return '{"type":"reply"}';
  }

  fetch() {
    const [client, server] = Object.values(new WebSocketPair());
    this.ctx.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage(socket, message) {
    socket.send(this.store(message));
  }
}

export default {
  async fetch(request, env) {
    const game = env.GAMES.getByName(request.url.split("/").at(-2));
    if (request.method === "GET") return game.fetch(request);
    return new Response(await game.store(await request.text()));
  },
};
