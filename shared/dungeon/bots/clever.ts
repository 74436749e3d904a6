import type { Random } from "../../game/random.ts";
import { GOLD } from "../grid.ts";
import type { DungeonAction, DungeonView } from "../schemas.ts";
import { COVERED, recall, UNSEEN } from "../view/memory.ts";
import { canReach, type Way, wayTo } from "../view/paths.ts";
import { neededTile } from "../view/view.ts";
import { wander } from "./random.ts";

/** The known way to the nearest gold while it needs some, and then to the nearest exit. */
export function wayToNeed(view: DungeonView): Way | undefined {
  const { memory, position } = view;
  const needed = neededTile(view);
  return canReach(memory, position, needed)
    ? wayTo(memory, position, (tile) => tile === needed)
    : undefined;
}

/** The way to the nearest thing that it needs, or else to the nearest place that it has not seen. */
export function nearestWay(view: DungeonView): Way | undefined {
  return (
    wayToNeed(view) ??
    wayTo(view.memory, view.position, (tile) => tile === UNSEEN || tile === COVERED)
  );
}

export function standsOnNeededGold({ memory, position, gold, goal }: DungeonView): boolean {
  return gold < goal && recall(memory, position) === GOLD;
}

export function goNearestFirst(view: DungeonView, random: Random): DungeonAction {
  if (standsOnNeededGold(view)) return { type: "pickup" };
  const direction = nearestWay(view)?.firstStep;
  return direction ? { type: "move", direction } : wander(view, random);
}
