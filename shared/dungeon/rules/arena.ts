import type { Random } from "../../game/random.ts";
import { EXIT, FLOOR, GOLD, POTION, type Point, tileAt } from "../grid.ts";
import { ARENA, damageBetween } from "../variants.ts";
import { UNSEEN } from "../view/memory.ts";
import { wayTo } from "../view/paths.ts";
import { lay, showChangeAt, showDeed } from "./sight.ts";
import type { DungeonState, Events, PlayerState } from "./state.ts";
import { endTurn, pay, showFighter } from "./turns.ts";

// Shared gold, items and fights. Each action here has been checked.

/** Everyone knows everyone's gold. */
export function addGold(player: PlayerState, amount: number): Events {
  player.gold += amount;
  return [{ to: "all", event: { type: "scored", seat: player.seat, gold: player.gold } }];
}

export function pickUpShared(state: DungeonState, player: PlayerState): Events {
  const { seat, position } = player;
  const tile = tileAt(state.rows, position);
  const { gold, under } = state.piles[position.join()] ?? { gold: 1, under: FLOOR };
  delete state.piles[position.join()];
  if (tile === POTION) player.health++;
  else if (tile !== GOLD) player.items += tile;
  return [
    ...(tile === GOLD ? addGold(player, gold) : []),
    ...showDeed(state, [player], { type: "took", seat, tile, amount: tile === GOLD ? gold : 1 }),
    ...lay(state, position, under),
    ...showChangeAt(state, [position]),
    ...(tile === POTION ? endTurn(state, player) : pay(state, player, "pickup")),
  ];
}

export function gift(state: DungeonState, giver: PlayerState, taker: PlayerState): Events {
  return [
    ...showDeed(state, [giver, taker], { type: "gave", seat: giver.seat, target: taker.seat }),
    ...addGold(giver, -1),
    ...addGold(taker, 1),
    ...pay(state, giver, "gift"),
  ];
}

export function attack(
  state: DungeonState,
  attacker: PlayerState,
  target: PlayerState,
  random: Random,
): Events {
  const parties = { seat: attacker.seat, target: target.seat };
  if (random.below(ARENA.missesOneIn) === 0) {
    attacker.misses++;
    const missed = showDeed(state, [attacker, target], { type: "missed", ...parties });
    return [...missed, ...pay(state, attacker, "attack")];
  }
  const amount = Math.min(damageBetween(attacker.items, target.items), target.health);
  target.health -= amount;
  return [
    ...showDeed(state, [attacker, target], { type: "hit", ...parties, amount }),
    ...showFighter(state, target),
    ...(target.health > 0 ? showChangeAt(state, [target.position]) : fall(state, target)),
    ...pay(state, attacker, "attack"),
  ];
}

/** The player is out, and its gold lies where it fell. On an exit it would hide the way out. */
export function fall(state: DungeonState, player: PlayerState): Events {
  const { seat, position, gold } = player;
  const fell = showDeed(state, [player], {
    type: player.health > 0 ? "left" : "fell",
    seat,
    amount: gold,
  });
  player.isOut = true;
  const place = gold > 0 ? nearestFloor(state, position) : undefined;
  if (!place) return [...fell, ...showChangeAt(state, [position])];
  return [
    ...fell,
    ...addGold(player, -gold),
    ...pileUp(state, place, gold),
    ...showChangeAt(state, [position, place]),
  ];
}

function nearestFloor({ rows }: DungeonState, from: Point): Point | undefined {
  if (tileAt(rows, from) !== EXIT) return from;
  return wayTo({ left: 0, top: 0, rows }, from, (tile) => tile !== EXIT && tile !== UNSEEN)?.end;
}

function pileUp(state: DungeonState, place: Point, gold: number): Events {
  const tile = tileAt(state.rows, place);
  const bare = tile === GOLD ? { gold: 1, under: FLOOR } : { gold: 0, under: tile };
  const pile = state.piles[place.join()] ?? bare;
  state.piles[place.join()] = { ...pile, gold: pile.gold + gold };
  return lay(state, place, GOLD);
}
