import {
  DIRECTION_NAMES,
  EXIT,
  GOLD,
  ITEM_NAMES,
  offsetFrom,
  type Point,
  stepsBetween,
} from "#shared/dungeon/grid.ts";
import type { DungeonView } from "#shared/dungeon/schemas.ts";
import { reachWith } from "#shared/dungeon/variants.ts";
import { recall, UNSEEN } from "#shared/dungeon/view/memory.ts";
import { wordWays } from "#shared/dungeon/view/obstacles.ts";
import { openWays, wayTo } from "#shared/dungeon/view/paths.ts";
import { isInSight } from "#shared/dungeon/view/view.ts";
import type { Seat } from "#shared/game/rules.ts";
import { capitalised, counted } from "#shared/text.ts";

// All that the picture shows, in words.

const THINGS: typeof ITEM_NAMES = { [GOLD]: "gold", [EXIT]: "an exit", ...ITEM_NAMES };
/** A room full of gold would otherwise take a minute to hear. */
const MOST_TOLD = 4;

export function thingOn(tile: string): string | undefined {
  return THINGS[tile];
}

/** Nearest first. */
export function tilesInSight({ position, arena }: DungeonView): Point[] {
  const reach = reachWith(arena?.items ?? "");
  const span = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return span
    .flatMap((dy) => span.map((dx): Point => [dx, dy]))
    .filter((offset) => isInSight(offset, reach))
    .map(([dx, dy]): Point => [position[0] + dx, position[1] + dy])
    .sort((a, b) => stepsBetween(position, a) - stepsBetween(position, b));
}

/** "2 north and 1 west" */
export function wordOffset(from: Point, to: Point): string {
  const [dx, dy] = offsetFrom(from, to);
  const ways = [
    dy && `${Math.abs(dy)} ${DIRECTION_NAMES[dy < 0 ? "N" : "S"]}`,
    dx && `${Math.abs(dx)} ${DIRECTION_NAMES[dx < 0 ? "W" : "E"]}`,
  ];
  return ways.filter(Boolean).join(" and ") || "here";
}

export function describeSurroundings(view: DungeonView, nameOf: (seat: Seat) => string): string {
  const { memory, position, others } = view;
  const things = tilesInSight(view).flatMap((point) => {
    const thing = thingOn(recall(memory, point));
    return thing ? `${capitalised(thing)} is ${wordOffset(position, point)}.` : [];
  });
  return [
    wordWays(openWays(memory, position)),
    ...things.slice(0, MOST_TOLD),
    ...others.map((other) => `${nameOf(other.seat)} is ${wordOffset(position, other.position)}.`),
  ].join(" ");
}

/** What one who can see would read off the explored map. */
export function describeBearings({ memory, position, gold, goal }: DungeonView): string {
  const sought = { "nearest gold": GOLD, "nearest exit": EXIT, "nearest dark": UNSEEN };
  const bearings = Object.entries(sought).flatMap(([name, wanted]) => {
    const way = wayTo(memory, position, (tile) => tile === wanted);
    return way
      ? `The ${name} is ${counted(way.length, "step")} away, starting ${DIRECTION_NAMES[way.firstStep]}.`
      : [];
  });
  return [`You have ${gold} of ${goal} gold.`, ...bearings].join(" ");
}
