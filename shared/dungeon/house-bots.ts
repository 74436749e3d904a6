import type { Bot } from "../game/rules.ts";
import { goNearestFirst } from "./bots/clever.ts";
import { wander } from "./bots/random.ts";
import type { DungeonShapes } from "./state.ts";

export const dungeonBots: ReadonlyMap<string, Bot<DungeonShapes>> = new Map([
  ["random", { name: "Random", choose: wander }],
  ["clever", { name: "Clever", choose: goNearestFirst }],
]);
