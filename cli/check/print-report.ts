import {
  type Exchange,
  type Report,
  type RuleReport,
  type Trouble,
  VERDICTS,
  type Verdict,
} from "#shared/check/report.ts";
import { transcriptOf, withLabel } from "#shared/check/transcript.ts";
import { counted, oneLine } from "#shared/text.ts";
import { type Style, styled } from "../terminal/output.ts";

const STYLES: Record<Verdict, Style> = {
  pass: "green",
  wording: "yellow",
  fail: "red",
  untested: "dim",
};
const MARGIN = " ".repeat(10);

/** The list of rules comes last, where a terminal leaves it in view. */
export function wordReport({ rules, trouble, notes, variant, seed, starts }: Report): string[] {
  if (trouble && rules.every(({ verdict }) => verdict === "untested"))
    return [...wordTrouble(trouble), "No rule could be tested."];

  const counts = VERDICTS.map(
    (each) => `${rules.filter(({ verdict }) => verdict === each).length} ${each}`,
  );
  return [
    ...rules
      .filter(({ verdict, exchanges }) => verdict !== "wording" && exchanges)
      .flatMap(wordFault),
    ...rules.flatMap(wordRule),
    ...notes.flatMap((note) => ["", `note: ${note}`]),
    ...(trouble ? ["", ...wordTrouble(trouble)] : []),
    "",
    `${counts.join(", ")}. Judged in ${counted(starts, "start")}, with --variant ${variant} --seed ${oneLine(seed)}.`,
  ];
}

export function wordTrouble({ exchanges, stderr, message }: Trouble): string[] {
  return [...wordExchanges(exchanges, ""), ...labelled("stderr:   ", stderr, ""), message];
}

function heading({ verdict, title, id }: RuleReport): string {
  return `${styled(STYLES[verdict], verdict.padEnd(MARGIN.length))}${title} ${styled("dim", `(${id})`)}`;
}

function wordRule(rule: RuleReport): string[] {
  const { verdict, why, expected = "", exchanges } = rule;
  if (verdict === "pass" || verdict === "fail") return [heading(rule)];
  const advice =
    verdict === "wording" && !expected.includes("\n")
      ? ` The course's words are "${expected}".`
      : "";
  return [
    heading(rule),
    MARGIN + (verdict === "untested" && exchanges ? "See above." : why + advice),
  ];
}

function wordFault(rule: RuleReport): string[] {
  const { why = "", expected = "", exchanges = [] } = rule;
  return [
    heading(rule),
    MARGIN + why,
    ...wordExchanges(exchanges, MARGIN),
    ...labelled("expected: ", expected.split("\n"), MARGIN),
    "",
  ];
}

export function wordExchanges(exchanges: readonly Exchange[], margin: string): string[] {
  return transcriptOf(exchanges, (label, lines) => labelled(label, lines, margin));
}

function labelled(label: string, lines: readonly string[], margin: string): string[] {
  return withLabel(label, lines, styled("dim", label)).map((line) => margin + line);
}
