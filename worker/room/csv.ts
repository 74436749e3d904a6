import { stringify } from "csv-stringify/browser/esm/sync";
import { sheetOf } from "#shared/room/show/sheet.ts";
import type { Room } from "#shared/room/state/room.ts";
import { withoutAccents } from "#shared/text.ts";

export interface Spreadsheet {
  /** Of letters, digits and dashes alone, so that it is safe in a header and on any disk. */
  fileName: string;
  text: string;
}

/** A spreadsheet reads "2026-09-01 14:05:00" as a time. */
const wordTime = (at: number): string => new Date(at).toISOString().slice(0, 19).replace("T", " ");

export function csvOf(room: Room): Spreadsheet {
  const title = withoutAccents(room.head.title).toLowerCase();
  const rows = stringify(sheetOf(room, wordTime), {
    escape_formulas: true,
    record_delimiter: "windows",
    // Where Excel splits at semicolons, what follows one in a bare cell could begin a formula.
    quoted_match: /;/,
  });
  return {
    fileName: `${[...(title.match(/[a-z\d]+/g) ?? []), "results"].join("-")}.csv`,
    // Excel reads accents rightly only after this mark.
    text: `\ufeff${rows}`,
  };
}
