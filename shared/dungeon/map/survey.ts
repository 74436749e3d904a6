import type { Remark } from "../../game/result.ts";
import { grouped } from "../../text.ts";
import { EXIT, GOLD, sizeOf, tileAt } from "../grid.ts";
import type { DungeonMap } from "../schemas.ts";
import { isWinnable, regionsOf } from "./regions.ts";
import { firstOf, type Tiles } from "./tiles.ts";

export function countTiles(rows: readonly string[], tile: string): number {
  return rows.reduce((total, row) => total + row.split(tile).length - 1, 0);
}

export function describeMap({ rows, win }: DungeonMap): string {
  const { width, height } = sizeOf(rows);
  return `${width} × ${height}, needs ${win} gold`;
}

/** What the tiles lack, whatever their shape. */
export function shortagesOf(rows: readonly string[], win: number | undefined): Remark[] {
  const faults: Remark[] = [];
  const gold = countTiles(rows, GOLD);
  if (countTiles(rows, EXIT) === 0) faults.push({ message: "there is no exit; add an E" });
  if (win !== undefined && gold < win) {
    const message = `the map needs ${grouped(win)} gold but holds ${grouped(gold)}; add a G or lower win`;
    faults.push({ message });
  }
  return faults;
}

/** Whether a rectangle with enough gold and an exit can be won, and what on it is out of play. */
export function survey(
  rows: readonly string[],
  win: number,
  locate: Tiles["locate"],
): { faults: Remark[]; notes: Remark[] } {
  const regions = regionsOf(rows);
  if (!regions.some((region) => isWinnable(region, win))) {
    const message = `there is no start from which to win: walls keep every exit apart from ${grouped(win)} gold; open a way between them`;
    return { faults: [{ message }], notes: [] };
  }
  const outOfPlay = regions.flatMap((region) => (isWinnable(region, win) ? [] : region.tiles));
  const walledOff = (tile: string, message: string): Remark[] =>
    firstOf(
      outOfPlay
        .filter((point) => tileAt(rows, point) === tile)
        .map((point) => ({ ...locate(point), message })),
    );
  return {
    faults: [],
    notes: [
      ...walledOff(GOLD, "this gold is walled off"),
      ...walledOff(EXIT, "this exit is walled off"),
    ],
  };
}
