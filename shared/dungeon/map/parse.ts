import { decodeText } from "../../decode.ts";
import type { RefusalCode } from "../../game/refusal-codes.ts";
import { ok, type Refused, type Remark, type Result } from "../../game/result.ts";
import { LIMITS } from "../../limits.ts";
import { clip, counted, oneLine } from "../../text.ts";
import { WALL, widestOf } from "../grid.ts";
import type { DungeonMap } from "../schemas.ts";
import { readHeader } from "./header.ts";
import { shortagesOf, survey } from "./survey.ts";
import { numberedLines, readTiles, type Tiles } from "./tiles.ts";

export interface ParsedMap {
  map: DungeonMap;
  /** What the reader had to assume, and what on the map is out of play. */
  notes: Remark[];
}

export const MAP_TOO_LARGE: Refused = refuseMap(
  [{ message: `the file is over ${LIMITS.mapBytes / 1024} KiB, the most that a map may be` }],
  "too_large",
);

export function parseMapFile(bytes: Uint8Array, fileName: string): Result<ParsedMap> {
  return bytes.length > LIMITS.mapBytes ? MAP_TOO_LARGE : parseMap(decodeText(bytes), fileName);
}

/** Reads a map as people type and save them. A refusal lists every fault. */
export function parseMap(text: string, fileName = ""): Result<ParsedMap> {
  if (text.length > LIMITS.mapBytes || new TextEncoder().encode(text).length > LIMITS.mapBytes) {
    return MAP_TOO_LARGE;
  }
  if (text.includes("\0") || text.startsWith("{\\rtf")) {
    return refuseMap([{ message: "this is not plain text; save the map as a .txt file" }]);
  }
  const { name, win, body, faults: headerFaults } = readHeader(numberedLines(text));
  const tiles = readTiles(body);
  const shape = rectangleOf(tiles);
  const basics = [...shape.faults, ...(tiles.rows.length ? shortagesOf(tiles.rows, win) : [])];
  const found =
    basics.length || win === undefined
      ? { faults: basics, notes: [] }
      : survey(shape.rows, win, tiles.locate);

  const faults = [...headerFaults, ...tiles.faults, ...found.faults];
  if (faults.length || win === undefined) return refuseMap(faults);
  return ok({
    map: { name: clip(name || nameOfFile(fileName), LIMITS.mapNameLength), win, rows: shape.rows },
    notes: inReadingOrder([...tiles.notes, ...shape.notes, ...found.notes]),
  });
}

/** The text of a map in the plain format. */
export function makeMap({ name, win, rows }: DungeonMap): string {
  // The reader takes one of these marks for part of the key.
  const mark = /^\s*[:=]/.test(name) ? ":" : "";
  return `name${mark} ${name}\nwin ${win}\n${rows.join("\n")}\n`;
}

/** "line 4, column 7: …" */
export function wordRemark({ line, column, message }: Remark): string {
  if (line === undefined) return message;
  return `line ${line}${column === undefined ? "" : `, column ${column}`}: ${message}`;
}

/** "cellar.txt:4:7: …", as editors and terminals link to it. */
export function locateRemark(fileName: string, { line, column, message }: Remark): string {
  return `${[oneLine(fileName), line, column].filter((part) => part !== undefined).join(":")}: ${message}`;
}

function rectangleOf({ rows, locate }: Tiles): {
  rows: string[];
  faults: Remark[];
  notes: Remark[];
} {
  const most = LIMITS.mapSide;
  const width = widestOf(rows);
  const faults: Remark[] = [];
  if (rows.length === 0) {
    faults.push({ message: "there are no tiles; draw the map below the header with # . G and E" });
  }
  if (width > most) {
    const message = `the map is ${counted(width, "tile")} wide; the most is ${most}`;
    faults.push({ ...locate([most, rows.findIndex((row) => row.length > most)]), message });
  }
  if (rows.length > most) {
    const message = `the map is ${counted(rows.length, "row")} tall; the most is ${most}`;
    faults.push({ line: locate([0, most]).line, message });
  }
  if (faults.length) return { rows: [], faults, notes: [] };

  const uneven = rows.findIndex((row) => row.length !== rows[0]?.length);
  const message = "rows differ in length; the gaps are read as wall";
  return {
    rows: rows.map((row) => row.padEnd(width, WALL)),
    faults,
    notes: uneven < 0 ? [] : [{ line: locate([0, uneven]).line, message }],
  };
}

function nameOfFile(path: string): string {
  const fileName = path.split(/[/\\]/).at(-1) ?? "";
  return oneLine(fileName.replace(/(?<=.)\.\w{1,8}$/, "")) || "Unnamed map";
}

/** Remarks on the whole map come last. */
function inReadingOrder(remarks: readonly Remark[]): Remark[] {
  const lineOf = ({ line }: Remark): number => line ?? Number.MAX_SAFE_INTEGER;
  return remarks.toSorted((a, b) => lineOf(a) - lineOf(b) || (a.column ?? 0) - (b.column ?? 0));
}

export function refuseMap(found: readonly Remark[], code: RefusalCode = "bad_map"): Refused {
  const ordered = inReadingOrder(found);
  const located = ordered.filter(({ line }) => line !== undefined);
  const unlisted = located.length - LIMITS.mapFaults;
  const faults = [
    ...located.slice(0, LIMITS.mapFaults),
    ...(unlisted > 0 ? [{ message: `${counted(unlisted, "more fault")} like these` }] : []),
    ...ordered.slice(located.length),
  ];
  const message = `This map cannot be played: ${faults.map(wordRemark).join(" | ")}`;
  return { ok: false, error: { code, message, faults } };
}
