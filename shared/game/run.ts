import type { GameAction } from "./actions.ts";
import type { Refusal } from "./result.ts";

/** A seat's actions, taken in order up to the first that is refused. */
export interface Run {
  /** Makes it safe to send again. */
  id?: string;
  /** The round that the actions were meant for. */
  round?: number;
  actions: readonly { type: string }[];
}

export interface Verdict {
  accepted: number;
  refused?: Refusal;
}

/**
 * The actions that every game takes, and whether anything may follow each in a run. So a change
 * begins at most one round and stores one map, and nobody acts from a seat that they have given up.
 */
const ENDS_RUN: Record<GameAction["type"], boolean> = {
  start: true,
  restart: true,
  decline: true,
  configure: true,
  addbot: true,
  free: true,
  resign: false,
  chat: false,
  rename: false,
  watch: false,
};

export function isGameAction(action: { type: string }): action is GameAction {
  return Object.hasOwn(ENDS_RUN, action.type);
}

export function endsRun(action: { type: string }): boolean {
  return isGameAction(action) && ENDS_RUN[action.type];
}
