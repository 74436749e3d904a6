import type { Bot, Plan } from "../game/rules.ts";
import { goNearestFirst, nearestWay } from "./bots/clever.ts";
import { explore } from "./bots/explorer/explorer.ts";
import { fight } from "./bots/fighter.ts";
import { wander } from "./bots/random.ts";
import type { Point } from "./grid.ts";
import type { DungeonView } from "./schemas.ts";
import type { DungeonShapes } from "./state.ts";

type Choose = Bot<DungeonShapes>["choose"];

function inEitherVariant(race: Choose, isHunter: boolean): Choose {
  return (view, random, plan) =>
    view.arena ? fight(view, view.arena, random, plan, isHunter) : race(view, random, plan);
}

export const clever: Choose = inEitherVariant(goNearestFirst, false);
export const explorer: Choose = inEitherVariant(explore, false);
export const hunter: Choose = inEitherVariant(goNearestFirst, true);

export const dungeonBots: ReadonlyMap<string, Bot<DungeonShapes>> = new Map([
  ["random", { name: "Random", choose: wander }],
  ["clever", { name: "Clever", choose: clever }],
  ["explorer", { name: "Explorer", choose: explorer }],
  ["hunter", { name: "Hunter", choose: hunter }],
]);

/** Where a house bot is making for, from its own start, if it is making for anywhere. */
export function headingOf(id: string, view: DungeonView, { x, y }: Plan): Point | undefined {
  if (id === "random") return undefined;
  if (x !== undefined && y !== undefined) return [x, y];
  return nearestWay(view)?.end;
}
