import { type EnteredRoom, RoomClient } from "#shared/api/room-client.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { read, write } from "../../browser/storage.ts";
import { saveTokens } from "../link/saved.ts";
import { client } from "../link/server.ts";

/** An older room still opens at its link. */
const MOST_ROOMS_LISTED = 20;
const ROOMS_KEY = "rooms";
const tokenKey = (roomId: string): string => `room.${roomId}`;

/** The ids of the rooms that this browser is in, the latest entered first. */
export function savedRooms(): string[] {
  return read(ROOMS_KEY)?.match(/\S+/g) ?? [];
}

function saveRooms(first: string[], without: string): void {
  const ids = [...first, ...savedRooms().filter((id) => id !== without)];
  write(ROOMS_KEY, ids.slice(0, MOST_ROOMS_LISTED).join(" "));
}

export function saveRoom({ id, token }: Pick<EnteredRoom, "id" | "token">): void {
  write(tokenKey(id), token);
  saveRooms([id], id);
}

export function forgetRoom(id: string): void {
  write(tokenKey(id), "");
  saveRooms([], id);
}

/** Nothing, if this browser has no token for the room. */
export function savedRoom(id: string): RoomClient | undefined {
  const token = read(tokenKey(id));
  return token ? new RoomClient(client, id, token) : undefined;
}

/** Begins an attempt, or gets an unfinished one back. It keeps the seat, and gives the game's path. */
export async function openAttempt(room: RoomClient, challenge: string): Promise<Result<string>> {
  const game = await room.attempt(challenge);
  if (!game.ok) return game;
  saveTokens(game.value.id, [game.value.token]);
  return ok(`/g/${game.value.id}`);
}
