import { EXIT, FLOOR, GOLD, ITEM_NAMES, type Point, WALL } from "#shared/dungeon/grid.ts";
import { capitalised } from "#shared/text.ts";
import { boxRound } from "../../games/dungeon/picture/scene.ts";
import type { Drawing } from "./drawing.ts";
import { flooded, lineBetween, withBox, withTiles } from "./sketch.ts";

const ITEM_LABELS = Object.entries(ITEM_NAMES).map(([tile, name = ""]): [string, string] => [
  tile,
  capitalised(name.replace(/^a /, "")),
]);

/** In the order of the palette. */
export const TILE_LABELS: ReadonlyMap<string, string> = new Map([
  [WALL, "Wall"],
  [FLOOR, "Floor"],
  [GOLD, "Gold"],
  [EXIT, "Exit"],
  ...ITEM_LABELS,
]);

export const TOOLS = [
  { name: "Pencil", key: "P", glyph: "m3 17 1-4 9-9 3 3-9 9zM11 6l3 3" },
  { name: "Box", key: "B", glyph: "M3 4h14v12H3z" },
  { name: "Fill", key: "F", glyph: "m3 10 6-6 6 6-6 6zM6 2l3 5M3 10h12m2.5 3v3" },
  {
    name: "Move",
    key: "M",
    glyph: "M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2m12-4 2 2-2 2",
  },
] as const;
export type Tool = (typeof TOOLS)[number]["name"];

/** One use of a tool, from where it is put down to where it is lifted. It is undone as one. */
export class Mark {
  private readonly rowsBefore: string[];
  private rowsAfter: string[];
  private last: Point;

  constructor(
    private readonly drawing: Drawing,
    private readonly tool: Tool,
    private readonly tile: string,
    readonly start: Point,
  ) {
    this.rowsBefore = drawing.sketch.rows;
    this.rowsAfter = this.rowsBefore;
    this.last = start;
    if (tool === "Fill") drawing.change({ rows: flooded(this.rowsBefore, start, tile) }, this);
    else this.extendTo(start);
  }

  /** Something else has changed the map since, so it cannot go on. */
  get isOvertaken(): boolean {
    return this.drawing.sketch.rows !== this.rowsAfter;
  }

  extendTo(point: Point): void {
    const { drawing, tool, tile } = this;
    if (tool === "Fill" || this.isOvertaken) return;
    const rows =
      tool === "Box"
        ? withBox(this.rowsBefore, boxRound(this.start, point), tile)
        : withTiles(drawing.sketch.rows, lineBetween(this.last, point), tile);
    drawing.change({ rows }, this);
    this.rowsAfter = drawing.sketch.rows;
    this.last = point;
  }

  abandon(): void {
    this.drawing.abandon(this);
  }
}
