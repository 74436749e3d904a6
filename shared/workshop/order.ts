import { dungeon } from "../dungeon/definition.ts";
import type { Point } from "../dungeon/grid.ts";
import { localOptions } from "../dungeon/rules/rules.ts";
import type { DungeonMap, DungeonShapes } from "../dungeon/schemas.ts";
import type { Role, Variant } from "../dungeon/variants.ts";
import { findBot } from "../game/definition.ts";
import { randomStream } from "../game/random.ts";
import { unwrap } from "../game/result.ts";
import type { Bot } from "../game/rules.ts";
import type { SeatKind } from "../game/schemas.ts";
import { HEAP_GAMES } from "../heap/definition.ts";
import type { HeapShapes } from "../heap/rules.ts";
import { type Experiment, type Slot, seedOf } from "../lab/experiment.ts";
import { dungeonLab } from "../lab/games/dungeon.ts";
import { heapLab } from "../lab/games/heap.ts";
import { Trial } from "../lab/trial.ts";
import { RoundSession } from "../session/round-session.ts";
import { capitalised } from "../text.ts";

export interface DungeonOrder {
  rules: "dungeon";
  seed: string;
  /** House bots, by id. */
  against: string[];
  variant: Variant;
  map: DungeonMap;
  role?: Role;
  start?: Point;
}

export interface HeapOrder {
  rules: "sticks" | "pebbles";
  seed: string;
  against: [string];
  count: number;
  maxTake: number;
  /** The bot has seat 0. */
  first: 0 | 1;
}

/** The round that `parlour play` gives for the same flags and seed. */
export type PlayOrder = DungeonOrder | HeapOrder;

/** A round of a lesson's check, or of a measurement. */
export interface TrialOrder extends Slot {
  experiment: Experiment;
}

/** Plain JSON that decides one round, so the worker and the page each set up the same one. */
export type RoundOrder = PlayOrder | TrialOrder;

export function gameOf(order: RoundOrder): Pick<Experiment, "rules" | "against"> {
  return "experiment" in order ? order.experiment : order;
}

export function seedOfRound(order: RoundOrder): string {
  return "experiment" in order ? seedOf(order.experiment, order) : order.seed;
}

/** A round that is ready for its first line. */
export type OpenRound =
  | { rules: "dungeon"; session: RoundSession<DungeonShapes> }
  | { rules: "sticks" | "pebbles"; session: RoundSession<HeapShapes> };

export function openRound(order: RoundOrder): OpenRound {
  if (!("experiment" in order))
    return order.rules === "dungeon"
      ? { rules: order.rules, session: inDungeon(order) }
      : { rules: order.rules, session: atHeap(order) };
  const { experiment } = order;
  const { rules } = experiment;
  return rules === "dungeon"
    ? { rules, session: new Trial(dungeon, dungeonLab, experiment, order, []) }
    : {
        rules,
        session: new Trial(HEAP_GAMES[rules], heapLab(HEAP_GAMES[rules]), experiment, order, []),
      };
}

function inDungeon(order: DungeonOrder): RoundSession<DungeonShapes> {
  const { variant, map, role, start = null, seed, against } = order;
  const options = { ...localOptions(variant, map), first: Number(role === "villain"), start };
  const lineup = Array<SeatKind>(against.length + 1).fill("bot");
  const rivals = against.map((id) => unwrap(findBot(dungeon.bots, id, dungeon.id)));
  return new RoundSession(dungeon.rules, { options, lineup, seed }, rivals, []);
}

/** At a heap `play` numbers its rounds, and a house bot has chance of its own. */
function atHeap({ rules, seed, against: [id], ...options }: HeapOrder): RoundSession<HeapShapes> {
  const bot = unwrap(findBot(HEAP_GAMES[rules].bots, id, rules));
  const random = randomStream(seed, `bot/${capitalised(id)}`);
  const rival: Bot<HeapShapes> = {
    ...bot,
    choose: (view, _, plan) => bot.choose(view, random, plan),
  };
  const lineup: SeatKind[] = ["bot", "bot"];
  return new RoundSession(
    HEAP_GAMES[rules].rules,
    { options, lineup, seed: `${seed}/1` },
    [rival],
    [],
  );
}
