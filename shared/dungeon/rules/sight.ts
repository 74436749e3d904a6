import { OVERHEAD } from "../../game/rules.ts";
import {
  GOLD,
  HIDDEN,
  isSamePoint,
  offsetFrom,
  PERSON,
  type Point,
  stretchOf,
  withTile,
} from "../grid.ts";
import type { Deed, Figure, Sight } from "../schemas.ts";
import { reachWith, variantOf } from "../variants.ts";
import { remember } from "../view/memory.ts";
import { isInSight, sightAlong, withDeed } from "../view/view.ts";
import { type DungeonState, type Events, isInside, type PlayerState, tileFor } from "./state.ts";

// Who learns of what. During a round, a seat hears of positions, tiles and deeds only through this file.

function canSee({ position, items }: PlayerState, point: Point): boolean {
  return isInSight(offsetFrom(position, point), reachWith(items));
}

function figureOf(state: DungeonState, player: PlayerState, origin: Point): Figure {
  const { seat, position, health, items } = player;
  return {
    seat,
    position: offsetFrom(origin, position),
    ...(variantOf(state).hasFights && { health, items }),
  };
}

function sightOf(state: DungeonState, player: PlayerState): Sight {
  const [x, y] = player.position;
  const reach = reachWith(player.items);
  const others = state.players
    .filter(isInside)
    .filter((other) => other !== player && canSee(player, other.position));

  const { botTile } = variantOf(state).dialect;
  const lastFirst = others.toReversed();
  const look: string[] = [];
  for (let dy = -reach; dy <= reach; dy++) {
    const hidden = reach - sightAlong(dy, reach);
    const from = x - reach + hidden;
    let tiles = stretchOf(state.rows, y + dy, from, x + reach - hidden + 1);
    if (tiles.includes(GOLD)) {
      tiles = [...tiles].map((_, index) => tileFor(state, player, [from + index, y + dy])).join("");
    }
    for (const { position, kind } of lastFirst) {
      if (position[1] !== y + dy || isSamePoint(position, player.position)) continue;
      tiles = withTile(tiles, position[0] - from, kind === "bot" ? botTile : PERSON);
    }
    look.push(hidden ? HIDDEN.repeat(hidden) + tiles + HIDDEN.repeat(hidden) : tiles);
  }
  return {
    position: offsetFrom(player.start, player.position),
    look,
    others: others.map((other) => figureOf(state, other, player.start)),
  };
}

export function lookAround(state: DungeonState, player: PlayerState): Events {
  const sight = sightOf(state, player);
  player.sight = sight;
  player.memory = remember(player.memory, sight.position, sight.look);
  return [{ to: player.seat, event: { type: "saw", ...sight } }];
}

export function figuresFromOverhead(state: DungeonState): Figure[] {
  return state.players.filter(isInside).map((player) => figureOf(state, player, [0, 0]));
}

/** Everyone who can see one of these places looks again; no other seat hears of it. */
export function showChangeAt(state: DungeonState, places: Point[]): Events {
  const events: Events = [];
  for (const player of state.players) {
    if (isInside(player) && places.some((place) => canSee(player, place))) {
      events.push(...lookAround(state, player));
    }
  }
  events.push({ to: OVERHEAD, event: { type: "stood", others: figuresFromOverhead(state) } });
  return events;
}

/** Changes the map. `showChangeAt` must follow. */
export function lay({ rows }: DungeonState, position: Point, tile: string): Events {
  const [x, y] = position;
  rows[y] = withTile(rows[y] ?? "", x, tile);
  return [{ to: OVERHEAD, event: { type: "laid", position, tile } }];
}

/** Tells a deed to those who can see everyone who has a part in it. */
export function showDeed(state: DungeonState, parties: PlayerState[], deed: Deed): Events {
  const witnesses = state.players
    .filter(isInside)
    .filter((player) => parties.every(({ position }) => canSee(player, position)));
  for (const witness of [state, ...witnesses]) witness.deeds = withDeed(witness.deeds, deed);
  const event = { type: "did", deed } as const;
  return [{ to: OVERHEAD, event }, ...witnesses.map(({ seat }) => ({ to: seat, event }))];
}
