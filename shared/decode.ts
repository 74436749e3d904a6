/** Windows-1252's 0x80 to 0x9F. Some releases of Node decode them as Latin-1, and lose "…". */
const WINDOWS_1252_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/**
 * The text of a file, in whichever encoding an editor saved it. Libraries that go by the byte-order
 * mark miss Windows-1252, and those that guess misread short lists of names.
 */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return Array.from(
      bytes,
      (byte) => WINDOWS_1252_EXTRAS[byte - 0x80] ?? String.fromCharCode(byte),
    ).join("");
  }
}
