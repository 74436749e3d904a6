import type { Seat } from "../../game/rules.ts";
import { DIRECTION_NAMES, GOLD, ITEM_NAMES } from "../grid.ts";
import type { Deed, DungeonAction, DungeonView } from "../schemas.ts";

/** `nameOf` is told whether the name begins the sentence, for "You" and "you". */
export function wordDeed(deed: Deed, nameOf: (seat: Seat, isSubject: boolean) => string): string {
  const who = nameOf(deed.seat, true);
  switch (deed.type) {
    case "hit":
      return deed.amount
        ? `${who} hit ${nameOf(deed.target, false)} for ${deed.amount}.`
        : `${who} hit ${nameOf(deed.target, false)}, but armour stopped the blow.`;
    case "missed":
      return `${who} swung at ${nameOf(deed.target, false)} and missed.`;
    case "gave":
      return `${who} gave ${nameOf(deed.target, false)} 1 gold.`;
    case "took":
      return `${who} picked up ${deed.tile === GOLD ? `${deed.amount} gold` : ITEM_NAMES[deed.tile]}.`;
    case "fell":
    case "left":
      return `${who} ${deed.type}${deed.amount ? `, and dropped ${deed.amount} gold` : ""}.`;
  }
}

/** What an action does, and in the chase what it does when it fails. */
const VERBS: Record<DungeonAction["type"], [done: string, failed?: string]> = {
  move: ["moves", "walks into a wall to the"],
  pickup: ["picks up", "finds nothing to pick up"],
  attack: ["attacks"],
  gift: ["gives 1 gold"],
  endturn: ["ends the turn"],
  look: ["looks around"],
  wait: ["waits"],
  exit: ["gets out", "tries to get out, and fails"],
};

/** Follows a name. */
export function wordAction(action: DungeonAction, { chase }: DungeonView): string {
  const [done, failed = done] = VERBS[action.type];
  const verb = chase?.latest?.succeeded === false ? failed : done;
  if (!("direction" in action)) return verb;
  return `${verb} ${DIRECTION_NAMES[action.direction]}`;
}
