import type { ServerMessage } from "../shared/api/replies.ts";
import type { Change } from "../shared/game/change.ts";
import type { Game } from "../shared/game/game.ts";
import type { Shapes, Viewer } from "../shared/game/rules.ts";
import { attach, attachmentOf } from "./attachment.ts";
import { send, sendText } from "./sockets.ts";

/** Makes the socket one of the audience, and gives the message that it begins from. */
export function greet(
  socket: WebSocket,
  game: Game<Shapes>,
  key: string | null,
): ServerMessage<Shapes> {
  const viewer = (key === null ? null : game.seatOf(key)) ?? null;
  const view = game.view(viewer);
  attach(socket, { key, viewer, presence: JSON.stringify({ here: view.here, host: view.host }) });
  return { type: "game", game: view };
}

/**
 * Tells each greeted socket what is new to it: its own side of a change, unless it is the sender
 * and gets a reply instead, and who is here.
 */
export function tellAudience(
  sockets: WebSocket[],
  game: Game<Shapes>,
  change?: Change<Shapes>,
  sender?: WebSocket,
): void {
  if (sockets.length === 0) return;
  const { presence } = game;
  const presenceText = JSON.stringify(presence);
  const updates = new Map<Viewer, string>();

  for (const socket of sockets) {
    const attachment = attachmentOf(socket);
    if (!attachment) continue;
    const { key, viewer } = attachment;
    if (key !== null && game.seatOf(key) !== viewer) {
      // Its seat has gone, and with it the view that events would add to.
      send(socket, greet(socket, game, null));
      continue;
    }
    if (change && socket !== sender) {
      const update =
        updates.get(viewer) ?? JSON.stringify({ type: "update", ...game.update(viewer, change) });
      updates.set(viewer, update);
      sendText(socket, update);
    }
    if (attachment.presence !== presenceText) {
      attach(socket, { ...attachment, presence: presenceText });
      send(socket, { type: "presence", ...presence });
    }
  }
}
