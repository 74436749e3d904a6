import type { Experiment, Row } from "../../lab/experiment.ts";
import type { Judgement } from "../../lab/rubric/judge.ts";
import type { Finding } from "../../lab/rubric/levels.ts";
import type { PlayOrder, RoundOrder, TrialOrder } from "../order.ts";
import type { Exchange, Problem, WorkshopLanguage } from "../record.ts";

/** Words for a student, with `code` in backticks. `elif`/`else if` is Python's, then JavaScript's. */
export type Prose = string;

export function inLanguage(prose: Prose, language: WorkshopLanguage): string {
  return prose.replace(/(`[^`]+`)\/(`[^`]+`)/g, language === "python" ? "$1" : "$2");
}

/** What a lesson says. */
export interface Teaching {
  goal: Prose;
  /** A diagram, or a few lines in each language. */
  example: string | Record<WorkshopLanguage, string>;
  /** Its paragraphs, which follow the example. */
  explanation: Prose[];
  /** From a nudge to nearly the answer. */
  hints: Prose[];
  /** Said on a pass. */
  praise: Prose;
  /** Its answer needs no loop, and so ends before its round does. */
  mayEnd?: true;
  /** The lesson whose answer will do as a start, since no word of this one is about its own starter. */
  buildsOn?: string;
}

/** One round of a check, as it was played. */
export interface CheckedRound {
  order: TrialOrder;
  row: Row;
  exchanges: Exchange[];
  problem?: Problem;
}

export interface Advice {
  text: Prose;
  /** The index of the exchange that shows the mistake, if one does. */
  step?: number;
  /** Another round that fell short, if it shows the mistake better. */
  round?: CheckedRound;
}

/** Advice on a round that fell short. All the check's rounds tell a habit from an accident. */
export type Adviser = (miss: CheckedRound, all: CheckedRound[]) => Advice;

export interface Lesson extends Teaching {
  id: string;
  title: string;
  /** The game of its practice round. The check of a heap's lesson plays both. */
  rules: Experiment["rules"];
  starters: Record<WorkshopLanguage, string>;
  /** The round that Run plays. */
  practice(seed: string): RoundOrder;
  /** The rounds that its check plays. */
  experiments(seed: string): Experiment[];
  judge(experiment: Experiment, rows: Row[]): Judgement;
  /** For a practice round that is of no experiment. */
  judgePlay?(order: PlayOrder, exchanges: Exchange[]): Finding;
  advise: Adviser;
  /** What the code lacks, where the rounds alone cannot show the lesson. */
  lackIn?(code: string): Prose | undefined;
}
