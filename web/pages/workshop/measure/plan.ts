import { MAP_STYLES, USUAL_SIZE } from "#shared/dungeon/generate/styles.ts";
import { makeMap } from "#shared/dungeon/map/parse.ts";
import { USUAL_VARIANT } from "#shared/dungeon/variants.ts";
import { distinct, type Scenario } from "#shared/lab/experiment.ts";
import { checkScenario } from "#shared/lab/games/dungeon.ts";
import { heapScenario } from "#shared/lab/games/heap.ts";
import { labOf } from "#shared/registry.ts";
import { oneLine } from "#shared/text.ts";
import type { PlayOrder } from "#shared/workshop/order.ts";
import type { Order } from "../../lab/measurement.ts";
import { PARTS } from "../../lab/parts.ts";
import { bundledIdOf } from "../setting/setting.ts";

/** Unlike each other, so that a bot which has learnt one heap by heart is found out. */
const HEAPS = [
  { count: 10, maxTake: 2 },
  { count: 30, maxTake: 4 },
  { count: 100, maxTake: 7 },
];

/** What a bot can be measured on: the page's own map or heap first, and then some others. */
export function scenariosFor(order: PlayOrder): Scenario[] {
  if (order.rules !== "dungeon") {
    const others = HEAPS.filter(
      ({ count, maxTake }) => count !== order.count || maxTake !== order.maxTake,
    );
    return [order, ...others].map((heap) => heapScenario(order.rules, heap));
  }
  const { map, variant, against } = order;
  const fresh = MAP_STYLES.map((style) => ({ label: style, recipe: { style, ...USUAL_SIZE } }));
  // The label seeds each round, so a bundled map has the one that `parlour lab --maps` gives it.
  const label = distinct([...MAP_STYLES, bundledIdOf(map) ?? oneLine(map.name)]).at(-1) ?? "";
  return [{ label, map }, ...fresh].filter((each) => !checkScenario(each, variant, against));
}

/** What a measurement depends on, under the word that a student knows it by. */
function termsOf(order: PlayOrder): Record<string, unknown> {
  const { rules, variant, against, role } = planFor(order, [], 0).experiment;
  const where =
    order.rules === "dungeon"
      ? { map: makeMap(order.map) }
      : { heap: [order.count, order.maxTake] };
  return { game: [rules, variant, against, role], ...where, seed: order.seed };
}

/** Which of "game", "map", "heap" and "seed" would be measured differently now. */
export function changesBetween(then: PlayOrder, now: PlayOrder): string[] {
  const [was, is] = [termsOf(then), termsOf(now)];
  return Object.keys(is).filter((term) => JSON.stringify(is[term]) !== JSON.stringify(was[term]));
}

/** The page's game as an experiment, with the house bots that are measured beside the student's. */
export function planFor(order: PlayOrder, scenarios: Scenario[], runs: number): Order {
  const { rules, seed, against } = order;
  const variant = order.rules === "dungeon" ? order.variant : USUAL_VARIANT;
  const role = order.rules === "dungeon" && order.role === "villain" ? order.role : undefined;
  const part = role && PARTS.find((each) => each.role === role);
  return {
    experiment: { rules, variant, scenarios, runs, seed, against, role, maxMoves: null },
    bots: (part ?? labOf(order).usualPlayers(variant)).bots,
  };
}
