import { oneLine } from "#shared/text.ts";
import { COLUMNS, countWholeRows } from "../lab/roster.ts";
import { type CsvRow, faultInRow, readSpreadsheet } from "../lab/spreadsheet.ts";
import { InputError } from "../terminal/exit.ts";

/** How a student's work is built and run. What is not given is found from the work itself. */
export interface Instructions {
  build?: string;
  game?: string;
  /** The answers to the game's opening questions. */
  send?: string[];
  map?: string;
  bot?: string;
}

export interface Student {
  /** The roster's line, and its own cells. */
  line: number;
  cells: string[];
  name: string;
  /** Numbers and user names, by which a learning platform may know them. */
  ids: string[];
  /** The email addresses in the row, whatever their columns are called. */
  addresses: string[];
  /** Where the work is, if the row says. */
  submission: string;
  instructions: Instructions;
  /** Why the row cannot be used. */
  fault: string | false;
}

export interface Roster {
  headings: string[];
  students: Student[];
  hasSubmissions: boolean;
  isPlainUtf8: boolean;
}

/** A heading's letters. The names are also those of Moodle's, Canvas's and Blackboard's lists. */
const HEADINGS = {
  name: /^(name|fullname|student|studentname)$/,
  firstName: /^(firstname|forename|givenname)$/,
  lastName: /^(lastname|surname|familyname)$/,
  id: /^(identifier|(student|user|sisuser|sislogin)?id(number)?|(student|candidate)number|username|login|email(address)?)$/,
  submission: /^(submission|folder|file|path|zip|archive)$/,
  build: /^build$/,
  game: /^game$/,
  send: /^(send|answers)$/,
  map: /^map$/,
  bot: /^(bot|command)$/,
};
type Column = keyof typeof HEADINGS;

/** In a cell or a flag: there is none, and none is to be looked for. */
export const NONE = "none";
const ADDRESS = /(?<![^\s<(,;:"])[^\s<(,;:"@]+@[\p{L}\p{N}.-]+/gu;
const ENTER = "{enter}";

const isHeading = (column: Column, cell: string): boolean =>
  HEADINGS[column].test(cell.toLowerCase().replace(/[^a-z]/g, ""));

/** A class that is marked blind has ids, and no names. */
function headerOf(rows: CsvRow[]): CsvRow | undefined {
  const having = (column: Column): CsvRow | undefined =>
    rows.find(({ cells }) => cells.some((cell) => isHeading(column, cell)));
  return having("name") ?? having("lastName") ?? having("id");
}

/** The widest header wins. With none, it is a roster of the lab's. */
const fit = (rows: CsvRow[]): number =>
  (headerOf(rows)?.cells.length ?? 0) + countWholeRows(rows) / (rows.length + 1);

export const nameOf = ({ name, line }: Student): string => name || `Line ${line}`;

/** "Y | {map}" is two answers, and so are two lines in one cell. */
export function readAnswers(text: string): string[] {
  if (text.toLowerCase() === NONE) return [];
  return text.split(/[|\n]/).map((answer) => (answer.trim() === ENTER ? "" : answer.trim()));
}

/** Every row is a student, even one that cannot be used, so that each has its row of marks. */
export async function readClass(path: string, defaults: Instructions): Promise<Roster> {
  const { rows, isPlainUtf8 } = await readSpreadsheet(path, fit);
  const header = headerOf(rows);
  const headings = header?.cells ?? COLUMNS;
  const students = rows
    .filter(({ number }) => number > (header?.number ?? 0))
    .map((row) => readStudent(row, headings, defaults));
  if (students.length === 0 || (!header && countWholeRows(rows) === 0)) {
    throw new InputError(
      `${oneLine(path)}: there is no student in it. Its first row names the columns, such as name,submission.`,
    );
  }
  const hasSubmissions = headings.some((heading) => isHeading("submission", heading));
  return { headings, students, hasSubmissions, isPlainUtf8 };
}

function readStudent(
  { number, cells }: CsvRow,
  headings: string[],
  defaults: Instructions,
): Student {
  const cellsOf = (column: Column): string[] =>
    cells.filter((cell, index) => cell && isHeading(column, headings[index] ?? ""));
  const cellOf = (column: Column): string | undefined => cellsOf(column)[0];
  const inParts = [...cellsOf("firstName"), ...cellsOf("lastName")].join(" ");
  const name = oneLine(cellOf("name") ?? (inParts || cellOf("id")) ?? "").normalize();
  const answers = cellOf("send");
  return {
    line: number,
    cells: headings.map((_, index) => cells[index] ?? ""),
    name,
    // Moodle writes "Participant 1234567", and an address begins with a user name.
    ids: cellsOf("id").map((id) => id.replace(/^\p{L}+ (?=\d+$)|@.*/gu, "")),
    addresses: cells.flatMap((cell) => cell.match(ADDRESS) ?? []),
    submission: cellOf("submission")?.replaceAll("\\", "/") ?? "",
    instructions: {
      build: cellOf("build") ?? defaults.build,
      game: cellOf("game") ?? defaults.game,
      send: answers === undefined ? defaults.send : readAnswers(answers),
      map: cellOf("map") ?? defaults.map,
      bot: cellOf("bot") ?? defaults.bot,
    },
    fault:
      faultInRow(cells, headings.length) ||
      (!name && "there is no name") ||
      (cells.some((cell) => cell.includes("\0")) && "a cell has a NUL character in it"),
  };
}
