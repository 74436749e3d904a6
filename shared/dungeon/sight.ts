import { OVERHEAD } from "../game/rules.ts";
import { BOT, HIDDEN, isSamePoint, offsetFrom, PERSON, type Point } from "./grid.ts";
import { remember } from "./memory.ts";
import type { Deed, Figure, Sight } from "./schemas.ts";
import { type DungeonState, type Events, isInside, type Player, tileFor } from "./state.ts";
import { reachWith } from "./variants.ts";
import { isInSight, withDeed } from "./view.ts";

// Who learns of what. Positions, tiles and deeds leave the rules only through this file.

function canSee({ position, items }: Player, point: Point): boolean {
  return isInSight(offsetFrom(position, point), reachWith(items));
}

function figureOf({ isArena }: DungeonState, player: Player, origin: Point): Figure {
  const { seat, position, health, items } = player;
  return { seat, position: offsetFrom(origin, position), ...(isArena && { health, items }) };
}

function sightOf(state: DungeonState, player: Player): Sight {
  const [x, y] = player.position;
  const reach = reachWith(player.items);
  const others = state.players
    .filter(isInside)
    .filter((other) => other !== player && canSee(player, other.position));

  function symbolAt(dx: number, dy: number): string {
    if (!isInSight([dx, dy], reach)) return HIDDEN;
    const point: Point = [x + dx, y + dy];
    const other = others.find(({ position }) => isSamePoint(position, point));
    const isCentre = dx === 0 && dy === 0;
    if (other && !isCentre) return other.kind === "bot" && !state.isArena ? BOT : PERSON;
    return tileFor(state, player, point);
  }

  const look: string[] = [];
  for (let dy = -reach; dy <= reach; dy++) {
    let row = "";
    for (let dx = -reach; dx <= reach; dx++) row += symbolAt(dx, dy);
    look.push(row);
  }
  return {
    position: offsetFrom(player.start, player.position),
    look,
    others: others.map((other) => figureOf(state, other, player.start)),
  };
}

export function lookAround(state: DungeonState, player: Player): Events {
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
  const looks = state.players
    .filter(isInside)
    .filter((player) => places.some((place) => canSee(player, place)))
    .flatMap((player) => lookAround(state, player));
  return [...looks, { to: OVERHEAD, event: { type: "stood", others: figuresFromOverhead(state) } }];
}

/** Changes the map. `showChangeAt` must follow. */
export function lay({ rows }: DungeonState, position: Point, tile: string): Events {
  const [x, y] = position;
  const row = rows[y] ?? "";
  rows[y] = row.slice(0, x) + tile + row.slice(x + 1);
  return [{ to: OVERHEAD, event: { type: "laid", position, tile } }];
}

/** Tells a deed to those who can see everyone who has a part in it. */
export function showDeed(state: DungeonState, parties: Player[], deed: Deed): Events {
  const witnesses = state.players
    .filter(isInside)
    .filter((player) => parties.every(({ position }) => canSee(player, position)));
  for (const witness of [state, ...witnesses]) witness.deeds = withDeed(witness.deeds, deed);
  const event = { type: "did", deed } as const;
  return [{ to: OVERHEAD, event }, ...witnesses.map(({ seat }) => ({ to: seat, event }))];
}
