import { setTimeout as sleep } from "node:timers/promises";
import type { DungeonMap } from "../../shared/dungeon/schemas.ts";
import type { Racer } from "../../shared/dungeon/state.ts";
import { clip, counted } from "../../shared/text.ts";
import { pin } from "../io/output.ts";
import { drawMap } from "./picture.ts";

/** For the caption, the result, and the program's latest prints. */
const SPARE_ROWS = 7;

/** Redraws the racer's walk in place, then waits for the next move's time. */
export async function watch(map: DungeonMap, racer: Racer, movesPerSecond: number): Promise<void> {
  const { columns, rows } = process.stderr;
  const room = {
    width: (columns || 80) - 1,
    height: Math.max((rows || 24) - SPARE_ROWS, 1),
  };
  const caption = `${racer.gold} of ${map.win} gold, ${counted(racer.route.length, "move")}`;
  pin([...drawMap(map, racer, room), clip(caption, room.width)]);
  await sleep(1000 / movesPerSecond);
}
