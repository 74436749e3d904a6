import { isSamePoint, type Point } from "../../grid.ts";
import type { DungeonView } from "../../schemas.ts";
import { turnsSince } from "../../view/chase.ts";

export interface Sighting {
  where: Point;
  /** The turns that this player has taken since. The other has had one more. */
  age: number;
  /** The look before showed them on the same tile. */
  wasStill: boolean;
  /** The looks since, each with the turns that had passed from the sighting. */
  misses: { from: Point; after: number }[];
}

/** Where the other player was seen, if that is fewer than `turns` ago and they are still there to meet. */
export function sightingWithin({ chase }: DungeonView, turns: number): Sighting | undefined {
  if (!chase?.sighting?.other || chase.villain === null) return undefined;
  const { turn, other } = chase.sighting;
  const age = turnsSince(chase.sighting, chase);
  if (age >= turns) return undefined;
  const before = chase.looks.filter((look) => look.turn < turn).at(-1)?.other;
  const later = chase.looks.filter((look) => look.turn > turn);
  return {
    where: other,
    age,
    wasStill: Boolean(before && isSamePoint(before, other)),
    misses: later.map((look) => ({ from: look.from, after: look.turn - turn })),
  };
}

export function villainWithin(view: DungeonView, turns: number): Sighting | undefined {
  return view.chase?.role === "hero" ? sightingWithin(view, turns) : undefined;
}
