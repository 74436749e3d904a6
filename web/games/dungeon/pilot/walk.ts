import { type Direction, isSamePoint, type Point } from "#shared/dungeon/grid.ts";
import type { DungeonView } from "#shared/dungeon/schemas.ts";
import { variantIn } from "#shared/dungeon/variants.ts";
import { recall, UNSEEN } from "#shared/dungeon/view/memory.ts";
import { type Wanted, type Way, wayTo } from "#shared/dungeon/view/paths.ts";
import { thingOn, tilesInSight } from "./describe.ts";

export function knownWayTo(view: DungeonView, isWanted: Wanted): Way | undefined {
  const blocked = variantIn(view).sharesTiles ? [] : view.others.map((other) => other.position);
  return wayTo(view.memory, view.position, isWanted, blocked);
}

export function knownWayToTile(view: DungeonView, tile: Point): Way | undefined {
  return knownWayTo(view, (_, x, y) => x === tile[0] && y === tile[1]);
}

/** Steps to a known tile, by the shortest known way. */
export class Walk {
  private before: DungeonView;

  constructor(
    readonly destination: Point,
    start: DungeonView,
    private stepsLeft: number,
  ) {
    this.before = start;
  }

  /** None once it has arrived, or is barred, or something that it had not seen is in sight. */
  nextStep(view: DungeonView): Direction | undefined {
    const { before, destination } = this;
    this.before = view;
    const hasNews =
      view.others.some(({ seat }) => !before.others.some((other) => other.seat === seat)) ||
      tilesInSight(view).some((point) => {
        const tile = recall(view.memory, point);
        return thingOn(tile) && tile !== recall(before.memory, point);
      });
    if (hasNews || isSamePoint(view.position, destination) || this.stepsLeft-- <= 0)
      return undefined;
    return knownWayToTile(view, destination)?.firstStep;
  }
}

/** Whether the server has yet to say what can be seen from here. */
export function awaitsSight(view: DungeonView): boolean {
  return tilesInSight(view).some((point) => recall(view.memory, point) === UNSEEN);
}
