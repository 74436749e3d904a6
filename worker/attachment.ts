import type { Viewer } from "../shared/game/rules.ts";

/** What is known of a socket that has said hello. It is kept on the socket, so it outlasts hibernation. */
export interface Attachment {
  /** `null` for a spectator. */
  key: string | null;
  /** As it was last told them. */
  viewer: Viewer;
  presence: string;
}

/** Every change visits every socket, and deserialising is not free. */
const known = new WeakMap<WebSocket, Attachment | null>();

export function attachmentOf(socket: WebSocket): Attachment | null {
  if (!known.has(socket)) known.set(socket, socket.deserializeAttachment());
  return known.get(socket) ?? null;
}

export function attach(socket: WebSocket, attachment: Attachment): void {
  socket.serializeAttachment(attachment);
  known.set(socket, attachment);
}
