import type { Bot, Plan } from "../game/rules.ts";
import { goNearestFirst, nearestWay } from "./bots/clever.ts";
import { explore } from "./bots/explorer/explorer.ts";
import { fight } from "./bots/fighter.ts";
import { wander } from "./bots/random.ts";
import type { Point } from "./grid.ts";
import type { DungeonView } from "./schemas.ts";
import type { DungeonShapes } from "./state.ts";

type DungeonBot = Bot<DungeonShapes>;
type Choose = DungeonBot["choose"];

function inEitherVariant(race: Choose, isHunter: boolean): Choose {
  return (view, chance, plan) =>
    view.arena ? fight(view, view.arena, chance, plan, isHunter) : race(view, chance, plan);
}

export const random: DungeonBot = { name: "Random", choose: wander };
export const clever: DungeonBot = {
  name: "Clever",
  choose: inEitherVariant(goNearestFirst, false),
};
export const explorer: DungeonBot = { name: "Explorer", choose: inEitherVariant(explore, false) };
export const hunter: DungeonBot = { name: "Hunter", choose: inEitherVariant(goNearestFirst, true) };

export const dungeonBots: ReadonlyMap<string, DungeonBot> = new Map(
  Object.entries({ random, clever, explorer, hunter }),
);

/** Where a house bot is making for, from its own start, if it is making for anywhere. */
export function headingOf(id: string, view: DungeonView, { x, y }: Plan): Point | undefined {
  if (id === "random") return undefined;
  if (x !== undefined && y !== undefined) return [x, y];
  return nearestWay(view)?.end;
}
