import { pick, type Random } from "../../../game/random.ts";
import { DIRECTIONS, EXIT, neighbour } from "../../grid.ts";
import type { DungeonAction, DungeonView } from "../../schemas.ts";
import { COVERED, recall, UNSEEN } from "../../view/memory.ts";
import { openWays } from "../../view/paths.ts";
import { standsOnNeededGold } from "../clever.ts";

export const LOOK: DungeonAction = { type: "look" };
export const LEAVE: DungeonAction = { type: "exit" };

/** Picks up the gold underfoot while it needs some, and then leaves by the exit underfoot. */
export function collect(view: DungeonView): DungeonAction | undefined {
  if (standsOnNeededGold(view)) return { type: "pickup" };
  const { memory, position, gold, goal } = view;
  return gold >= goal && recall(memory, position) === EXIT ? LEAVE : undefined;
}

/** Wanders over what it has seen, and looks when it does not know what is next to it. */
export function blunder({ memory, position }: DungeonView, random: Random): DungeonAction {
  const around = DIRECTIONS.map((direction) => recall(memory, neighbour(position, direction)));
  if (around.includes(UNSEEN) || around.includes(COVERED)) return LOOK;
  const ways = openWays(memory, position);
  // Every map has an exit, so a map of one tile has it underfoot.
  return ways.length === 0 ? LEAVE : { type: "move", direction: pick(random, ways) };
}

/** As the villain it leaves the gold alone, so that the easiest chase can always be won. */
export function playAtRandom(view: DungeonView, random: Random): DungeonAction {
  return (view.chase?.role === "hero" && collect(view)) || blunder(view, random);
}
