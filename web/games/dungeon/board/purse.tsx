import type { VNode } from "preact";
import { GOLD } from "#shared/dungeon/grid.ts";
import type { DungeonView } from "#shared/dungeon/schemas.ts";
import { Icon, TILE_SHAPES } from "../picture/shapes.tsx";

/** The gold that is needed, and for one who is inside, how much of it they have. */
export function Purse({ view, isInside }: { view: DungeonView; isInside: boolean }): VNode {
  return (
    <p>
      <Icon shape={TILE_SHAPES[GOLD]} />
      <strong>{isInside ? `${view.gold} of ${view.goal} gold` : `${view.goal} gold needed`}</strong>
    </p>
  );
}
