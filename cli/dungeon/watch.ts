import { setTimeout as sleep } from "node:timers/promises";
import type { DungeonState, Player } from "../../shared/dungeon/state.ts";
import { clip, counted } from "../../shared/text.ts";
import { pin, roomToPin } from "../io/output.ts";
import { drawMap } from "./picture.ts";

/** For the caption, the result, and the program's latest prints. */
const SPARE_ROWS = 7;

/** Redraws the player's walk in place, then waits for the next move's time. */
export async function watch(
  state: DungeonState,
  player: Player,
  movesPerSecond: number,
): Promise<void> {
  const room = roomToPin(SPARE_ROWS);
  const health = state.isArena ? `, ${counted(player.health, "hit point")}` : "";
  const caption = `${player.gold} of ${state.goal} gold, ${counted(player.route.length, "move")}${health}`;
  pin([...drawMap(state, player, room), clip(caption, room.width)]);
  await sleep(1000 / movesPerSecond);
}
