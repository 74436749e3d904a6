import { HIDDEN, type Point } from "#shared/dungeon/grid.ts";
import { parseReplyLine } from "#shared/dungeon/protocol/parse-reply.ts";
import type { DungeonShapes, Memory } from "#shared/dungeon/schemas.ts";
import { UNSEEN } from "#shared/dungeon/view/memory.ts";
import type { Playback } from "#shared/game/replay/playback.ts";
import type { Exchange } from "#shared/workshop/record.ts";

/** Where the bot stood for a look, and how far it saw. */
interface Look {
  from: Point;
  reach: number;
}

/** The rows of a reply that show tiles. */
function lookIn({ reply }: Exchange): string[] {
  // What a bot shouts or calls itself comes back to it, but always behind a word and a space.
  return reply.filter((line) => parseReplyLine(line)?.type === "row");
}

/**
 * What a program has been shown of the map by its LOOKs. That is less than a seat's view, which
 * has all that a person who walked there would have seen.
 */
export class Sightings {
  /** As the round began. */
  private readonly rows: string[];
  private readonly start: Point;
  /** For each tile, the step that first showed it. */
  private readonly shownBy: number[][];
  /** By step: where it left the bot, and the latest look. */
  private readonly after: { place: Point; look?: Look }[];

  constructor(readonly playback: Playback<DungeonShapes>) {
    this.rows = playback.replay.options.map.rows;
    this.start = playback.viewAfter(0, null).reveal?.routes[0]?.start ?? [0, 0];
    this.shownBy = this.rows.map(({ length }) => Array(length).fill(Number.POSITIVE_INFINITY));
    this.after = [{ place: this.start }];
  }

  /** The next step. */
  add(step: Exchange): void {
    const [east, south] = this.playback.viewAfter(step.steps, 0).view.position;
    const place: Point = [this.start[0] + east, this.start[1] + south];
    const rows = lookIn(step);
    const reach = rows.length >> 1;
    for (const [down, row] of rows.entries()) {
      const shown = this.shownBy[place[1] - reach + down] ?? [];
      for (let across = 0, x = place[0] - reach; across < row.length; across++, x++)
        if (row[across] !== HIDDEN && (shown[x] ?? 0) > this.after.length)
          shown[x] = this.after.length;
    }
    const look = rows.length > 0 ? { from: place, reach } : this.after.at(-1)?.look;
    this.after.push({ place, look });
  }

  placeAt(count: number): Point {
    return this.after[count]?.place ?? this.start;
  }

  lookAt(count: number): Look | undefined {
    return this.after[count]?.look;
  }

  /** The tiles that the first `count` steps showed, and how many they are. */
  seenAt(count: number): { seen: Memory; tiles: number } {
    let tiles = 0;
    const rows = this.shownBy.map((steps, y) => {
      let row = "";
      for (let x = 0; x < steps.length; x++) {
        const isSeen = (steps[x] ?? 0) <= count;
        row += isSeen ? this.rows[y]?.[x] : UNSEEN;
        tiles += Number(isSeen);
      }
      return row;
    });
    return { seen: { left: 0, top: 0, rows }, tiles };
  }
}
