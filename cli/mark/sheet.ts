// The teacher's marks.csv.
import { stringify } from "csv-stringify/sync";
import { distinct } from "#shared/lab/experiment.ts";
import { reasonForAll } from "#shared/lab/rubric/feedback.ts";
import { type Marks, wordMarks } from "#shared/lab/rubric/marks.ts";
import { oneLine } from "#shared/text.ts";
import type { Roster } from "./roster.ts";
import type { Findings } from "./run.ts";

export interface Marked extends Findings {
  marks: Marks;
  /** The file of its feedback, from the folder of marks. */
  page: string;
  /** The students whose source is the same. */
  twins: string[];
}

const cellOf = (marks: number | null): string => (marks === null ? "" : wordMarks(marks));

/** Each reason once, after the columns that it has left blank. */
function wordBlanks({ parts }: Marks): string {
  const blanks = parts.flatMap((part): { id: string; reason?: string }[] => {
    const reason = reasonForAll(part);
    return reason ? [{ id: part.id, reason }] : part.marks.filter(({ earned }) => earned === null);
  });
  return [...new Set(blanks.map(({ reason }) => reason))]
    .map((reason) => {
      const ids = blanks.filter((each) => each.reason === reason).map(({ id }) => id);
      return oneLine(`${ids.join(", ")}: ${reason ?? "It was not tested."}`);
    })
    .join(" ");
}

export function statusOf({ status, marks }: Marked): string {
  const judged = marks.parts.filter(({ id }) => id !== "report");
  if (judged.every(({ earned }) => earned === null)) return status ?? "not marked";
  return judged.some(({ left }) => left > 0) ? "partly marked" : "marked";
}

function columnsOf(marked: Marked): [heading: string, cell: string][] {
  const { marks, twins, forTeacher = "", page } = marked;
  const criteria = marks.parts.flatMap((part) => (part.id === "report" ? [] : part.marks));
  return [
    ["status", statusOf(marked)],
    ["total", cellOf(marks.earned)],
    ["out_of", cellOf(marks.earned === null ? null : marks.outOf)],
    // The sum of a part with a blank in it would count that blank as a zero.
    ...marks.parts.map(({ id, earned, left }): [string, string] => [
      `${id}_marks`,
      cellOf(left ? null : earned),
    ]),
    ["left_to_teacher", [forTeacher, wordBlanks(marks)].join(" ").trim()],
    ["identical_to", twins.join("; ")],
    ["feedback", page],
    ...criteria.map(({ id, earned }): [string, string] => [id, cellOf(earned)]),
  ];
}

export function makeSheet({ headings, isPlainUtf8 }: Roster, all: Marked[]): string {
  const columns = all.map((marked) => new Map(columnsOf(marked)));
  // A game of the chase has a column more than one of classic.
  const added = [...columns.reduce((most, each) => (each.size > most.size ? each : most)).keys()];
  const rows = all.map(({ student }, row) => [
    ...student.cells,
    ...added.map((heading) => columns[row]?.get(heading) ?? ""),
  ]);
  const header = [...headings, ...distinct([...headings, ...added]).slice(headings.length)];
  // A roster that is not plain UTF-8 is from Excel, which reads accents rightly only after this mark.
  return stringify([header, ...rows], { escape_formulas: true, bom: !isPlainUtf8 });
}
