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

/** Near, 0 and O or 1 and I are taken for each other. From afar, so are 2 and Z, 5 and S, 8 and B, U and V. */
const CODE_CHARACTERS = {
  near: "23456789ABCDEFGHJKLMNPQRSTUVWXYZ",
  afar: "34679ACDEFGHJKLMNPQRTWXY",
};

/** To be read from one screen and typed on another: "7KQ4-M9XD". */
export function newCode(readFrom: keyof typeof CODE_CHARACTERS = "near"): string {
  const characters = CODE_CHARACTERS[readFrom];
  const draws = crypto.getRandomValues(new Uint32Array(8));
  const code = Array.from(draws, (draw) => characters[draw % characters.length]).join("");
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

/** A code is the same however its case, dash and spaces were typed. */
export function plainCode(code: string): string {
  return code.toUpperCase().replace(/[^A-Z0-9]/g, "");
}

export const REAL_SEED_AND_TIME: SeedAndTime = { newSeed: newSecret, now: () => Date.now() };
