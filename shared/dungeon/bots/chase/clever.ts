import type { Random } from "../../../game/random.ts";
import { EXIT, neighbour } from "../../grid.ts";
import type { DungeonAction, DungeonView } from "../../schemas.ts";
import { COVERED, recall, UNSEEN } from "../../view/memory.ts";
import { nearestWay, standsOnNeededGold } from "../clever.ts";
import { blunder } from "./random.ts";

/** Nearest first, looking only on reaching the dark. */
export function sneakNearestFirst(view: DungeonView, random: Random): DungeonAction {
  const { memory, position, gold, goal } = view;
  if (standsOnNeededGold(view)) return { type: "pickup" };
  if (gold >= goal && recall(memory, position) === EXIT) return { type: "exit" };
  const way = nearestWay(view);
  if (!way) return blunder(view, random);
  const isDark = recall(memory, neighbour(position, way.firstStep)) === UNSEEN;
  const isUnread = way.length === 1 && recall(memory, way.end) === COVERED;
  return isDark || isUnread ? { type: "look" } : { type: "move", direction: way.firstStep };
}
