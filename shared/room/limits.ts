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
  /** How long the one-time code that gives a member their place back lasts. */
  placeCodeMinutes: 60,
  /** A page of hand-ins ends once it has this many characters of code. */
  handInPageLength: 500_000,
} as const;

/** Those that only the server enforces. They stand apart so that no page has to load them. */
export const ROOM_SERVER_LIMITS = {
  /** Past this a room takes no more challenges or code. It still takes results. */
  bytes: 64 * 1024 * 1024,
  /** For each address. The rate limiters in wrangler.toml have the same figures. */
  perMinute: { rooms: 600, attempts: 3000, codes: 1500 },
  /** In a room: for each token, and yet to say hello. */
  sockets: { token: 8, silent: 1000 },
  rates: {
    /** All that the owner asks, which may be a score for every member. */
    owner: { perSecond: 100, burst: 2000 },
    /** All that one member asks. */
    member: { perSecond: 20, burst: 200 },
    handIns: { perSecond: 1, burst: 20 },
    /** Tries to join a room, and looks at its title, by everyone together. */
    joins: { perSecond: 20, burst: 2000 },
    door: { perSecond: 100, burst: 5000 },
  },
} as const;
