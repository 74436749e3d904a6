import { pick, type Random } from "../../../game/random.ts";
import { DIRECTIONS, EXIT, neighbour } from "../../grid.ts";
import type { DungeonAction, DungeonView } from "../../schemas.ts";
import { COVERED, recall, UNSEEN } from "../../view/memory.ts";
import { openWays } from "../../view/paths.ts";
import { standsOnNeededGold } from "../clever.ts";

/** Wanders over what it has seen, and looks when the dark is next to it. */
export function blunder(view: DungeonView, random: Random): DungeonAction {
  const { memory, position, gold, goal } = view;
  if (standsOnNeededGold(view)) return { type: "pickup" };
  if (gold >= goal && recall(memory, position) === EXIT) return { type: "exit" };
  const around = DIRECTIONS.map((direction) => recall(memory, neighbour(position, direction)));
  const ways = openWays(memory, position);
  return ways.length === 0 || around.includes(UNSEEN) || around.includes(COVERED)
    ? { type: "look" }
    : { type: "move", direction: pick(random, ways) };
}
