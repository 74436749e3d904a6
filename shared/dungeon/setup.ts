import { pick, type Random } from "../game/random.ts";
import type { Lineup, Seat } from "../game/rules.ts";
import type { SeatKind } from "../game/schemas.ts";
import { LIMITS } from "../limits.ts";
import { FLOOR, ITEMS, isSamePoint, type Point } from "./grid.ts";
import { winnableRegions } from "./map/regions.ts";
import { NO_MEMORY } from "./memory.ts";
import type { DungeonOptions } from "./schemas.ts";
import { lookAround } from "./sight.ts";
import { type DungeonState, isInside, type Player } from "./state.ts";
import { beginTurn } from "./turns.ts";
import { ARENA } from "./variants.ts";

const ANY_ITEM = new RegExp(`[${ITEMS}]`, "g");

/** The tiles of each region in which the round may be played. */
function grounds({ map, start }: DungeonOptions): Point[][] {
  return winnableRegions(map)
    .map(({ tiles }) => tiles)
    .filter((tiles) => !start || tiles.some((tile) => isSamePoint(tile, start)));
}

export function roomFor(options: DungeonOptions): number {
  if (options.variant !== "arena") return LIMITS.players;
  return grounds(options).reduce((most, { length }) => Math.max(most, length), 0);
}

/** Racers share one tile. In the arena each player has its own, and all are in one region. */
function drawStarts(options: DungeonOptions, count: number, random: Random): () => Point {
  if (options.variant !== "arena") {
    const start = options.start ?? pick(random, grounds(options).flat());
    return () => start;
  }
  const roomy = grounds(options).filter(({ length }) => length >= count);
  const first = options.start ?? pick(random, roomy.flat());
  let free = roomy.find((tiles) => tiles.some((tile) => isSamePoint(tile, first))) ?? [];
  let drawn = 0;
  return () => {
    const start = drawn++ === 0 ? first : pick(random, free);
    free = free.filter((tile) => !isSamePoint(tile, start));
    return start;
  };
}

function newPlayer(seat: Seat, kind: SeatKind, start: Point): Player {
  return {
    seat,
    kind,
    start,
    position: start,
    route: "",
    turns: 0,
    gold: 0,
    taken: {},
    health: ARENA.health,
    items: "",
    points: 0,
    misses: 0,
    sight: null,
    memory: NO_MEMORY,
    deeds: [],
    isOut: false,
  };
}

export function setup(
  options: DungeonOptions,
  lineup: Lineup,
  opener: Seat,
  random: Random,
): DungeonState {
  const { variant, pace, map } = options;
  const isArena = variant === "arena";
  const nextStart = drawStarts(options, lineup.filter(Boolean).length, random);
  const state: DungeonState = {
    isArena,
    goal: map.win,
    rows: map.rows.map((row) => (isArena ? row : row.replace(ANY_ITEM, FLOOR))),
    piles: {},
    players: lineup.map((kind, seat) => kind && newPlayer(seat, kind, nextStart())),
    turn: pace === "live" ? null : opener,
    deeds: [],
  };
  for (const player of state.players.filter(isInside)) lookAround(state, player);
  beginTurn(state);
  return state;
}
