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
 * Nothing may follow these in a run. So a change begins at most one round and stores one map,
 * and nobody acts from a seat that they have given up.
 */
export function endsRun({ type }: { type: string }): boolean {
  return ["start", "restart", "decline", "configure", "addbot", "free"].includes(type);
}
