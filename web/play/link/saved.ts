import { newSecret } from "#shared/api/secret.ts";
import type { Seat } from "#shared/game/rules.ts";
import type { GameFrame, SeatView } from "#shared/game/schemas.ts";
import { keyFor, read, write } from "../../browser/storage.ts";

/** The home page asks after each of them. An older game still opens at its link. */
const MOST_GAMES_LISTED = 20;

export function wordsAt(key: string): string[] {
  return read(key)?.match(/\S+/g) ?? [];
}

const GAMES_KEY = "games";
const grantKey = (gameId: string): string => `grant.${gameId}`;
const seatsKey = (gameId: string): string => `seats.${gameId}`;
const NAME_KEY = "name";

// The first script asks only whether these hold anything. What they hold is for parts that load later.
export const ROOMS_KEY = "rooms";
export const DAILY_KEY = "daily.tries";
export const roomOfKey = (gameId: string): string => `room-of.${gameId}`;

/** One token for each seat that this browser holds in the game. */
export function savedTokens(gameId: string): string[] {
  return wordsAt(seatsKey(gameId));
}

/** Whether another tab has just stored tokens for the game. */
export function bringsTokens({ key }: StorageEvent, gameId: string): boolean {
  return key === keyFor(seatsKey(gameId));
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

/** `grant` is that of the first of the seats. */
export function rememberGame(game: SavedGame, grant: number | undefined): void {
  saveGames([game], game.id);
  write(grantKey(game.id), String(grant ?? ""));
}

/** Whether this browser's token is the one of that grant. Where only a seat was saved, that must do. */
export function isOwnGrant(gameId: string, seat: Seat, grant: number | undefined): boolean {
  if (grant === undefined) return false;
  const own = read(grantKey(gameId));
  if (own !== undefined) return own === String(grant);
  return savedGames().some(({ id, seats }) => id === gameId && seats.includes(seat));
}

/** The bot that was handed this browser's seat, if there is one. */
export function standInOf({ id, seats }: GameFrame): SeatView | undefined {
  return seats.find(({ standsInFor }, seat) => isOwnGrant(id, seat, standsInFor?.grant));
}

export function forgetGame(gameId: string): void {
  saveGames([], gameId);
}
