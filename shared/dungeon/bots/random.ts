import { pick, type Random } from "../../game/random.ts";
import { DIRECTIONS } from "../grid.ts";
import type { DungeonAction, DungeonView } from "../schemas.ts";
import { variantIn } from "../variants.ts";
import { obstacleTo } from "../view/obstacles.ts";
import { situationIn } from "../view/view.ts";

const MOVES = DIRECTIONS.map((direction): DungeonAction => ({ type: "move", direction }));

export function openMoves(view: DungeonView): DungeonAction[] {
  const situation = situationIn(view);
  return MOVES.filter((move) => !obstacleTo(move, situation));
}

export function canPickUp(view: DungeonView): boolean {
  return !obstacleTo({ type: "pickup" }, situationIn(view));
}

/** Wanders, and picks up whatever it lands on. A random walk gets everywhere in the end. */
export function wander(view: DungeonView, random: Random): DungeonAction {
  if (canPickUp(view)) return { type: "pickup" };
  const moves = openMoves(view);
  if (moves.length) return pick(random, moves);
  // In classic, only another referee would wall a player in.
  return variantIn(view).hasPoints ? { type: "endturn" } : { type: "move", direction: "N" };
}
