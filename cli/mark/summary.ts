// What the teacher reads in the terminal when a class has been marked.
import { USUAL_VARIANT } from "#shared/dungeon/variants.ts";
import { reasonForAll, wordTally } from "#shared/lab/rubric/feedback.ts";
import { clip, counted, listed } from "#shared/text.ts";
import { PROGRAM_KINDS } from "./mains.ts";
import { nameOf } from "./roster.ts";
import { reportOf } from "./run.ts";
import { type Marked, statusOf } from "./sheet.ts";

const LONGEST_NAME = 40;
const LONGEST_REASON = 200;

/** The first blank of the game, and of the bot. Each is named, unless its whole part shares the reason. */
function wordBlanks({ marks }: Marked): string {
  const blanks = marks.parts.flatMap((part) =>
    part.marks
      .filter(({ earned }) => earned === null)
      .map(({ id, title, reason = "" }) => ({
        id,
        text: clip(reasonForAll(part) ?? `"${title}": ${reason}`, LONGEST_REASON),
      })),
  );
  const firsts = PROGRAM_KINDS.flatMap(
    (kind) => blanks.find(({ id }) => id.startsWith(`${kind}_`)) ?? [],
  );
  // A compiler's message has no full stop to part it from the next.
  return [...new Set(firsts.map(({ text }) => text))].reduce(
    (line, text) => `${line}${line && (/[.…]$/.test(line) ? " " : ". ")}${text}`,
    "",
  );
}

export function wordClass(all: Marked[]): string {
  const names = all.map(({ student }) => clip(nameOf(student), LONGEST_NAME));
  const width = Math.max(...names.map(({ length }) => length));
  const lines = all.map((marked, index) => {
    const { marks, forTeacher } = marked;
    const status = statusOf(marked);
    const why = status === "marked" ? "" : `: ${forTeacher ?? wordBlanks(marked)}`;
    const total = marks.earned === null ? "" : wordTally(marks);
    return `${names[index]?.padEnd(width)}  ${total.padStart(14)}  ${status}${why}`;
  });
  const groups = all.flatMap(({ student, twins, sourceHash }, index) =>
    twins.length && all.findIndex((each) => each.sourceHash === sourceHash) === index
      ? `${listed([nameOf(student), ...twins], "and")} handed in identical source.`
      : [],
  );
  return [...lines, ...groups].join("\n");
}

/** What to change before the next run. `isVariantUnsaid` if no flag has set the bots' rules. */
export function adviceOn(all: Marked[], isVariantUnsaid: boolean): string[] {
  const reports = all.flatMap((marked) => reportOf(marked) ?? []);
  const stuck = reports.filter(({ trouble }) => trouble?.cause === "stuck").length;
  const other = reports.find(({ variant }) => variant !== USUAL_VARIANT)?.variant;
  return [
    stuck > 0 &&
      `${counted(stuck, "game")} stopped at a question. Put the answers in the roster's send column, such as Y|{map}, and run this again.`,
    isVariantUnsaid &&
      other !== undefined &&
      all.some(({ work }) => "rows" in work.bot) &&
      `Some games are of the ${other}, but the bots played ${USUAL_VARIANT}. If they should not, add --variant ${other}.`,
  ].filter((advice) => advice !== false);
}
