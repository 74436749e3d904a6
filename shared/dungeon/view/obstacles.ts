import { type Refused, refuse } from "../../game/result.ts";
import { listed } from "../../text.ts";
import {
  DIRECTION_NAMES,
  type Direction,
  GOLD,
  ITEM_NAMES,
  neighbour,
  type Point,
  WALL,
  waysFrom,
} from "../grid.ts";
import type { DungeonAction } from "../schemas.ts";
import { VARIANTS, type VariantRules } from "../variants.ts";

/** All that decides whether an action can be done. Every part of it is in the player's sight. */
export interface Situation {
  variant: VariantRules;
  position: Point;
  gold: number;
  items: string;
  tileAt(point: Point): string;
  isOccupied(point: Point): boolean;
}

/** Why the action cannot be done, if it cannot. */
export function obstacleTo(action: DungeonAction, situation: Situation): Refused | undefined {
  const { variant, position, gold, isOccupied } = situation;
  if (!(action.type in variant.costs)) {
    const owner = action.type in VARIANTS.arena.costs ? "arena" : "chase";
    const own = listed(Object.keys(variant.costs), "or");
    return refuse(`${owner}_only`, `Only the ${owner} has "${action.type}". Use ${own}.`);
  }
  // A refusal would tell the player something for nothing.
  if (variant.isBlind) return undefined;
  if (action.type === "move") return obstacleToMove(action.direction, situation);
  if (action.type === "pickup") return obstacleToPickup(situation);
  if (!("direction" in action)) return undefined;
  if (!isOccupied(neighbour(position, action.direction))) {
    return refuse("nobody_there", `There is nobody to the ${DIRECTION_NAMES[action.direction]}.`);
  }
  return action.type === "gift" && gold === 0
    ? refuse("no_gold", "You have no gold to give.")
    : undefined;
}

function obstacleToMove(direction: Direction, situation: Situation): Refused | undefined {
  const { variant, position, tileAt, isOccupied } = situation;
  const isBlocked = (point: Point): boolean => !variant.sharesTiles && isOccupied(point);
  const next = neighbour(position, direction);
  if (tileAt(next) !== WALL && !isBlocked(next)) return undefined;
  const ways = wordWays(waysFrom(position, (point) => (isBlocked(point) ? WALL : tileAt(point))));
  return isBlocked(next)
    ? refuse("blocked", `There is a player to the ${DIRECTION_NAMES[direction]}. ${ways}`)
    : refuse("wall", `There is a wall to the ${DIRECTION_NAMES[direction]}. ${ways}`);
}

function obstacleToPickup({ variant, position, items, tileAt }: Situation): Refused | undefined {
  const tile = tileAt(position);
  if (tile === GOLD) return undefined;
  if (!variant.hasItems)
    return refuse("no_gold", "There is no gold here. Stand on a coin to pick it up.");
  const item = ITEM_NAMES[tile];
  if (!item) return refuse("nothing_here", "There is nothing here to pick up.");
  return items.includes(tile) ? refuse("carried", `You already have ${item}.`) : undefined;
}

export function wordWays(ways: readonly Direction[]): string {
  const names = ways.map((way) => DIRECTION_NAMES[way]);
  return names.length ? `You can go ${listed(names, "or")}.` : "You are hemmed in.";
}
