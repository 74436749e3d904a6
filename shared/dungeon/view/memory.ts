import { BOT, HIDDEN, PERSON, type Point } from "../grid.ts";
import type { Memory } from "../schemas.ts";

export const UNSEEN = " ";
/** Seen only with another player on it: no wall, but what lies there is not known. */
export const COVERED = "?";

export const NO_MEMORY: Memory = { left: 0, top: 0, rows: [] };

export function recall({ left, top, rows }: Memory, [x, y]: Point): string {
  return rows[y - top]?.[x - left] ?? UNSEEN;
}

/** The memory with a look from `position` added. */
export function remember(memory: Memory, [x, y]: Point, look: readonly string[]): Memory {
  const reach = (look.length - 1) / 2;
  const { left, top, rows } = grownTo(memory, [x - reach, y - reach]);
  const from = x - reach - left;
  for (let index = 0; index < look.length; index++) {
    const row = y - reach + index - top;
    rows[row] = overlaid(rows[row] ?? "", from, look[index] ?? "");
  }
  return { left, top, rows };
}

/** A copy whose top left corner is no further in than `corner`. */
function grownTo({ left, top, rows }: Memory, [x, y]: Point): Memory {
  if (x >= left && y >= top) return { left, top, rows: rows.slice() };
  const margin = UNSEEN.repeat(Math.max(left - x, 0));
  const above = Array.from({ length: Math.max(top - y, 0) }, () => "");
  return {
    left: Math.min(left, x),
    top: Math.min(top, y),
    rows: above.concat(margin ? rows.map((row) => margin + row) : rows),
  };
}

function overlaid(row: string, from: number, lookRow: string): string {
  let tiles = "";
  for (let index = 0; index < lookRow.length; index++)
    tiles += merged(row[from + index] ?? UNSEEN, lookRow.charAt(index));
  return row.slice(0, from).padEnd(from, UNSEEN) + tiles + row.slice(from + tiles.length);
}

function merged(known: string, seen: string): string {
  if (seen === HIDDEN) return known;
  if (seen === PERSON || seen === BOT) return known === UNSEEN ? COVERED : known;
  return seen;
}
