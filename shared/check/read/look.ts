// Finds the answer to LOOK among whatever else a game printed.
import { BOT, HIDDEN, PERSON, type Point, widestOf } from "../../dungeon/grid.ts";
import { REACH } from "../../dungeon/variants.ts";

const SIDE = 2 * REACH + 1;

/** In a window, a tile that the game left out. */
export const MISSING = "~";

export interface Look {
  /** The tiles as the game drew them, of whatever size. */
  rows: string[];
  /** Five rows of five around the player, who is `P` if the game drew them at all. */
  window: string[];
  /** How the game drew the player, and where in `rows`. */
  player?: { letter: string; at: Point };
  /** Otherwise there is no telling where in the rows the player stands. */
  isCentred: boolean;
  /** The rows held more than tiles, such as spaces. */
  isDecorated: boolean;
  hasHeading: boolean;
}

/** Each tile of a window, as an offset from its centre. */
export const OFFSETS: readonly Point[] = Array.from({ length: SIDE ** 2 }, (_, index) => [
  (index % SIDE) - REACH,
  Math.floor(index / SIDE) - REACH,
]);

export function makeWindow(tileAt: (offset: Point) => string): string[] {
  const tiles = OFFSETS.map(tileAt).join("");
  return Array.from({ length: SIDE }, (_, y) => tiles.slice(y * SIDE, (y + 1) * SIDE));
}

export function tileIn(window: readonly string[], [dx, dy]: Point): string {
  return window[dy + REACH]?.[dx + REACH] ?? MISSING;
}

export function isFullSize(rows: readonly string[]): boolean {
  return rows.length === SIDE && rows.every((row) => row.length === SIDE);
}

const HEADING = /look\s?reply/i;
/** Whatever is no tile may be the game's own letter for the player. */
const OTHER_LETTER = /[^#.GEPBXx?]/g;

/** A line without the prompt that it was printed after. */
export function withoutPrompt(line: string): string {
  return line.replace(/^.*(?:[>:$]|\? |look\s?reply)\s*/i, "");
}

export function rowIn(line: string): string | undefined {
  const row = withoutPrompt(line).replace(/[\s,|[\]']/g, "");
  return row.length >= 3 && (row.match(OTHER_LETTER)?.length ?? 0) <= 1 ? row : undefined;
}

/** A look of the right size is preferred, since some games also draw their whole map. */
export function readLook(lines: readonly string[]): Look | undefined {
  const heading = lines.findIndex((line) => HEADING.test(line));
  const blocks = blocksOf(lines.slice(Math.max(heading, 0)));
  const rows =
    blocks.map(withoutRuledLines).map(squareIn).find(Boolean) ??
    blocks.find((block) => block.length >= 3 && (heading >= 0 || playerIn(block)));
  if (!rows) return undefined;

  const player = playerIn(rows);
  const [x, y] = player?.at ?? [widestOf(rows) >> 1, rows.length >> 1];
  const window = makeWindow(([dx, dy]) => {
    const tile = rows[y + dy]?.[x + dx] ?? MISSING;
    return tile === player?.letter ? PERSON : tile.replace(/[x?]/, HIDDEN);
  });
  const isDecorated = !rows.every((row) => lines.some((line) => withoutPrompt(line) === row));
  const isSquare = rows.length % 2 === 1 && rows.every(({ length }) => length === rows.length);
  return {
    rows,
    window,
    player,
    isCentred: Boolean(player) || isSquare,
    isDecorated,
    hasHeading: heading >= 0,
  };
}

/** The runs of lines that are rows of tiles. */
function blocksOf(lines: readonly string[]): string[][] {
  const blocks: string[][] = [[]];
  for (const row of lines.map(rowIn)) {
    if (row) blocks.at(-1)?.push(row);
    else blocks.push([]);
  }
  return blocks;
}

/** A line of `#` above or below a look reads as one row too many. */
function withoutRuledLines(block: string[]): string[] {
  const isRuled = (rows: string[]): boolean => rows.length <= 1 && /^#*$/.test(rows.join(""));
  const start = [0, 1].find((index) => {
    const rows = block.slice(index, index + SIDE);
    const isWhole = isFullSize(rows) && (rows[REACH]?.[REACH] === PERSON || hasHiddenCorners(rows));
    return isWhole && isRuled(block.slice(0, index)) && isRuled(block.slice(index + SIDE));
  });
  return start === undefined ? block : block.slice(start, start + SIDE);
}

function hasHiddenCorners(rows: readonly string[]): boolean {
  return [rows[0], rows.at(-1)].every((row) => row?.startsWith(HIDDEN));
}

function squareIn(block: readonly string[]): string[] | undefined {
  const widths = block.map((row) => Math.min(row.length, 9)).join("");
  // The villain's own look may follow at once, and classic's corners may be left blank.
  const start = /(?<!5)(?:55555(?=(?:55555)*(?!5))|35553)/.exec(widths)?.index;
  if (start === undefined) return undefined;
  return block
    .slice(start, start + SIDE)
    .map((row) => (row.length < SIDE ? HIDDEN + row + HIDDEN : row));
}

function playerIn(rows: readonly string[]): Look["player"] {
  const drawn = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x): NonNullable<Look["player"]>[] =>
      letter === PERSON || letter.match(OTHER_LETTER) ? [{ letter, at: [x, y] }] : [],
    ),
  );
  const middle: Point = [widestOf(rows) >> 1, rows.length >> 1];
  return (
    drawn.find(({ at }) => at[0] === middle[0] && at[1] === middle[1]) ??
    drawn.find(({ letter }) => letter === PERSON) ??
    // Beside a tile in the middle, another letter is more likely an item than the player.
    (isFullSize(rows) && rows[REACH]?.[REACH] !== BOT ? undefined : drawn[0])
  );
}
