// What a check found. The rubric judges the rounds, and a lesson adds only its advice.
import type { TrialOrder } from "../order.ts";
import type { Problem } from "../record.ts";
import type { CheckedRound, Lesson, Prose } from "./lesson.ts";

export interface Miss {
  /** What happened, as plain text: it may quote the program. */
  finding: string;
  advice: Prose;
  /** The round that shows it, unless the fault is in the code alone. */
  order?: TrialOrder;
  /** The step of that round that shows it, from 1. One past its last is how the program ended. */
  step?: number;
}

export interface Verdict {
  rounds: { order: TrialOrder; isPassed: boolean }[];
  /** With none, the lesson is passed. */
  miss?: Miss;
}

/** A program may end, or pace for ever, once it has shown what was asked. It may not break. */
export function isBroken(
  problem: Problem | undefined,
): problem is Problem & { kind: "error" | "limit" } {
  return problem?.kind === "error" || problem?.kind === "limit";
}

export function wordProblem({ line, message }: Problem): string {
  return line ? `Line ${line}: ${message}` : message;
}

/** For each round, how it fell short, if it did. */
export function findingsOf(lesson: Lesson, rounds: CheckedRound[]): (string | undefined)[] {
  const experiments = new Set(rounds.map(({ order }) => order.experiment));
  return [...experiments].flatMap((experiment) => {
    const own = rounds.filter(({ order }) => order.experiment === experiment);
    // A row's note is in the lab's words. Here the advice says why a program stopped.
    const rows = own.map(({ row }) => ({ ...row, note: "" }));
    const { misses } = lesson.judge(experiment, rows);
    return own.map(({ problem }, index) => {
      if (!isBroken(problem)) return misses.find(({ row }) => row === rows[index])?.evidence;
      return wordProblem(problem);
    });
  });
}

/** `played` are all the rounds of `lesson.experiments`, in order. Each of them must pass. */
export function verdictOn(lesson: Lesson, code: string, played: CheckedRound[]): Verdict {
  const findings = findingsOf(lesson, played);
  const rounds = played.map(({ order }, index) => ({ order, isPassed: !findings[index] }));
  const first =
    played.find(({ problem }) => isBroken(problem)) ?? played.find((_, index) => findings[index]);
  if (first) {
    const { text, round = first, step } = lesson.advise(first, played);
    const index = step ?? (round.problem && round.exchanges.length);
    const finding = findings[played.indexOf(round)] ?? "";
    const miss = { finding, advice: text, order: round.order };
    return { rounds, miss: index === undefined ? miss : { ...miss, step: index + 1 } };
  }
  return { rounds, miss: missInCode(lesson, code) };
}

/** For a program whose rounds passed. */
export function missInCode(lesson: Lesson, code: string): Miss | undefined {
  const advice = lesson.lackIn?.(code);
  return advice ? { finding: "Every move was right.", advice } : undefined;
}
