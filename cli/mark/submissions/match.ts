// Finds each row's work. Where two could be meant, it says so, and never guesses.
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { clip, listed, oneLine } from "#shared/text.ts";
import type { Student } from "../roster.ts";
import { listPath, type Submission } from "./platforms.ts";

export type Match =
  | { submission: Submission }
  | { status: "absent" | "ambiguous" | "bad row"; reason: string; forTeacher?: string };

/** A name's words, without their accents, case or apostrophes, as platforms write them in files. */
export function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The ways in which a name's words may come: Ada King Lovelace is also Lovelace Ada King. */
export function ordersOf(name: string): string[][] {
  const words = wordsOf(name);
  return words.map((_, first) => [...words.slice(first), ...words.slice(0, first)]);
}

export const wordLabel = ({ label }: Pick<Submission, "label">): string =>
  `"${clip(oneLine(label), 120)}"`;

const squashed = (text: string): string => wordsOf(text).join("");

const spellingsOf = ({ name }: Student): string[] => ordersOf(name).map((words) => words.join(""));

/** From the surest sign of whose work it is to the least sure. Each side gives the keys that it has. */
const SIGNS: { ofRow(student: Student): string[]; ofWork(submission: Submission): string[] }[] = [
  {
    ofRow: ({ submission }) => [submission.replace(/\/.*/, "").normalize()],
    ofWork: ({ label }) => [label.normalize()],
  },
  {
    ofRow: ({ submission, ids }) => (submission ? [] : ids.map(squashed)),
    ofWork: ({ ids }) => ids.map(squashed),
  },
  {
    ofRow: (student) => (student.submission ? [] : spellingsOf(student)),
    ofWork: ({ name = "", ids }) => [name, ...ids].map(squashed),
  },
];

/** A row's own path is found from `folder`. `unclaimed` is the work that no row was matched with. */
export function matchWork(
  students: Student[],
  download: Submission[],
  folder: string,
): { matches: Map<Student, Match>; unclaimed: Submission[] } {
  const matches = new Map<Student, Match>();
  for (const student of students) {
    const { fault, submission: label, line } = student;
    const path = resolve(folder, label);
    if (fault) {
      const forTeacher = `On line ${line} of the roster, ${fault}.`;
      matches.set(student, {
        status: "bad row",
        reason: "The work was not looked for.",
        forTeacher,
      });
    } else if (label && existsSync(path) && !download.some((each) => each.label === label)) {
      const list: Submission["list"] = () => listPath(path, basename(path));
      matches.set(student, { submission: { label, ids: [], list } });
    }
  }

  const paths = students.filter((each) => matches.has(each)).map((each) => each.submission);
  let unclaimed = download.filter(({ label }) => !paths.some((path) => basename(path) === label));
  for (const { ofRow, ofWork } of SIGNS) {
    const keyed = unclaimed.map((work) => ({ work, keys: ofWork(work) }));
    const claims = students
      .filter((student) => !matches.has(student))
      .map((student) => {
        const own = new Set(ofRow(student).filter(Boolean));
        const works = keyed.filter(({ keys }) => keys.some((key) => own.has(key)));
        return { student, works: works.map(({ work }) => work) };
      });
    for (const { student, works } of claims) {
      const [submission] = works;
      if (!submission) continue;
      const rivals = claims.filter((each) => each.works.some((work) => works.includes(work)));
      // Partners may hand in one piece of work, and both their rows then name it.
      const isShared = student.submission !== "";
      // A roster's numbers may be of another kind than the platform's, and the same only by chance.
      const namesakes = students.filter((each) =>
        spellingsOf(each).includes(squashed(submission.name ?? "")),
      );
      const others = namesakes.includes(student) ? [] : namesakes;
      const lines = [...rivals.map((each) => each.student), ...others].map(({ line }) => line);
      const isClear = works.length === 1 && (isShared || lines.length === 1);
      matches.set(student, isClear ? { submission } : ambiguous(works, lines));
    }
    unclaimed = unclaimed.filter((work) => !claims.some(({ works }) => works.includes(work)));
  }

  for (const student of students.filter((each) => !matches.has(each))) {
    const label = student.submission;
    const forTeacher = label ? `There is no ${wordLabel({ label })}.` : undefined;
    matches.set(student, { status: "absent", reason: "No work was found.", forTeacher });
  }
  return { matches, unclaimed };
}

function ambiguous(works: Submission[], lines: number[]): Match {
  const rows = `line${lines.length > 1 ? "s" : ""} ${listed(lines.map(String), "or")}`;
  return {
    status: "ambiguous",
    reason: "It is not clear which work is meant.",
    forTeacher: `${listed(works.map(wordLabel), "or")} could be that of ${rows} of the roster. Name the right one in a submission column.`,
  };
}
