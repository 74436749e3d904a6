import { newSecret } from "../../shared/api/secret.ts";

const FORMAT = 1;

/** What this browser keeps. A page that may not use storage keeps it until it closes. */
const unsaved = new Map<string, string>();

function read(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? unsaved.get(key);
  } catch {
    return unsaved.get(key);
  }
}

function write(key: string, value: string): void {
  unsaved.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // Storage is denied or full.
  }
}

const seatsKey = (gameId: string): string => `parlour.${FORMAT}.seats.${gameId}`;
const NAME_KEY = `parlour.${FORMAT}.name`;

/** One token for each seat that this browser holds in the game. */
export function savedTokens(gameId: string): string[] {
  return read(seatsKey(gameId))?.split(" ") ?? [];
}

export function saveTokens(gameId: string, tokens: readonly string[]): void {
  write(seatsKey(gameId), tokens.join(" "));
}

/** The same for every try and every tab, so that this browser takes only one seat. */
export function joinSecret(gameId: string): string {
  const key = `parlour.${FORMAT}.join.${gameId}`;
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
