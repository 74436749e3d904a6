import type { Dialect } from "../variants.ts";

export const DIALECT_NAMES = ["course", "welcome"] as const;
export type DialectName = (typeof DIALECT_NAMES)[number];

/** How another server differs from the variant's own dialect. */
export interface ServerDialect extends Partial<Dialect> {
  /** How long an answer is held back, and how long STARTTURN is. */
  delays?: { answerMs: number; turnMs: number };
}

/**
 * The dialects of other servers, for clients that were written against them.
 * A row needs more than one real program that depends on it.
 */
export const DIALECTS: Record<DialectName, ServerDialect> = {
  // These clients send a command for each line that they hear in their turn, from a second thread.
  // That thread misses an answer that comes at once. And the last SUCCESS of a turn draws a LOOK,
  // which must be answered before the next STARTTURN, or the client is a command ahead ever after.
  course: { afterLook: "", delays: { answerMs: 5, turnMs: 30 } },
  welcome: { greeting: "Welcome to DOD" },
};
