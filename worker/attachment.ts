import type { Viewer } from "../shared/game/rules.ts";

/** What is known of a socket. It is kept on the socket, so it outlasts hibernation. */
export interface Attachment {
  openedAt: number;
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
