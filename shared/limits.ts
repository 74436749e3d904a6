const KIB = 1024;

/** Every size that Parlour refuses past. docs/api.md explains each. */
export const LIMITS = {
  /** The largest heap, and the largest "most per move". */
  heap: 4_294_967_295,
  racers: 8,
  mapSide: 256,
  mapBytes: 256 * KIB,
  mapNameLength: 80,
  /** Faults listed for one map; the rest are counted. */
  mapFaults: 100,
  /** An HTTP body or a socket message: room for the largest map once JSON has escaped it. */
  messageBytes: 1024 * KIB,
  /** Numbers, strings, lists and objects in one of them. The longest run has about 200. */
  messageValues: 500,
  nameLength: 32,
  idLength: 64,
  /** Action ids remembered for each seat. */
  recentIds: 64,
  actionsPerRun: 64,
  actionsPerRound: 200_000,
  roundsPerGame: 1000,
} as const;
