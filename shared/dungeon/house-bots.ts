import type { Bot } from "../game/rules.ts";
import { goNearestFirst } from "./bots/clever.ts";
import { fight } from "./bots/fighter.ts";
import { wander } from "./bots/random.ts";
import type { DungeonShapes } from "./state.ts";

type Choose = Bot<DungeonShapes>["choose"];

function inEitherVariant(race: Choose, isHunter: boolean): Choose {
  return (view, random, plan) =>
    view.arena ? fight(view, view.arena, random, plan, isHunter) : race(view, random, plan);
}

export const clever: Choose = inEitherVariant(goNearestFirst, false);
export const hunter: Choose = inEitherVariant(goNearestFirst, true);

export const dungeonBots: ReadonlyMap<string, Bot<DungeonShapes>> = new Map([
  ["random", { name: "Random", choose: wander }],
  ["clever", { name: "Clever", choose: clever }],
  ["hunter", { name: "Hunter", choose: hunter }],
]);
