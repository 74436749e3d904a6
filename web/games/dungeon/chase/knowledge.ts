import {
  DIRECTIONS,
  EXIT,
  neighbour,
  type Point,
  stepsBetween,
  WALL,
} from "#shared/dungeon/grid.ts";
import type { ChaseView, DungeonView } from "#shared/dungeon/schemas.ts";
import type { Role } from "#shared/dungeon/variants.ts";
import { isInLook, turnsSince } from "#shared/dungeon/view/chase.ts";
import { recall } from "#shared/dungeon/view/memory.ts";

// What a player could work out from its own looks, with a pencil.

/** After this many turns, the other player could be nearly anywhere. */
export const TRAIL_TURNS = 12;

export function otherRole({ role }: ChaseView): Role {
  return role === "villain" ? "hero" : "villain";
}

/** Where and when the other player was last seen, while they are in the round. */
export function lastSeen(chase: ChaseView): { position: Point; age: number } | undefined {
  const { sighting, villain } = chase;
  if (villain === null || !sighting?.other) return undefined;
  return { position: sighting.other, age: turnsSince(sighting, chase) };
}

/**
 * Every tile that the other player could be on, by the walls that are known and the looks that have
 * since found nobody. None once the trail is cold.
 */
export function whereabouts({ memory }: DungeonView, chase: ChaseView): Point[] {
  const { sighting, looks, turns, role } = chase;
  const seen = lastSeen(chase);
  if (!sighting || !seen || seen.age > TRAIL_TURNS) return [];
  let tiles = [seen.position];
  // The hero opens, so the turn that follows its fifth is the villain's fifth.
  const lead = role === "hero" ? 0 : 1;
  for (let turn = sighting.turn; turn + lead <= turns[otherRole(chase)]; turn++) {
    const reached = tiles
      .flatMap((tile) => [tile, ...DIRECTIONS.map((way) => neighbour(tile, way))])
      .filter((tile) => recall(memory, tile) !== WALL);
    const look = looks.find((each) => each.turn === turn + 1);
    tiles = [...new Map(reached.map((tile) => [String(tile), tile])).values()].filter(
      (tile) => !look || !isInLook(look.from, tile),
    );
  }
  return tiles;
}

export function isWithinAStep(position: Point, tiles: Point[]): boolean {
  return tiles.some((tile) => stepsBetween(tile, position) <= 1);
}

export function isSureToGetOut({ memory, position, gold, goal }: DungeonView): boolean {
  return gold >= goal && recall(memory, position) === EXIT;
}
