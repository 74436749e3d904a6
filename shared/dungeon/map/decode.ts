/** Windows-1252's 0x80 to 0x9F. Some releases of Node decode them as Latin-1, and lose "…". */
const WINDOWS_1252_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** The text of a file, in whichever encoding an editor saved it. */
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

/** Byte-order marks, and the colour codes in text that was copied from a terminal. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with one
const UNSEEN_BY_AUTHOR = /\ufeff|\x1b\[[\d;]*m/g;

/** The lines that a remark's line number counts. */
export function splitLines(text: string): string[] {
  return text.replace(UNSEEN_BY_AUTHOR, "").split(/\r\n|[\n\r\u2028\u2029]/);
}

/** A line of the file that is not blank, without its trailing spaces. */
export interface Line {
  number: number;
  text: string;
}

export function numberedLines(text: string): Line[] {
  return splitLines(text)
    .map((line, index) => ({ number: index + 1, text: line.trimEnd() }))
    .filter((line) => line.text !== "");
}
