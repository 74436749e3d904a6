import { DIRECTIONS, isSamePoint, neighbour, type Point, WALL } from "../../grid.ts";
import type { DungeonAction, DungeonView } from "../../schemas.ts";
import { COVERED, recall, UNSEEN } from "../../view/memory.ts";
import { type Way, wayTo } from "../../view/paths.ts";
import { wayToNeed } from "../clever.ts";
import { collect, LEAVE, LOOK } from "./random.ts";
import { villainWithin } from "./sighting.ts";

/** It runs for this many turns from a villain that is this many steps away, or fewer. */
const RUN = 2;
const TOO_NEAR = 4;

/** To the nearest thing that it needs, or else to the dark, or else to a tile that somebody hid. */
export function nextWay(view: DungeonView): Way | undefined {
  const { memory, position } = view;
  return (
    wayToNeed(view) ??
    wayTo(memory, position, (tile) => tile === UNSEEN) ??
    wayTo(memory, position, (tile) => tile === COVERED)
  );
}

/** The next step of a way, or a look if that step is onto what it does not know. */
export function follow({ memory, position }: DungeonView, way: Way): DungeonAction {
  const next = recall(memory, neighbour(position, way.firstStep));
  const isUnknown = next === UNSEEN || (next === COVERED && way.length === 1);
  return isUnknown ? LOOK : { type: "move", direction: way.firstStep };
}

/** A step on known floor that takes it further from where it has just seen the villain. */
function flee(view: DungeonView): DungeonAction | undefined {
  const villain = villainWithin(view, RUN)?.where;
  if (!villain) return undefined;
  const { memory, position } = view;
  const gapAt = (from: Point): number =>
    isSamePoint(from, villain)
      ? 0
      : (wayTo(memory, from, (_, x, y) => isSamePoint(villain, [x, y]), [], TOO_NEAR)?.length ??
        Number.POSITIVE_INFINITY);
  const gap = gapAt(position);
  const direction = DIRECTIONS.find((each) => {
    const next = neighbour(position, each);
    return ![WALL, UNSEEN].includes(recall(memory, next)) && gapAt(next) > gap;
  });
  return direction && { type: "move", direction };
}

/** Nearest first, looking only on reaching the dark, and running from a villain that it sees. */
export function sneakNearestFirst(view: DungeonView): DungeonAction | undefined {
  const here = collect(view);
  const urgent = here === LEAVE ? here : (flee(view) ?? here);
  if (urgent) return urgent;
  const way = nextWay(view);
  return way && follow(view, way);
}
