import type { Random } from "../../game/random.ts";
import { EXIT, GOLD } from "../grid.ts";
import { COVERED, recall, UNSEEN } from "../memory.ts";
import { knowsOf, stepTowards } from "../paths.ts";
import type { DungeonAction, DungeonView } from "../schemas.ts";
import { wander } from "./random.ts";

/** Goes to the nearest thing that it needs, or else to the nearest place that it has not seen. */
export function goNearestFirst(view: DungeonView, random: Random): DungeonAction {
  const { memory, position, gold, goal } = view;
  const needed = gold < goal ? GOLD : EXIT;
  if (needed === GOLD && recall(memory, position) === GOLD) return { type: "pickup" };

  const direction =
    (knowsOf(memory, needed) ? stepTowards(memory, position, [needed]) : undefined) ??
    stepTowards(memory, position, [UNSEEN, COVERED]);
  return direction ? { type: "move", direction } : wander(view, random);
}
