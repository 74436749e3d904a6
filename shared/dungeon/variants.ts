import { ARMOUR, LANTERN, SWORD } from "./grid.ts";

export const VARIANT_NAMES = ["classic", "arena"] as const;
export type Variant = (typeof VARIANT_NAMES)[number];

export const PACES = ["turns", "live"] as const;

/** The arena's numbers. */
export const ARENA = {
  health: 3,
  points: 6,
  /** An attack misses one time in this many. */
  missesOneIn: 4,
} as const;

const REACH = 2;

/** How far a player with these items sees. Walls hide nothing. */
export function reachWith(items: string): number {
  return REACH + Number(items.includes(LANTERN));
}

export function pointsWith(items: string): number {
  return ARENA.points - items.length;
}

export function damageBetween(attackerItems: string, targetItems: string): number {
  return 1 + Number(attackerItems.includes(SWORD)) - Number(targetItems.includes(ARMOUR));
}
