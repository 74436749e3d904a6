import type { ServerMessage } from "../../shared/api/replies.ts";
import { type ClientMessage, clientMessage } from "../../shared/api/requests.ts";
import { parse } from "../../shared/game/parse.ts";
import { type Result, refuse } from "../../shared/game/result.ts";
import type { Shapes } from "../../shared/game/rules.ts";
import { LIMITS } from "../../shared/limits.ts";
import { readJson } from "../json.ts";

export interface Incoming {
  /** Known even when the message is malformed, so that its sender can match the error to it. */
  id?: string;
  message: Result<ClientMessage>;
}

export function readMessage(data: string | ArrayBuffer): Incoming {
  if (typeof data !== "string")
    return { message: refuse("malformed", "Send JSON as text, not binary.") };
  const read = readJson(data);
  if (!read.ok) return { message: read };
  const json = read.value;
  const id =
    json instanceof Object && "id" in json && typeof json.id === "string" ? json.id : undefined;
  return { id: id?.slice(0, LIMITS.idLength), message: parse(clientMessage, json) };
}

export function send(socket: WebSocket, message: ServerMessage<Shapes>): void {
  sendText(socket, JSON.stringify(message));
}

export function sendText(socket: WebSocket, text: string): void {
  try {
    socket.send(text);
  } catch {
    // It was closing. Its client gets the whole view on reconnecting.
  }
}
