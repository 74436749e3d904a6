import { nextSeat } from "../game/turns.ts";
import type { Fighter } from "./schemas.ts";
import {
  type DungeonState,
  type Events,
  isInside,
  outcomeOf,
  type Player,
  playerIn,
} from "./state.ts";
import { pointsWith } from "./variants.ts";

export function fighterOf({ health, items, points, turns, misses }: Player): Fighter {
  return { health, items, points, turns, misses };
}

/** Tells a player in the arena how it now stands. */
export function showFighter({ isArena }: DungeonState, player: Player): Events {
  return isArena ? [{ to: player.seat, event: { type: "fared", arena: fighterOf(player) } }] : [];
}

export function beginTurn(state: DungeonState): Events {
  if (state.turn === null) return [];
  const player = playerIn(state, state.turn);
  if (player.isOut) return [];
  player.points = pointsWith(player.items);
  return showFighter(state, player);
}

export function endTurn(state: DungeonState, player: Player): Events {
  player.turns++;
  player.points = 0;
  if (state.turn !== null) state.turn = nextSeat(state.turn, state.players.map(isInside));
  return [...showFighter(state, player), ...beginTurn(state)];
}

/** Pays for an action. In classic any action is a whole turn. */
export function pay(state: DungeonState, player: Player, points: number): Events {
  if (!state.isArena) return endTurn(state, player);
  player.points -= points;
  const goesOn = player.points > 0 || outcomeOf(state);
  return goesOn ? showFighter(state, player) : endTurn(state, player);
}
