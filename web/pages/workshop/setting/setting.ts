// The game that Run plays. It is a PlayOrder, which the page stores and a link carries.
import * as z from "zod";
import { dungeon } from "#shared/dungeon/definition.ts";
import { bundledMap, bundledMaps } from "#shared/dungeon/map/bundled.ts";
import { makeMap, parseMap } from "#shared/dungeon/map/parse.ts";
import { localOptions } from "#shared/dungeon/rules/rules.ts";
import type { DungeonMap } from "#shared/dungeon/schemas.ts";
import {
  ROLES,
  USUAL_VARIANT,
  VARIANT_NAMES,
  VARIANTS,
  type Variant,
} from "#shared/dungeon/variants.ts";
import { overviewOf } from "#shared/dungeon/view/overview.ts";
import { findBot } from "#shared/game/definition.ts";
import { parse, wholeNumber } from "#shared/game/parse.ts";
import { ok, type Refused, type Result, refuse, unwrap } from "#shared/game/result.ts";
import { checkRoom } from "#shared/game/round.ts";
import { describeHeap, PEBBLES, STICKS } from "#shared/heap/view.ts";
import { botName } from "#shared/lab/names.ts";
import { LIMITS } from "#shared/limits.ts";
import { definitionOf } from "#shared/registry.ts";
import { capitalised, listed } from "#shared/text.ts";
import {
  type DungeonOrder,
  type HeapOrder,
  openRound,
  type PlayOrder,
  type RoundOrder,
} from "#shared/workshop/order.ts";
import { type Family, familyOf } from "../bots/bot.ts";

export const ENDINGS = { sticks: STICKS, pebbles: PEBBLES };

const FIRST_SEED = "1";

/** No shell needs quotes round these, so the command in a download is the same in all of them. */
const SEED = /^\w[\w./-]{0,63}$/;
const BAD_SEED = refuse("malformed", "A seed is 1 to 64 letters and digits, such as 7 or maze2.");

const heapSize = wholeNumber(1, LIMITS.heap);

/** As it is stored and linked. The map is text, so that the map reader checks it. */
const storedSetting = z.discriminatedUnion("rules", [
  z.object({
    rules: z.literal("dungeon"),
    seed: z.string(),
    against: z.array(z.string()).max(LIMITS.players - 1),
    variant: z.enum(VARIANT_NAMES),
    map: z.string(),
    role: z.enum(ROLES).optional(),
  }),
  z.object({
    rules: z.enum(["sticks", "pebbles"]),
    seed: z.string(),
    against: z.tuple([z.string()]),
    count: heapSize,
    maxTake: heapSize,
    first: z.literal([0, 1]),
  }),
]);

export function usualDungeon(variant: Variant = USUAL_VARIANT, seed = FIRST_SEED): DungeonOrder {
  const { defaultMap, hasFights, hasVillain } = VARIANTS[variant];
  const against = hasVillain ? ["stalker"] : hasFights ? ["clever"] : [];
  return { rules: "dungeon", seed, against, variant, map: unwrap(bundledMap(defaultMap)) };
}

export function usualHeap(rules: HeapOrder["rules"], seed = FIRST_SEED): HeapOrder {
  const { count, maxTake } = ENDINGS[rules].defaults;
  return { rules, seed, against: ["random"], count, maxTake, first: 0 };
}

/** The setting itself if it suits such a bot, or else one that does. */
export function settingFor(family: Family, order: PlayOrder, waiting: DungeonOrder): PlayOrder {
  if (familyOf(order.rules) === family) return order;
  return family === "heap" ? usualHeap("sticks", order.seed) : { ...waiting, seed: order.seed };
}

/** A lesson's practice is a round of the lab, which `parlour play` is given as a map and a start. */
export function asPlayOrder(order: RoundOrder, seed: string): PlayOrder {
  if (!("experiment" in order)) return order;
  const { rules, session } = openRound(order);
  if (rules !== "dungeon") return usualHeap(rules, seed);
  const { variant, against } = order.experiment;
  const { start } = overviewOf(session);
  return { rules, seed, against, variant, map: session.setup.options.map, start };
}

/** Refuses a setting that `parlour play` would refuse. */
export function checkSetting(order: PlayOrder): Result<PlayOrder> {
  if (!SEED.test(order.seed)) return BAD_SEED;
  for (const id of order.against) {
    const bot = findBot(definitionOf(order.rules).bots, id, order.rules);
    if (!bot.ok) return bot;
  }
  return (order.rules === "dungeon" && checkDungeon(order)) || ok(order);
}

function checkDungeon({ variant, map, role, against }: DungeonOrder): Refused | undefined {
  if (role && !VARIANTS[variant].hasVillain)
    return refuse("malformed", "Only the chase has roles.");
  if (role === "villain" && against.length === 0)
    return refuse("too_few_players", "A villain needs a hero to hunt. Choose a rival.");
  return checkRoom(dungeon.rules, localOptions(variant, map), against.length + 1);
}

export function makeSetting(order: PlayOrder): object {
  return order.rules === "dungeon" ? { ...order, map: makeMap(order.map) } : order;
}

export function parseSetting(value: unknown): Result<PlayOrder> {
  const stored = parse(storedSetting, value);
  if (!stored.ok) return stored;
  if (stored.value.rules !== "dungeon") return checkSetting(stored.value);
  const parsed = parseMap(stored.value.map);
  return parsed.ok ? checkSetting({ ...stored.value, map: parsed.value.map }) : parsed;
}

/** The setting that was stored as this JSON, or else the usual one. */
export function settingFrom(json = ""): PlayOrder {
  try {
    return unwrap(parseSetting(JSON.parse(json)));
  } catch {
    return usualDungeon();
  }
}

export function bundledIdOf(map: DungeonMap): string | undefined {
  const text = makeMap(map);
  return [...bundledMaps].find(([, each]) => makeMap(each) === text)?.[0];
}

/** The order has another map in this one's place, and no list has this one to choose again. */
export function isDisplaced(map: DungeonMap, order: PlayOrder): boolean {
  return order.rules === "dungeon" && makeMap(order.map) !== makeMap(map) && !bundledIdOf(map);
}

/** "Chase as the villain against Clever" */
export function describeGame(order: PlayOrder): string {
  const names = order.against.map((id) => botName(order, id));
  const rivals = names.length > 0 ? ` against ${listed(names, "and")}` : ", alone";
  if (order.rules !== "dungeon")
    return `${capitalised(order.rules)}${rivals}: ${describeHeap(ENDINGS[order.rules], order)}`;
  const { title, hasVillain } = VARIANTS[order.variant];
  return `${title}${hasVillain ? ` as the ${order.role ?? "hero"}` : ""}${rivals}`;
}
