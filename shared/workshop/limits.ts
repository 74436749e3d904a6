/** What a bot may do in the workshop before it is stopped. */
export const WORKSHOP_LIMITS = {
  /** Characters of one bot's code. */
  codeLength: 100_000,
  /** Lines that a bot may send in a round. */
  lines: 100_000,
  lineLength: 1000,
  /** Lines in a row that are no command, or that ask for a take that is not allowed. */
  strays: 100,
  /** Seconds that a bot may think between two lines, as in `parlour lab`, and in a whole round. */
  thinkingSeconds: 5,
  roundSeconds: 20,
  /** Seconds past either of those, after which a bot that cannot be interrupted loses its worker. */
  overdueSeconds: 2,
  /** Characters that a bot may print between two lines. */
  printedAtOnce: 100_000,
  /** Characters of a round's prints that are kept. The bot plays on past them. */
  printedKept: 1_000_000,
  /** A round's first prints are each reported at once, in case the next thing hangs. */
  promptPrints: 2000,
  /** A traced round reports each line at once. Any other saves the page work by reporting this many. */
  linesAReport: 50,
  /** Megabytes of a runtime's memory, with the language's own needs. */
  memoryMegabytes: 256,
  /** Megabytes that Python may write to its files, which are in memory too. */
  fileMegabytes: 32,
  /** A run's variables are kept for this many steps, or until they fill this many characters. */
  tracedSteps: 5000,
  traceLength: 10_000_000,
  /** Nor past this much of its time, so that writing them out never costs a bot its round. */
  tracedSeconds: 5,
  /** Characters of one message from the worker, with room for the largest step that can be traced. */
  messageLength: 4_000_000,
  /** A check or a measurement fails a bot's other rounds unplayed if it hangs in this many of its first, */
  firstHangs: 2,
  /** or for one map, of its first there, */
  firstHangsOnAMap: 2,
  /** or in this many in all, */
  hangs: 6,
  /** or if it loops or breaks a limit in this many of its first. */
  firstLimits: 30,
  /** Seconds that a bot may think in all the rounds of a room's run, as in `parlour mark`. */
  scoredSeconds: 60,
} as const;
