// Why a sandbox stops a program, in the student's words.
import { counted } from "#shared/text.ts";
import { WORKSHOP_LIMITS } from "#shared/workshop/limits.ts";
import type { Problem } from "#shared/workshop/record.ts";

const { thinkingSeconds, roundSeconds, printedAtOnce } = WORKSHOP_LIMITS;

export const THOUGHT_TOO_LONG: Problem = {
  kind: "limit",
  isTimeout: true,
  message: `It ran for ${counted(thinkingSeconds, "second")} without sending a command.`,
  advice: "Look for a loop that never ends, or that makes no move on its way round.",
};

export const ROUND_TOO_LONG: Problem = {
  kind: "limit",
  isTimeout: true,
  message: `It took more than ${counted(roundSeconds, "second")} over one round.`,
  advice: "Take out any pauses, and do less work for each move.",
};

export const PRINTED_TOO_MUCH: Problem = {
  kind: "limit",
  message: `It printed over ${counted(printedAtOnce, "character")} without sending a command.`,
  advice: "Look for a loop that prints and never ends.",
};

export const CRASHED: Problem = {
  kind: "error",
  message: "It crashed the interpreter that runs it.",
  advice: "Look for a function that calls itself for ever, or for data that is nested very deep.",
};
