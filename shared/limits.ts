const KIB = 1024;

/** The sizes and rates that Parlour refuses past. Those of a player's program are in cli/program/limits.ts. */
export const LIMITS = {
  /** The largest heap, and the largest "most per move". */
  heap: 4_294_967_295,
  players: 8,
  mapSide: 256,
  mapBytes: 256 * KIB,
  mapNameLength: 80,
  /** Faults listed for one map; the rest are counted. */
  mapFaults: 100,
  /** An HTTP body or a socket message: room for the largest map once JSON has escaped it. */
  messageBytes: 1024 * KIB,
  nameLength: 32,
  idLength: 64,
  seedLength: 1000,
  /** Action ids remembered for each seat. */
  recentIds: 64,
  /** People and bots who have left a game, and would have their wins back. */
  leaversKept: 32,
  actionsPerRun: 64,
  actionsPerRound: 200_000,
  roundsPerGame: 1000,
  /** Room for a whole run against seven bots in a race. */
  botStepsPerRequest: 512,
  chatLength: 280,
  /** Lines of chat in a view. */
  chatKept: 50,
  /** Seconds for a turn. */
  longestClock: 7 * 24 * 60 * 60,
  shortestClockInPlay: 30,
  /** Passes in a row, the last of which resigns the seat. */
  passes: 3,
  codeMinutes: 10,
  /** An offer may bring a map, so it counts as a line of chat for each this many characters. */
  offerLengthPerLine: 8 * KIB,
  /** In one run of the lab, over all its players and maps. */
  labRounds: 200_000,
  rosterBytes: 256 * KIB,
  /** One student's work, unpacked. */
  submissionBytes: 100 * KIB * KIB,
  submissionFiles: 5000,
  /** The zip of a whole class's work, as it is downloaded. */
  classBytes: KIB * KIB * KIB,
  replayBytes: 32 * KIB * KIB,
  rates: {
    /** A seat's steps in a live race. */
    steps: { perSecond: 10, burst: 20 },
    /** A seat's lines of chat, new names, offers of a restart, choices to watch, and codes. */
    lines: { perSecond: 1, burst: 10 },
  },
} as const;

/** Those that only the server enforces. They stand apart so that no page has to load them. */
export const SERVER_LIMITS = {
  /** Numbers, strings, lists and objects in a body or a message. The longest run has about 200. */
  messageValues: 500,
  gameBytes: 64 * KIB * KIB,
  /** For each address. The rate limiter in wrangler.toml has the same figure. */
  newGamesPerMinute: 600,
  /** After a game's last change, unless the host sets another time. */
  keepDays: 30,
  /** In a game: for each seat, for all its spectators, and yet to say hello. */
  sockets: { seat: 8, spectators: 500, silent: 250 },
  rates: {
    /** All that a seat sends to the server. */
    actions: { perSecond: 100, burst: 1000 },
    /** A socket's hellos and roll calls. */
    greetings: { perSecond: 1, burst: 10 },
    /** The steps that one game gives out in replays. */
    replays: { perSecond: 20_000, burst: 1_000_000 },
  },
  /** An action that ends a run may set up a round, and counts as this many. */
  setUpCounts: 10,
} as const;

export const KEEP_DAYS_HINT = 'a number of days above 0, or "forever"';

/** A host's setting for how long idle games are kept. Nothing, if it cannot be read. */
export function readKeepDays(text: string): number | undefined {
  if (text.trim().toLowerCase() === "forever") return Number.POSITIVE_INFINITY;
  return Number(text) > 0 ? Number(text) : undefined;
}
