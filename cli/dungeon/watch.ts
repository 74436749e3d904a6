import { setTimeout as sleep } from "node:timers/promises";
import type { DungeonMap } from "../../shared/dungeon/schemas.ts";
import type { Racer } from "../../shared/dungeon/state.ts";
import { counted } from "../../shared/text.ts";
import { tell } from "../io/output.ts";
import { drawMap } from "./picture.ts";

const TO_TOP_LEFT = "\x1b[H";
const CLEAR_REST_OF_LINE = "\x1b[K";
const CLEAR_BELOW = "\x1b[J";
/** For the caption, the result and the prompt that follows. */
const SPARE_ROWS = 4;

/** Gives a function that redraws the racer's walk in place, then waits for the next move's time. */
export function watch(map: DungeonMap, racer: Racer, movesPerSecond: number): () => Promise<void> {
  const { stderr } = process;
  // Scrolls what is on the screen away, so that none of it is drawn over.
  tell("\n".repeat(stderr.rows), "");
  return async () => {
    const room = {
      width: stderr.columns || 80,
      height: Math.max((stderr.rows || 24) - SPARE_ROWS, 1),
    };
    const caption = `${racer.gold} of ${map.win} gold, ${counted(racer.route.length, "move")}`;
    const lines = [...drawMap(map, racer, { ...room, width: room.width - 1 }), caption];
    tell(TO_TOP_LEFT + lines.map((line) => `${line}${CLEAR_REST_OF_LINE}\n`).join(""), CLEAR_BELOW);
    await sleep(1000 / movesPerSecond);
  };
}
