import {
  BOT,
  EXIT,
  GOLD,
  HIDDEN,
  ITEMS,
  isSamePoint,
  PERSON,
  type Point,
  type Size,
  tileAt,
  WALL,
  widestOf,
} from "#shared/dungeon/grid.ts";
import type { DungeonShapes, DungeonView, Memory } from "#shared/dungeon/schemas.ts";
import { recall, UNSEEN } from "#shared/dungeon/view/memory.ts";
import { overviewOf } from "#shared/dungeon/view/overview.ts";
import type { Seat, Viewer } from "#shared/game/rules.ts";
import type { RoundSession } from "#shared/session/round-session.ts";
import { type Style, styled } from "../../terminal/output.ts";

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

/** The whole map with everyone on it, for stderr; what the player has not seen is grey. */
export function drawMap(session: RoundSession<DungeonShapes>, room?: Size): string[] {
  const { rows, seen, position, figures } = overviewOf(session);
  const { chase } = session.game.view;
  const everyone = [{ seat: 0, position, isBot: session.setup.lineup[0] === "bot" }, ...figures];
  const tileOf = ({ seat, isBot }: { seat: Seat; isBot: boolean }): string =>
    (chase ? seat !== chase.hero : isBot) ? BOT : PERSON;
  return draw({ left: 0, top: 0, rows }, position, room, (point) => {
    const here = everyone.find((figure) => isSamePoint(figure.position, point));
    const tile = here ? tileOf(here) : tileAt(rows, point);
    const style = recall(seen, point) !== UNSEEN ? STYLES[tile] : "gray";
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
