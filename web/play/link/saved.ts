import { newSecret } from "#shared/api/secret.ts";
import type { Seat } from "#shared/game/rules.ts";
import { read, write } from "../../browser/storage.ts";

/** The home page asks after each of them. An older game still opens at its link. */
const MOST_GAMES_LISTED = 20;

function wordsAt(key: string): string[] {
  return read(key)?.match(/\S+/g) ?? [];
}

const GAMES_KEY = "games";
const mutesKey = (gameId: string): string => `mutes.${gameId}`;
const seatsKey = (gameId: string): string => `seats.${gameId}`;
const NAME_KEY = "name";

/** One token for each seat that this browser holds in the game. */
export function savedTokens(gameId: string): string[] {
  return wordsAt(seatsKey(gameId));
}

export function saveTokens(gameId: string, tokens: readonly string[]): void {
  write(seatsKey(gameId), tokens.join(" "));
}

/** The same for every try and every tab, so that this browser takes only one seat. */
export function joinSecret(gameId: string, code = ""): string {
  const key = `join.${gameId}${code}`;
  const secret = read(key) ?? newSecret();
  write(key, secret);
  return secret;
}

export function savedName(): string {
  return read(NAME_KEY) ?? "";
}

export function saveName(name: string): void {
  write(NAME_KEY, name);
}

export interface SavedGame {
  id: string;
  seats: Seat[];
}

/** The games that this browser has a seat in, the latest opened first. Each is saved as "id,0,1". */
export function savedGames(): SavedGame[] {
  return wordsAt(GAMES_KEY).map((word) => {
    const [id = "", ...seats] = word.split(",");
    return { id, seats: seats.map(Number) };
  });
}

function saveGames(first: SavedGame[], without: string): void {
  const games = [...first, ...savedGames().filter(({ id }) => id !== without)];
  const words = games.slice(0, MOST_GAMES_LISTED).map(({ id, seats }) => [id, ...seats].join());
  write(GAMES_KEY, words.join(" "));
}

export function rememberGame(game: SavedGame): void {
  saveGames([game], game.id);
}

export function forgetGame(gameId: string): void {
  saveGames([], gameId);
}

export function savedMutes(gameId: string): Seat[] {
  return wordsAt(mutesKey(gameId)).map(Number);
}

export function saveMutes(gameId: string, seats: readonly Seat[]): void {
  write(mutesKey(gameId), seats.join(" "));
}
