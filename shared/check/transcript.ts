import type { Exchange } from "./report.ts";

/** Puts a label before the first of some lines, and sets the rest under that line. */
export function withLabel(label: string, lines: readonly string[], shown = label): string[] {
  return lines.map((line, index) => (index ? " ".repeat(label.length) : shown) + line);
}

/** What was sent to a game and what came back, as a terminal and a student's page both show it. */
export function transcriptOf(exchanges: readonly Exchange[], labelled = withLabel): string[] {
  return exchanges.flatMap(({ sent, printed }) => [
    ...(sent === null ? [] : labelled("sent:     ", [sent || "(an empty line)"])),
    ...labelled("got:      ", printed.length || sent === null ? printed : ["(nothing)"]),
  ]);
}
