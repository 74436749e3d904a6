/** What a bot may do in the workshop before it is stopped. */
export const WORKSHOP_LIMITS = {
  /** Characters of one bot's code. */
  codeLength: 100_000,
  /** Lines that a bot may send in a round. */
  lines: 100_000,
  lineLength: 1000,
  /** Lines in a row that are no command, or that ask for a take that is not allowed. */
  strays: 100,
} as const;
