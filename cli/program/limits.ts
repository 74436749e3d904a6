import { LONGEST_LINE } from "../terminal/line-reader.ts";

/** What a program may do before it loses its round. Times are in seconds. */
export const PROGRAM_LIMITS = {
  startTimeout: 10,
  commandTimeout: 5,
  maxCommands: 1_000_000,
  maxStrays: 100,
  maxLine: LONGEST_LINE,
};

export type ProgramLimits = typeof PROGRAM_LIMITS;

/** Who plays in the person's place, if anyone. */
export interface PlayerFlags extends ProgramLimits {
  bot?: string;
  exec?: string;
  trace?: boolean;
  seed?: string;
}

/** The kind of player that takes the person's place, or "human". */
export function ownKind({ exec, bot }: PlayerFlags): string {
  return exec === undefined ? (bot ?? "human") : "program";
}
