import type { WorkshopLanguage } from "#shared/workshop/record.ts";

export const INDENTS: Record<WorkshopLanguage, string> = { python: "    ", javascript: "  " };

/**
 * Code from elsewhere, with the editor's own line ends and indents. Python refuses tabs that are
 * mixed with spaces, and the no-break spaces that slides and web pages indent with.
 */
export function cleanCode(code: string, language: WorkshopLanguage): string {
  const { length } = INDENTS[language];
  const widthOf = (indent: string): number =>
    [...indent].reduce(
      (width, blank) => width + (blank === "\t" ? length - (width % length) : 1),
      0,
    );
  return code
    .replace(/^\ufeff+/, "")
    .replace(/\r*\n|\r/g, "\n")
    .replace(/^[ \t\u00a0]+/gm, (indent) => " ".repeat(widthOf(indent)));
}
