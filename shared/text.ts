/** Control codes, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, " ");
}

/** Someone's words as one printable line, safe for a page, a terminal or a protocol. */
export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, " ").trim();
}

/** The first `length` characters, never ending on half of one. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${oneLine(text.slice(0, length - 1))}…`;
}

/** Bad input as a message may repeat it. */
export function quote(text: string): string {
  return `"${clip(oneLine(text), 40)}"`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "a, b or c" */
export function listed(words: readonly string[], joiner: "or" | "and"): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}`;
}

/** "1,234". Not `toLocaleString`, so that every host words a message alike. */
export function grouped(count: number): string {
  return String(count).replace(/(?<!\..*)\B(?=(\d{3})+$)/g, ",");
}

/** "1 pebble", "1,234 pebbles" */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A whole number as people type it, "1,000" and "1 000" included. */
export function readWholeNumber(text: string): number | undefined {
  const trimmed = text.trim();
  return /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(trimmed)
    ? Number(trimmed.replace(/\D/g, ""))
    : undefined;
}

export function wholeNumberHint(least: number, most: number): string {
  return `Give a whole number from ${grouped(least)} to ${grouped(most)}.`;
}

/** "45 seconds", "2 minutes", "1 day": in the largest unit that is exact. */
export function wordSeconds(seconds: number): string {
  const units = { day: 86_400, hour: 3600, minute: 60 };
  const [unit, size] = Object.entries(units).find(([, each]) => seconds % each === 0) ?? [
    "second",
    1,
  ];
  return counted(seconds / size, unit);
}

/** "Zoe" for "Zoë". */
export function withoutAccents(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "");
}
