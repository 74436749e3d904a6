import { parse } from "csv-parse/sync";
import { decodeText } from "#shared/decode.ts";
import { splitLines } from "#shared/dungeon/map/tiles.ts";
import { LIMITS } from "#shared/limits.ts";
import { readWithin } from "../terminal/files.ts";

const DELIMITERS = [",", ";", "\t"];
/** Excel's note of its delimiter, and a chat message's code fence. */
const NO_ROW = /^(sep=.|```\w*)$/gim;

export interface CsvRow {
  number: number;
  /** None, if its quotes do not pair up. */
  cells: string[];
}

/** How well some rows suit their reader. */
type Fit = (rows: CsvRow[]) => number;

/** The rows of a roster that are not blank. */
export async function readSpreadsheet(
  path: string,
  fit: Fit,
): Promise<{ rows: CsvRow[]; isPlainUtf8: boolean }> {
  const bytes = await readWithin(path, LIMITS.rosterBytes, "a roster");
  const text = decodeText(bytes);
  return { rows: splitCells(text, fit), isPlainUtf8: Buffer.from(text).equals(bytes) };
}

/** Why a row cannot be used, whatever its columns mean. */
export function faultInRow(cells: string[], columns: number): string | false {
  return (
    (cells.length === 0 && "a quote is opened and not closed") ||
    (cells.slice(columns).some(Boolean) &&
      "there are too many cells; put quotes round a cell that has a comma in it")
  );
}

/** Spreadsheets choose their delimiter by country, so the one that fits best is taken. */
function splitCells(text: string, fit: Fit): CsvRow[] {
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
  return readings.reduce((best, lines) => (fit(lines) > fit(best) ? lines : best));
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
