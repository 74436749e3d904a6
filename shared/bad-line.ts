import { type Refused, refuse } from "./game/result.ts";
import { quote } from "./text.ts";

/** Control codes and other marks that take no room, but for the kinds of space. */
const INVISIBLE = /(?!\s)[\p{Cc}\p{Cf}]/gu;

/** A program's line, with what cannot be seen in it spelled out, since that may be all that is wrong. */
export function spelledOut(line: string): string {
  return line.replace(INVISIBLE, (mark) =>
    mark === "\0" ? "\\0" : `\\u${(mark.codePointAt(0) ?? 0).toString(16).padStart(4, "0")}`,
  );
}

export function quoteLine(line: string): string {
  return quote(spelledOut(line));
}

/** `"x" is not a command; use LOOK` */
export function refuseLine(line: string, wanted: string, advice: string): Refused {
  const cure = line.includes("\0")
    ? "it has a NUL character in it, so write plain UTF-8, not UTF-16"
    : advice;
  return refuse("malformed", `${quoteLine(line)} is not ${wanted}; ${cure}`);
}
