import { pick, type Random } from "../../game/random.ts";
import type { Lineup, Seat } from "../../game/rules.ts";
import type { SeatKind } from "../../game/schemas.ts";
import { LIMITS } from "../../limits.ts";
import { FLOOR, ITEMS, isSamePoint, type Point } from "../grid.ts";
import { isHeroOnGold, winnableRegions } from "../map/regions.ts";
import type { DungeonOptions } from "../schemas.ts";
import { ARENA, USUAL_VARIANT, variantOf } from "../variants.ts";
import { NO_MEMORY } from "../view/memory.ts";
import { beginChase } from "./chase.ts";
import { lookAround } from "./sight.ts";
import { type DungeonState, isInside, type PlayerState } from "./state.ts";
import { beginTurn } from "./turns.ts";

const ANY_ITEM = new RegExp(`[${ITEMS}]`, "g");

/** The tiles of each region in which the round may be played. */
function playableRegions({ map, start }: DungeonOptions): Point[][] {
  return winnableRegions(map)
    .map(({ tiles }) => tiles)
    .filter((tiles) => !start || tiles.some((tile) => isSamePoint(tile, start)));
}

export function roomFor(options: DungeonOptions): number {
  if (variantOf(options).sharesTiles) return LIMITS.players;
  return playableRegions(options).reduce((most, { length }) => Math.max(most, length), 0);
}

/** Unless they share a tile, each player has its own, and all are in one region. */
function drawStarts(options: DungeonOptions, count: number, random: Random): () => Point {
  const { sharesTiles, hasVillain } = variantOf(options);
  const roomy = playableRegions(options).filter(({ length }) => sharesTiles || length >= count);
  // flat() would cost the lab about a twentieth of its time.
  const starts = (): Point[] => roomy.reduce((all, tiles) => all.concat(tiles), []);
  const suits = (tile: Point): boolean => !isHeroOnGold(options, tile);
  // A start that was chosen for another variant may be on gold.
  const first =
    options.start && suits(options.start)
      ? options.start
      : pick(random, hasVillain ? starts().filter(suits) : starts());
  if (sharesTiles) return () => first;
  let free = roomy.find((tiles) => tiles.some((tile) => isSamePoint(tile, first))) ?? [];
  let drawn = 0;
  return () => {
    const start = drawn++ === 0 ? first : pick(random, free);
    free = free.filter((tile) => !isSamePoint(tile, start));
    return start;
  };
}

function newPlayer(seat: Seat, kind: SeatKind, start: Point): PlayerState {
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
  const { variant = USUAL_VARIANT, pace, map } = options;
  const { hasItems, hasVillain } = variantOf(options);
  const nextStart = drawStarts(options, lineup.filter(Boolean).length, random);
  const heroStart = hasVillain && nextStart();
  const startOf = (seat: Seat): Point => (seat === opener && heroStart) || nextStart();
  const state: DungeonState = {
    variant,
    goal: map.win,
    rows: map.rows.map((row) => (hasItems ? row : row.replace(ANY_ITEM, FLOOR))),
    piles: {},
    players: lineup.map((kind, seat) => kind && newPlayer(seat, kind, startOf(seat))),
    turn: pace === "live" ? null : opener,
    deeds: [],
  };
  if (hasVillain) beginChase(state, opener);
  else for (const player of state.players.filter(isInside)) lookAround(state, player);
  beginTurn(state);
  return state;
}
