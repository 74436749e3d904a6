import type { Bot, Plan } from "../../game/rules.ts";
import type { Point } from "../grid.ts";
import type { DungeonShapes, DungeonView } from "../schemas.ts";
import { type VariantRules, variantIn } from "../variants.ts";
import { sneakNearestFirst } from "./chase/clever.ts";
import { blunder } from "./chase/random.ts";
import { stalk } from "./chase/stalker.ts";
import { goNearestFirst, nearestWay } from "./clever.ts";
import { explore } from "./explorer/explorer.ts";
import { fight } from "./fighter.ts";
import { wander } from "./random.ts";

type DungeonBot = Bot<DungeonShapes>;

function byTactics(
  name: string,
  tactics: Record<VariantRules["tactics"], DungeonBot["choose"]>,
): DungeonBot {
  return {
    name,
    choose: (view, chance, plan) => tactics[variantIn(view).tactics](view, chance, plan),
  };
}

export const random: DungeonBot = byTactics("Random", {
  race: wander,
  fight: wander,
  chase: blunder,
});
export const clever: DungeonBot = byTactics("Clever", {
  race: goNearestFirst,
  fight,
  chase: sneakNearestFirst,
});
export const explorer: DungeonBot = byTactics("Explorer", {
  race: explore,
  fight,
  chase: sneakNearestFirst,
});
export const hunter: DungeonBot = byTactics("Hunter", {
  race: goNearestFirst,
  chase: sneakNearestFirst,
  fight: (view, chance, plan) => fight(view, chance, plan, true),
});
export const stalker: DungeonBot = byTactics("Stalker", {
  race: goNearestFirst,
  fight: hunter.choose,
  chase: (view, chance) =>
    (view.chase?.role === "villain" ? stalk : sneakNearestFirst)(view, chance),
});

export const dungeonBots: ReadonlyMap<string, DungeonBot> = new Map(
  Object.entries({ random, clever, explorer, hunter, stalker }),
);

/** Where a house bot is making for, from its own start, if it is making for anywhere. */
export function headingOf(id: string, view: DungeonView, { x, y }: Plan): Point | undefined {
  if (id === "random") return undefined;
  if (x !== undefined && y !== undefined) return [x, y];
  return nearestWay(view)?.end;
}
