import { pick, type Random } from "../../game/random.ts";
import { GOLD } from "../grid.ts";
import { recall } from "../memory.ts";
import { openWays } from "../paths.ts";
import type { DungeonAction, DungeonView } from "../schemas.ts";

/** Wanders, and picks up the gold that it lands on. A random walk gets everywhere in the end. */
export function wander({ memory, position }: DungeonView, random: Random): DungeonAction {
  if (recall(memory, position) === GOLD) return { type: "pickup" };
  const ways = openWays(memory, position);
  // Only another referee would wall a player in.
  return { type: "move", direction: ways.length ? pick(random, ways) : "N" };
}
