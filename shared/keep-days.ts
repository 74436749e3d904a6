export const KEEP_DAYS_HINT = 'a number of days above 0, or "forever"';

/** A host's setting for how long idle games are kept. Nothing, if it cannot be read. */
export function readKeepDays(text: string): number | undefined {
  if (text.trim().toLowerCase() === "forever") return Number.POSITIVE_INFINITY;
  return Number(text) > 0 ? Number(text) : undefined;
}
