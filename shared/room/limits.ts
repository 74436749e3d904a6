/** The sizes and rates that a room refuses past. Each is above a lecture of 300 behind one address. */
export const ROOM_LIMITS = {
  members: 500,
  challenges: 40,
  titleLength: 80,
  /** One member's attempts at one challenge. */
  tries: 10,
  /** The moves of a route that are kept for its ghost. */
  ghostMoves: 5000,
  /** How long the short code that leads to a room lasts. */
  codeHours: 12,
  /** Seconds for a turn between a pair, unless the owner sets another clock. */
  pairClock: 30,
} as const;
