import { nextSeat } from "../../game/seats.ts";
import type { DungeonAction, Fighter } from "../schemas.ts";
import { pointsWith, variantOf } from "../variants.ts";
import {
  type DungeonState,
  type Events,
  isInside,
  outcomeOf,
  type PlayerState,
  playerIn,
} from "./state.ts";

export function fighterOf({ health, items, points, turns, misses }: PlayerState): Fighter {
  return { health, items, points, turns, misses };
}

/** Tells a fighter how it now stands. */
export function showFighter(state: DungeonState, player: PlayerState): Events {
  if (!variantOf(state).hasFights) return [];
  return [{ to: player.seat, event: { type: "fared", arena: fighterOf(player) } }];
}

export function beginTurn(state: DungeonState): Events {
  if (state.turn === null) return [];
  const player = playerIn(state, state.turn);
  if (player.isOut) return [];
  player.points = pointsWith(player.items);
  return showFighter(state, player);
}

export function endTurn(state: DungeonState, player: PlayerState): Events {
  player.turns++;
  player.points = 0;
  if (state.turn !== null) state.turn = nextSeat(state.turn, state.players.map(isInside));
  return [...showFighter(state, player), ...beginTurn(state)];
}

export function pay(
  state: DungeonState,
  player: PlayerState,
  action: DungeonAction["type"],
): Events {
  const { hasPoints, costs } = variantOf(state);
  if (!hasPoints) return endTurn(state, player);
  player.points -= costs[action] ?? 0;
  const goesOn = player.points > 0 || outcomeOf(state);
  return goesOn ? showFighter(state, player) : endTurn(state, player);
}
