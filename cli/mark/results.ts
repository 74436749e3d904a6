// What a run leaves the teacher: the pages and the sheet.
import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { CheckedVariant } from "#shared/check/report.ts";
import { distinct, type Experiment } from "#shared/lab/experiment.ts";
import { feedbackFor, makeFeedbackText } from "#shared/lab/rubric/feedback.ts";
import { markWork } from "#shared/lab/rubric/marks.ts";
import { fingerprint } from "../lab/journal.ts";
import { makePage } from "../lab/page.ts";
import { tell } from "../terminal/output.ts";
import { type Records, writeWhole } from "./records.ts";
import { withoutClassmates } from "./redact.ts";
import { nameOf } from "./roster.ts";
import { type Findings, reportOf } from "./run.ts";
import type { Marked } from "./sheet.ts";
import { wordsOf } from "./submissions/match.ts";
import type { WeightsByVariant } from "./weights.ts";

const LONGEST_NAME = 40;

export function markAll(
  all: Findings[],
  weights: WeightsByVariant,
  usualVariant: CheckedVariant,
  experiment: Experiment,
): Marked[] {
  const stems = distinct(
    all.map(
      ({ student }) =>
        [...wordsOf(student.name).join("-")].slice(0, LONGEST_NAME).join("") || "student",
    ),
  );
  return all.map((findings, index) => ({
    ...findings,
    marks: markWork(
      findings.work,
      weights[reportOf(findings)?.variant ?? usualVariant],
      experiment,
    ),
    page: `feedback/${stems[index]}.html`,
    twins: all
      .filter(
        (each) => each !== findings && each.sourceHash && each.sourceHash === findings.sourceHash,
      )
      .map(({ student }) => nameOf(student)),
  }));
}

export function writePages(out: string, all: Marked[], experiment: Experiment): void {
  const students = all.map(({ student }) => student);
  for (const { student, marks, work, page } of all) {
    const name = nameOf(student);
    const feedback = withoutClassmates(feedbackFor(name, marks, work), student, students);
    const text = makeFeedbackText(feedback);
    writeWhole(
      join(out, page),
      makePage("feedback", `Feedback for ${name}`, { ...feedback, experiment }, text),
    );
  }
}

/** A teacher fills in the blanks, so a sheet that is not as it was written is kept. */
export function writeSheet(out: string, sheet: string, notes: Records<string>): void {
  const path = join(out, "marks.csv");
  if (existsSync(path) && fingerprint(readFileSync(path, "utf8")) !== notes.get("sheet")) {
    let number = 1;
    const aside = (): string => join(out, `marks-edited-${number}.csv`);
    while (existsSync(aside())) number++;
    renameSync(path, aside());
    tell(`${path} had been edited, and is kept as ${aside()}.`);
  }
  writeWhole(path, sheet);
  notes.set("sheet", fingerprint(sheet));
}
