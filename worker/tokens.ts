import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Not WebCrypto's digest: an await would let a socket's next message overtake its hello. */
function hash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** What is stored in a token's place. */
export function keyOf(token: string): string {
  return hash(`key/${token}`);
}

/** Derived, so that a retried join gets its token back although none is stored. */
export function tokenForJoin(gameId: string, secret: string): string {
  return hash(`join/${gameId}/${secret}`).slice(0, 32);
}

/** What is stored in a code's place, however its case, dash and spaces were typed. */
export function keyOfCode(code: string): string {
  return hash(`code/${code.toUpperCase().replace(/[^A-Z0-9]/g, "")}`);
}
