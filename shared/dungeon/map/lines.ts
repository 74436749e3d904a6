/** Byte-order marks, and the colour codes in text that was copied from a terminal. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with one
const UNSEEN_BY_AUTHOR = /\ufeff|\x1b\[[\d;]*m/g;

/** The lines that a remark's line number counts. */
export function splitLines(text: string): string[] {
  return text.replace(UNSEEN_BY_AUTHOR, "").split(/\r\n|[\n\r\u2028\u2029]/);
}

/** A line of the file that is not blank, without its trailing spaces. */
export interface NumberedLine {
  number: number;
  text: string;
}

export function numberedLines(text: string): NumberedLine[] {
  return splitLines(text)
    .map((line, index) => ({ number: index + 1, text: line.trimEnd() }))
    .filter((line) => line.text !== "");
}
