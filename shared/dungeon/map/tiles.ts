import type { Remark } from "../../game/result.ts";
import { counted } from "../../text.ts";
import { BOT, EXIT, FLOOR, GOLD, ITEMS, PERSON, type Point, WALL } from "../grid.ts";

const ELLIPSIS = "…";
const GAP = " ";

/** What each character that a row may hold stands for. */
const MEANINGS: ReadonlyMap<string, string> = new Map([
  ...[WALL, FLOOR, GOLD, EXIT, ...ITEMS].flatMap((tile) => inBothCases(tile, tile)),
  ...[PERSON, BOT].flatMap((player) => inBothCases(player, FLOOR)),
  [ELLIPSIS, FLOOR.repeat(3)],
  [GAP, WALL],
  // Word processors and web pages use a no-break space to keep an indent.
  ["\u00a0", WALL],
]);

function inBothCases(character: string, meaning: string): [string, string][] {
  return [
    [character, meaning],
    [character.toLowerCase(), meaning],
  ];
}

/** Words rather than tiles: worth one fault, not one for each letter. */
export function isProse({ text }: NumberedLine): boolean {
  return (
    !/#|\.\./.test(text) &&
    [...text].filter((each) => !MEANINGS.has(each) && each !== "\t").length > 1
  );
}

export interface Tiles {
  /** Not yet padded to one width. */
  rows: string[];
  faults: Remark[];
  notes: Remark[];
  /** Where in the file a tile stands. */
  locate(point: Point): Omit<Remark, "message">;
}

export function readTiles(lines: readonly NumberedLine[]): Tiles {
  const indent = sharedIndent(lines.filter((line) => !isProse(line)));
  const faults: Remark[] = [];
  const players: Remark[] = [];
  const gaps: Remark[] = [];
  const rows: string[] = [];
  const sources: NumberedLine[] = [];

  for (const line of lines) {
    if (isProse(line)) {
      faults.push({
        line: line.number,
        column: (line.margin ?? 0) + line.text.search(/\S/) + 1,
        message: "this is not a row of tiles; use # . G or E, and put remarks above the header",
      });
      continue;
    }
    let row = "";
    for (const [index, character] of [...line.text.slice(indent)].entries()) {
      const at = (message: string): Remark => ({
        line: line.number,
        column: (line.margin ?? 0) + indent + index + 1,
        message,
      });
      const meaning = MEANINGS.get(character);
      if (meaning === undefined)
        faults.push(at(`${describe(character)} is not a tile; use # . G or E`));
      else if (meaning === WALL && character !== WALL)
        gaps.push(at("spaces in the outline are read as wall"));
      else if (meaning === FLOOR && character !== FLOOR)
        players.push(at(`"${character}" marks a player, and is read as floor`));
      // A mistyped tile is taken for floor, so that it causes no second fault.
      row += meaning ?? FLOOR;
    }
    rows.push(row);
    sources.push(line);
  }

  return {
    rows,
    faults,
    notes: [...firstOf(players), ...firstOf(gaps)],
    locate: ([x, y]) => ({
      line: sources[y]?.number,
      column: (sources[y]?.margin ?? 0) + columnOf(x, sources[y]?.text ?? "", indent),
    }),
  };
}

/** One note for many of a kind. */
export function firstOf([first, ...others]: readonly Remark[]): Remark[] {
  if (!first) return [];
  const more = others.length ? ` (and ${counted(others.length, "more place")})` : "";
  return [{ ...first, message: first.message + more }];
}

function sharedIndent(lines: readonly NumberedLine[]): number {
  let indent = lines[0]?.text.match(/^\s*/)?.[0] ?? "";
  for (const { text } of lines) {
    let length = 0;
    while (length < indent.length && text[length] === indent[length]) length++;
    indent = indent.slice(0, length);
  }
  return indent.length;
}

function columnOf(x: number, text: string, indent: number): number {
  let column = indent;
  let tiles = 0;
  for (const character of text.slice(indent)) {
    column++;
    tiles += MEANINGS.get(character)?.length ?? 1;
    if (tiles > x) break;
  }
  return column;
}

function describe(character: string): string {
  if (character === "\t") return "a tab";
  if (/[\p{L}\p{N}\p{P}\p{S}]/u.test(character)) return `"${character}"`;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return `the invisible character U+${code}`;
}

/** Byte-order marks, and the colour codes in text that was copied from a terminal. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with one
const UNSEEN_BY_AUTHOR = /\ufeff|\x1b\[[\d;]*m/g;

/** The lines that a remark's line number counts. */
export function splitLines(text: string): string[] {
  return text.replace(UNSEEN_BY_AUTHOR, "").split(/\r\n|[\n\r\u2028\u2029]/);
}

/** A line of the file that is not blank, without its trailing spaces. */
export interface NumberedLine {
  number: number;
  text: string;
  /** The columns before `text`, where a code fence has been cut off. */
  margin?: number;
}

export function numberedLines(text: string): NumberedLine[] {
  return splitLines(text)
    .map((line, index) => ({ number: index + 1, text: line.trimEnd() }))
    .filter((line) => line.text !== "");
}
