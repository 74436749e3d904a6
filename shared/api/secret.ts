import type { SeedAndTime } from "../game/world.ts";

/** An unguessable string. `getRandomValues`, unlike `randomUUID`, works on plain HTTP too. */
export function randomHex(byteCount: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(byteCount));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** 128 bits: for seeds, tokens and whatever else must never be guessed. */
export function newSecret(): string {
  return randomHex(16);
}

/** No character here is easily taken for another. There are 32, so each is as likely as the next. */
const CODE_CHARACTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/** 40 bits to be read from one screen and typed on another: "7KQ2-M9XD". */
export function newCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  const code = Array.from(bytes, (byte) => CODE_CHARACTERS[byte % CODE_CHARACTERS.length]).join("");
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

/** A code is the same however its case, dash and spaces were typed. */
export function plainCode(code: string): string {
  return code.toUpperCase().replace(/[^A-Z0-9]/g, "");
}

export const REAL_SEED_AND_TIME: SeedAndTime = { newSeed: newSecret, now: () => Date.now() };
