import type { Remark } from "../../game/result.ts";
import { oneLine, quote } from "../../text.ts";
import { unfenced } from "./fence.ts";
import { isProse, type NumberedLine } from "./tiles.ts";

/** No row can be mistaken for one of these, since N and W are not tiles. */
const HEADER_LINE = /^(\s*(name|win)(?![a-z])\s*[:=]?\s*)(.*)$/is;
const WHOLE_NUMBER = /^\d+$/;

interface Field {
  line: NumberedLine;
  key: string;
  value: string;
  column: number;
}

export interface Header {
  /** Empty when the file gives none. */
  name: string;
  win: number | undefined;
  /** The lines that hold the tiles. */
  body: NumberedLine[];
  faults: Remark[];
}

function fieldOf(line: NumberedLine): Field | undefined {
  const [, lead, key, value] = HEADER_LINE.exec(line.text) ?? [];
  if (lead === undefined || key === undefined || value === undefined) return undefined;
  return { line, key: key.toLowerCase(), value, column: (line.margin ?? 0) + [...lead].length + 1 };
}

export function readHeader(all: readonly NumberedLine[]): Header {
  const lines = unfenced(all);
  const fields = lines.flatMap((line) => fieldOf(line) ?? []);
  const others = lines.filter((line) => !fieldOf(line));

  // A title may begin with "Name" or "Win" too, so the line nearest the tiles is the one meant.
  const name = fields.findLast(({ key }) => key === "name")?.value ?? "";
  const { win, faults } = readWin(fields.filter(({ key }) => key === "win"));

  const lastRow = others.at(-1)?.number ?? 0;
  const headerEnd = fields.findLast(({ line }) => line.number < lastRow)?.line.number;
  const bodyStart = headerEnd ?? others.find((line) => !isProse(line))?.number ?? 0;
  const stranded = others.find((line) => line.number < bodyStart && looksLikeRow(line));
  if (stranded) {
    faults.push({
      line: stranded.number,
      message: `there are tiles here, above the header on line ${bodyStart}; a file holds one map, below its header`,
    });
  }
  return {
    name: oneLine(name),
    win,
    body: others.filter(({ number }) => number >= bodyStart),
    faults,
  };
}

/** Walls with floor between them. A rule of "#####" under a title is only decoration. */
function looksLikeRow({ text }: NumberedLine): boolean {
  return /^\s*#[#.GE]*$/i.test(text) && /[^#\s]/.test(text);
}

function readWin(fields: readonly Field[]): Pick<Header, "win" | "faults"> {
  const numbered = fields.filter(({ value }) => WHOLE_NUMBER.test(value));
  const meant = fields.at(-1);
  if (!meant) {
    const message = 'there is no win line; add one such as "win 2" above the tiles';
    return { win: undefined, faults: [{ message }] };
  }
  const { line, column, value } = meant;
  const fault = (message: string): Pick<Header, "win" | "faults"> => ({
    win: undefined,
    faults: [{ line: line.number, column, message }],
  });
  if (value === "") return fault('win has no number; give the gold needed, such as "win 2"');
  if (!WHOLE_NUMBER.test(value)) return fault(`win must be a whole number, not ${quote(value)}`);
  if (!Number.isSafeInteger(Number(value))) return fault("win is more gold than any map holds");
  const rival = numbered.find((field) => Number(field.value) !== Number(value));
  if (rival) return fault(`win is also given on line ${rival.line.number}, differently; keep one`);
  return { win: Number(value), faults: [] };
}
