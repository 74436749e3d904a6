// Reads the lines that replies.ts writes. It stands apart so that a game's page need not load it.

const NUMBERED = ["gold", "ap", "hitmod", "treasuremod"] as const;

export type ReplyLine =
  | { type: "verdict"; succeeded: boolean }
  | { type: (typeof NUMBERED)[number]; number: number }
  | { type: "row"; tiles: string }
  | { type: "startturn" | "endturn" | "end" };

/** Lenient, since other referees word things a little differently. Lines of no use give nothing. */
export function parseReplyLine(line: string): ReplyLine | undefined {
  const text = line.trim().toUpperCase();
  if (/^(WIN|LOSE)\b/.test(text)) return { type: "end" };
  if (/^(SUCCESS|FAIL)/.test(text))
    return { type: "verdict", succeeded: text.startsWith("SUCCESS") };
  if (text === "STARTTURN") return { type: "startturn" };
  if (text === "ENDTURN") return { type: "endturn" };
  const [, word, number] = /^([A-Z]+)[^\d+-]*([+-]?\d+)$/.exec(text) ?? [];
  const type = NUMBERED.find((each) => each === word?.toLowerCase());
  if (type && Number.isSafeInteger(Number(number))) return { type, number: Number(number) };
  return /^([#.GEXPBSALH]{5}|[#.GEXPBSALH]{7})$/.test(text)
    ? { type: "row", tiles: text }
    : undefined;
}
