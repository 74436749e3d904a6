import { type EnteredRoom, RoomClient } from "#shared/api/room-client.ts";
import { newSecret } from "#shared/api/secret.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { isStored, read, write } from "../../browser/storage.ts";
import { forgetGame, ROOMS_KEY, saveTokens, wordsAt } from "../link/saved.ts";
import { client } from "../link/server.ts";

/** An older room still opens at its link. */
const MOST_ROOMS_LISTED = 20;
const tokenKey = (roomId: string): string => `room.${roomId}`;
const secretKey = (roomId: string): string => `room-secret.${roomId}`;
const gamesKey = (roomId: string): string => `room-games.${roomId}`;
export const followedKey = (roomId: string): string => `followed.${roomId}`;

const listeners = new Set<() => void>();

/** The ids of the rooms that this browser is in, the latest entered first. */
export function savedRooms(): string[] {
  return wordsAt(ROOMS_KEY);
}

function saveRooms(first: string[], without: string): void {
  const ids = [...first, ...savedRooms().filter((id) => id !== without)];
  write(ROOMS_KEY, ids.slice(0, MOST_ROOMS_LISTED).join(" "));
}

/** The first is in use. Any other was here before it, and comes back when that one is dropped. */
const tokensFor = (id: string): string[] => wordsAt(tokenKey(id));

function saveRoomTokens(id: string, tokens: string[]): void {
  write(tokenKey(id), tokens.join(" "));
  saveRooms(tokens.length ? [id] : [], id);
  for (const listener of listeners) listener();
}

export function saveRoom({ id, token }: Pick<EnteredRoom, "id" | "token">): void {
  saveRoomTokens(id, [...new Set([token, ...tokensFor(id)])]);
}

/** Drops a token, with all that would let the next person at this browser act as its holder. */
export function leaveRoom({ id, token }: Pick<EnteredRoom, "id" | "token">): void {
  for (const game of wordsAt(gamesKey(id))) {
    saveTokens(game, []);
    forgetGame(game);
  }
  for (const key of [gamesKey, secretKey, followedKey]) write(key(id), "");
  saveRoomTokens(
    id,
    tokensFor(id).filter((each) => each !== token),
  );
}

export function forgetRoom(id: string): void {
  saveRoomTokens(id, []);
}

/** Nothing, if this browser has no token for the room. */
export function savedRoom(id: string): RoomClient | undefined {
  const [token] = tokensFor(id);
  return token ? new RoomClient(client, id, token) : undefined;
}

/** Whether this browser's token for the room will outlast the tab. */
export const isRoomStored = (id: string): boolean => isStored(tokenKey(id));

/** Calls `listener` when this tab saves or drops a token. Gives the way to stop. */
export function onSavedRooms(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The same for every try and every tab, so that they make one member, until that one leaves. */
export function roomSecret(id: string): string {
  const secret = read(secretKey(id)) || newSecret();
  write(secretKey(id), secret);
  return secret;
}

/** Begins an attempt, or gets an unfinished one back. It keeps the seat, and gives the game's path. */
export async function openAttempt(room: RoomClient, challenge: string): Promise<Result<string>> {
  const game = await room.attempt(challenge);
  if (!game.ok) return game;
  const { id, token } = game.value;
  saveTokens(id, [token]);
  write(gamesKey(room.id), [...new Set([id, ...wordsAt(gamesKey(room.id))])].join(" "));
  return ok(`/g/${id}`);
}
