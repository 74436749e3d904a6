import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { plainCode } from "#shared/api/secret.ts";

/** Not WebCrypto's digest: an await would let a socket's next message overtake its hello. */
function hash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

const TOKEN_LENGTH = 32;
const MOST_KEYS_REMEMBERED = 4096;

/** A move by HTTP brings its token each time, and hashing it is a few percent of the round trip. */
const keys = new Map<string, string>();

/** What is stored in a token's place. */
export function keyOf(token: string): string {
  const known = keys.get(token);
  if (known) return known;
  const key = hash(`key/${token}`);
  if (keys.size >= MOST_KEYS_REMEMBERED) keys.clear();
  if (token.length === TOKEN_LENGTH) keys.set(token, key);
  return key;
}

/** Derived, so that a retried join gets its token back although none is stored. */
export function tokenForJoin(id: string, secret: string): string {
  return hash(`join/${id}/${secret}`).slice(0, TOKEN_LENGTH);
}

/**
 * A member's token for their seat in any attempt. It is one for them all, so that a room can seat
 * the other of a pair by its key, and yet store nothing that the token can be made from.
 */
export function seatTokenOf(roomToken: string): string {
  return hash(`seat/${roomToken}`).slice(0, TOKEN_LENGTH);
}

/** What is stored in a code's place. */
export function keyOfCode(code: string): string {
  return hash(`code/${plainCode(code)}`);
}
