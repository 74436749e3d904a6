export const DAY_MS = 24 * 60 * 60 * 1000;

/** The day that a moment is in: whole days since 1970, by UTC. */
export function dayOf(ms: number): number {
  return Math.floor(ms / DAY_MS);
}
