import { dirname, resolve } from "node:path";
import { parse } from "csv-parse/sync";
import { decodeText } from "#shared/decode.ts";
import { splitLines } from "#shared/dungeon/map/tiles.ts";
import { LIMITS } from "#shared/limits.ts";
import { oneLine, quote } from "#shared/text.ts";
import { InputError } from "../terminal/exit.ts";
import { isFolder, readUpTo } from "../terminal/files.ts";
import type { Entrant } from "./programs.ts";

const COLUMNS = ["name", "folder", "command"];
const DELIMITERS = [",", ";", "\t"];
/** Excel's note of its delimiter, and a chat message's code fence. */
const NO_ROW = /^(sep=.|```\w*)$/gim;

interface CsvRow {
  number: number;
  /** None, if its quotes do not pair up. */
  cells: string[];
}

/** A class's programs. A row that cannot be used is a problem, and the rest still play. */
export async function readRoster(
  path: string,
): Promise<{ entrants: Entrant[]; problems: string[] }> {
  const file = oneLine(path);
  const bytes = await readUpTo(path, LIMITS.rosterBytes);
  if (!bytes.ok) throw new InputError(`${file}: ${bytes.error.message}`);
  if (bytes.value.length > LIMITS.rosterBytes) {
    throw new InputError(`${file}: a roster may be at most ${LIMITS.rosterBytes / 1024} KiB`);
  }
  const lines = splitCells(decodeText(bytes.value));
  const header = lines.find(({ cells }) =>
    COLUMNS.every((column) => cells.some((cell) => cell.toLowerCase() === column)),
  );
  const headings = header?.cells.map((cell) => cell.toLowerCase()) ?? COLUMNS;

  const entrants: Entrant[] = [];
  const problems: string[] = [];
  for (const { number, cells } of lines.filter((line) => line.number > (header?.number ?? 0))) {
    const [name = "", folder = "", command = ""] = COLUMNS.map(
      (column) => cells[headings.indexOf(column)],
    );
    const place = resolve(dirname(path), folder.replaceAll("\\", "/"));
    const fault =
      (cells.length === 0 && "a quote is opened and not closed") ||
      (cells.slice(headings.length).some(Boolean) &&
        "there are too many cells; put quotes round a cell that has a comma in it") ||
      (!(oneLine(name) && folder && command) && "give a name, a folder and a command") ||
      (command.includes("\0") && "the command has a NUL character in it; type it again") ||
      (!isFolder(place) && `there is no folder ${quote(folder)} beside the roster`);
    if (fault) problems.push(`${file}:${number}: ${fault}`);
    else entrants.push({ name: oneLine(name), folder: place, command });
  }
  if (entrants.length === 0) {
    throw new InputError(
      [...problems, `${file}: nobody in it can play. Each row is name,folder,command.`].join("\n"),
    );
  }
  return { entrants, problems };
}

/** Spreadsheets choose their delimiter by country, so the one that gives the most whole rows is taken. */
function splitCells(text: string): CsvRow[] {
  const rows = splitLines(text).join("\n").replace(NO_ROW, "");
  const readings = DELIMITERS.map(
    (delimiter) =>
      readCells(rows, delimiter) ??
      // An open quote swallows all that follows it, unless each line is read alone.
      rows.split("\n").flatMap((row, index) =>
        (readCells(row, delimiter) ?? [{ cells: [] }]).map(({ cells }) => ({
          number: index + 1,
          cells,
        })),
      ),
  );
  const whole = (lines: CsvRow[]): number =>
    lines.filter(({ cells }) => cells.length >= COLUMNS.length).length;
  return readings.reduce((best, lines) => (whole(lines) > whole(best) ? lines : best));
}

function readCells(text: string, delimiter: string): CsvRow[] | undefined {
  const lines: CsvRow[] = [];
  try {
    parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== "\t",
      on_record(cells: string[], { lines: number }): null {
        if (cells.some((cell) => cell.trim()))
          lines.push({ number, cells: cells.map((cell) => cell.trim()) });
        return null;
      },
    });
    return lines;
  } catch {
    return undefined;
  }
}
