/** An unguessable string. `getRandomValues`, unlike `randomUUID`, works on plain HTTP too. */
export function randomHex(byteCount: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(byteCount));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** 128 bits: for seeds, tokens and whatever else must never be guessed. */
export function newSecret(): string {
  return randomHex(16);
}
