import { inLanguage, type Lesson } from "#shared/workshop/lessons/lesson.ts";
import { findingsOf, isBroken, missInCode } from "#shared/workshop/lessons/verdict.ts";
import type { Outcome } from "../debugger/timeline.ts";
import type { Run } from "../runner/run.ts";

const GOAL_MET: Outcome = {
  tone: "won",
  headline: "Goal met",
  detail: "Your bot did it in this round. Now press Check.",
};

const notYet = (detail: string): Outcome => ({ tone: "lost", headline: "Not yet", detail });

/** How the round fell short, if it did. */
function findingIn(
  lesson: Lesson,
  { order, conversation, steps, ending }: Run,
): string | undefined {
  if (!("experiment" in order)) {
    const finding = lesson.judgePlay?.(order, steps);
    return finding?.isShown ? undefined : finding?.evidence;
  }
  const problem = ending.value?.problem;
  const row = conversation.row("", 0, problem);
  return findingsOf(lesson, [{ order, row, problem, exchanges: steps }])[0];
}

/**
 * How a finished run did by its lesson's goal, since a bot can meet that and lose, or win and miss it.
 * None where the way that it stopped says more.
 */
export function outcomeIn(lesson: Lesson, run: Run): Outcome | undefined {
  const problem = run.ending.value?.problem;
  if (isBroken(problem) || problem?.kind === "stopped") return undefined;
  const finding = findingIn(lesson, run);
  const isExcused = !problem || (problem.kind === "ended" && lesson.mayEnd);
  if (finding) return isExcused ? notYet(finding) : undefined;
  const { code, language } = run.source;
  const miss = missInCode(lesson, code);
  if (!miss) return GOAL_MET;
  return notYet(`${miss.finding} ${inLanguage(miss.advice, language).replaceAll("`", "")}`);
}
