import type { Lesson } from "#shared/workshop/lessons/lesson.ts";
import { findingsOf, isBroken } from "#shared/workshop/lessons/verdict.ts";
import type { Outcome } from "../debugger/timeline.ts";
import type { Run } from "../runner/run.ts";

/**
 * How a finished run did by its lesson's goal, since a bot can meet that and lose, or win and miss it.
 * None where the way that it stopped says more.
 */
export function outcomeIn(lesson: Lesson, run: Run): Outcome | undefined {
  const { order, conversation, steps } = run;
  const problem = run.ending.value?.problem;
  if (!("experiment" in order) || isBroken(problem) || problem?.kind === "stopped")
    return undefined;
  const row = conversation.row("", 0, problem);
  const [finding] = findingsOf(lesson, [{ order, row, problem, exchanges: steps }]);
  if (!finding)
    return {
      tone: "won",
      headline: "Goal met",
      detail: "Your bot did it in this round. Now press Check.",
    };
  const isExcused = !problem || (problem.kind === "ended" && lesson.mayEnd);
  return isExcused ? { tone: "lost", headline: "Not yet", detail: finding } : undefined;
}
