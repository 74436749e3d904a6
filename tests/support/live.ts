import WebSocket from "ws";
import { Client } from "../../shared/api/client.ts";
import { definitionOf } from "../../shared/registry.ts";
import { RemoteSession } from "../../shared/session/remote-session.ts";

/** As on a network that lets no socket through. */
export class BlockedSocket extends WebSocket {
  constructor(url) {
    super(url.replace("/socket", "/blocked"));
  }
}

/** The client that the site and the command use, in this seat. */
export async function liveIn(server, seat, Socket = WebSocket, onChange = () => {}) {
  const game = await seat.read();
  const { rules } = definitionOf(game.rules);
  const client = new Client(server.origin);
  return new RemoteSession({ client, rules, game, token: seat.token, onChange, WebSocket: Socket });
}
