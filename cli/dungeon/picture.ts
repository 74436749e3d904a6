import {
  BOT,
  EXIT,
  GOLD,
  HIDDEN,
  ITEMS,
  isSamePoint,
  offsetFrom,
  PERSON,
  type Point,
  WALL,
  widestOf,
} from "../../shared/dungeon/grid.ts";
import { recall, UNSEEN } from "../../shared/dungeon/memory.ts";
import type { DungeonView, Memory } from "../../shared/dungeon/schemas.ts";
import { type DungeonState, type Player, playerAt, tileFor } from "../../shared/dungeon/state.ts";
import type { Viewer } from "../../shared/game/rules.ts";
import { type Style, styled } from "../io/colour.ts";

const STYLES: Partial<Record<string, Style>> = {
  [WALL]: "blue",
  [GOLD]: ["bold", "yellow"],
  [EXIT]: ["bold", "green"],
  [PERSON]: ["bold", "cyan"],
  [BOT]: ["bold", "magenta"],
  [HIDDEN]: "gray",
  ...Object.fromEntries([...ITEMS].map((item): [string, Style] => [item, "red"])),
};

export function colourTiles(tiles: string, stream: NodeJS.WriteStream): string {
  return tiles.replace(/(.)\1*/g, (run, tile: string) => {
    const style = STYLES[tile];
    return style ? styled(style, run, stream) : run;
  });
}

export interface Size {
  width: number;
  height: number;
}

/** The whole map with everyone on it, for stderr; what the player has not seen is grey. */
export function drawMap(state: DungeonState, player: Player, room?: Size): string[] {
  return draw({ left: 0, top: 0, rows: state.rows }, player.position, room, (point) => {
    const here = isSamePoint(point, player.position) ? player : playerAt(state, point);
    const tile = here ? (here.kind === "bot" ? BOT : PERSON) : tileFor(state, player, point);
    const isSeen = recall(player.memory, offsetFrom(player.start, point)) !== UNSEEN;
    const style = isSeen ? STYLES[tile] : "gray";
    return style ? styled(style, tile, process.stderr) : tile;
  });
}

/** What a view knows, for stdout, with each player as its seat's number. */
export function drawView(view: DungeonView, viewer: Viewer, focus: Viewer, room?: Size): string[] {
  const { memory, others, position } = view;
  const figures = viewer === null ? others : [{ seat: viewer, position }, ...others];
  const centre = (figures.find(({ seat }) => seat === (viewer ?? focus)) ?? figures[0])?.position;
  return draw(memory, centre ?? position, room, (point) => {
    const figure = figures.find((each) => isSamePoint(each.position, point));
    return figure
      ? styled(["bold", "cyan"], String(figure.seat + 1))
      : colourTiles(recall(memory, point), process.stdout);
  }).map((row) => row.trimEnd());
}

/** If the tiles are too many for the `room`, those around the centre. */
function draw(
  { left, top, rows }: Memory,
  [x, y]: Point,
  room: Size | undefined,
  drawTile: (point: Point) => string,
): string[] {
  const width = widestOf(rows);
  const columns = around(x - left, width, room?.width);
  return around(y - top, rows.length, room?.height).map((row) =>
    columns.map((column) => drawTile([column + left, row + top])).join(""),
  );
}

function around(centre: number, length: number, room = length): number[] {
  const shown = Math.min(length, room);
  const first = Math.min(Math.max(centre - Math.floor(shown / 2), 0), length - shown);
  return Array.from({ length: shown }, (_, index) => first + index);
}
