import { dirname, resolve } from "node:path";
import { oneLine, quote } from "#shared/text.ts";
import { InputError } from "../terminal/exit.ts";
import { isFolder } from "../terminal/files.ts";
import type { Entrant } from "./programs.ts";
import { type CsvRow, faultInRow, readSpreadsheet } from "./spreadsheet.ts";

export const COLUMNS = ["name", "folder", "command"];

export function countWholeRows(rows: CsvRow[]): number {
  return rows.filter(({ cells }) => cells.length >= COLUMNS.length).length;
}

/** A class's programs. A row that cannot be used is a problem, and the rest still play. */
export async function readRoster(
  path: string,
): Promise<{ entrants: Entrant[]; problems: string[] }> {
  const file = oneLine(path);
  const { rows: lines } = await readSpreadsheet(path, countWholeRows);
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
      faultInRow(cells, headings.length) ||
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
