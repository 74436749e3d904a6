// Reads whether a game has said that the round is won or lost.

export interface Ending {
  result: "win" | "lose";
  /**
   * `exact` is the course's own word. `clear` is a whole sentence such as "You win!".
   * `loose` is a guess from words that chatter uses too.
   */
  words: "exact" | "clear" | "loose";
}

export const VILLAIN = "(?:bot|villain|monster|enemy|computer|opponent)";

const EXACT = /(?:^|[>:$?.!])\W*(WIN|LOSE)(?:\W*$|[.!,])/;
const CLEAR =
  /(?:^|[>:$?.!]|congrat\w+|sorry|game over)\W*(?:you(?:\Wve| have)? )?(win|won|lose|lost)(?: the game)?\s*(?:[.!]|$)/i;

export const VILLAIN_WON = new RegExp(`\\b${VILLAIN} (?:has )?(?:wins|won|escaped)\\b`, "i");
const LOST = new RegExp(
  [
    "(?:^|[>:$?]\\s*)\\W*(?:lose|lost|loss|loser|defeat)\\b",
    "\\byou(?:\\Wve| have| are| were| got)?(?: been)? (?:lose|lost(?! in)|caught|killed|died|dead)\\b",
    "\\b(?:caught|killed) (?:you|by)\\b",
    VILLAIN_WON.source,
  ].join("|"),
  "i",
);
const WON =
  /(?:^|[>:$?]\s*)\W*(?:win|winner|victory)\b(?!\W*(?:\d|cond))|\byou(?:\Wve| have)? (?:win|won|escaped)\b(?! (?:if|by|when))|\bcongrat\w+\b(?!.*\b(?:found|picked))/i;
/** Help speaks of winning and losing too. */
const ADVICE = /\b(?:if|unless|otherwise|until|or you|don\W?t|avoid)\b/i;
const OVER = /\bgame (?:is )?over\b/i;

/** The plainest words decide. */
export function endingIn(lines: readonly string[]): Ending | undefined {
  for (const [words, pattern] of [
    ["exact", EXACT],
    ["clear", CLEAR],
  ] as const) {
    const word = lines.map((line) => pattern.exec(line)?.[1]).find(Boolean);
    if (word) return { result: /^w/i.test(word) ? "win" : "lose", words };
  }
  const has = (pattern: RegExp): boolean =>
    lines.some((line) => pattern.test(line) && !ADVICE.test(line));
  if (has(WON) && !has(LOST)) return { result: "win", words: "loose" };
  return has(LOST) || has(OVER) ? { result: "lose", words: "loose" } : undefined;
}
