import type { Bot, Plan } from "../../game/rules.ts";
import type { Point } from "../grid.ts";
import type { DungeonShapes, DungeonView } from "../schemas.ts";
import { type VariantRules, variantIn } from "../variants.ts";
import { sneakNearestFirst } from "./chase/clever.ts";
import { sneakByPlan } from "./chase/explorer.ts";
import { playAtRandom } from "./chase/random.ts";
import { afterGold, afterHero } from "./chase/roles.ts";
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
  chase: playAtRandom,
});
export const clever: DungeonBot = byTactics("Clever", {
  race: goNearestFirst,
  fight,
  chase: afterGold(sneakNearestFirst),
});
export const explorer: DungeonBot = byTactics("Explorer", {
  race: explore,
  fight,
  chase: afterGold(sneakByPlan),
});
export const hunter: DungeonBot = byTactics("Hunter", {
  race: goNearestFirst,
  fight: (view, chance, plan) => fight(view, chance, plan, true),
  chase: afterHero(clever.choose),
});
/** One bot by two names, each of which suits the variant that it is known from. */
export const stalker: DungeonBot = { ...hunter, name: "Stalker" };

export const dungeonBots: ReadonlyMap<string, DungeonBot> = new Map(
  Object.entries({ random, clever, explorer, hunter, stalker }),
);

/** Where a house bot is making for, from its own start, if it is making for anywhere. */
export function headingOf(id: string, view: DungeonView, { x, y }: Plan): Point | undefined {
  if (id === "random") return undefined;
  if (x !== undefined && y !== undefined) return [x, y];
  return nearestWay(view)?.end;
}
