// Turns what was found of one student's work into marks. What was not judged is blank, never zero.
import type { Report, RuleReport } from "../../check/report.ts";
import type { Experiment, Row } from "../experiment.ts";
import { type Judgement, judgeLevel } from "./judge.ts";
import { LEVELS } from "./levels.ts";
import {
  type Criterion,
  levelCriterion,
  PARTS,
  type PartId,
  ruleCriterion,
  type Weights,
} from "./weights.ts";

/** Why a program could not be judged. */
export interface Unjudged {
  /** A sentence or two. */
  reason: string;
  /** What the compiler or the program wrote. */
  output?: string;
}

export interface Work {
  game: { report: Report } | Unjudged;
  /** `cutShort` says why some rounds have no row. */
  bot: { rows: Row[]; cutShort?: string } | Unjudged;
}

/** Some marks, as far as they could be judged. */
export interface Tally {
  /** `null` if none could be. */
  earned: number | null;
  /** The marks that were judged. */
  outOf: number;
  /** Those that are left to the teacher. */
  left: number;
}

export interface Mark extends Criterion {
  earned: number | null;
  /** Why it is blank. */
  reason?: string;
  rule?: RuleReport;
  level?: Judgement & { asks: string };
}

export interface PartMarks extends Tally {
  id: PartId;
  title: string;
  marks: Mark[];
}

export interface Marks extends Tally {
  parts: PartMarks[];
}

/** "6.67", "20" */
export const wordMarks = (marks: number): string => String(Number(marks.toFixed(2)));

function markRule(criterion: Criterion, game: Work["game"], wording: number): Mark {
  if ("reason" in game) return { ...criterion, earned: null, reason: game.reason };
  const { rules, trouble } = game.report;
  const rule = rules.find(({ id }) => ruleCriterion(id) === criterion.id);
  if (!rule || rule.verdict === "untested")
    return { ...criterion, earned: null, reason: trouble?.message ?? rule?.why };
  const share = { pass: 1, wording, fail: 0 }[rule.verdict];
  return { ...criterion, earned: criterion.marks * share, rule };
}

function markOne(criterion: Criterion, work: Work, wording: number, experiment: Experiment): Mark {
  if (criterion.part === "report")
    return { ...criterion, earned: null, reason: "Only a person can judge this." };
  const level = LEVELS.find(({ id }) => levelCriterion(id) === criterion.id);
  if (!level) return markRule(criterion, work.game, wording);
  if ("reason" in work.bot) return { ...criterion, earned: null, reason: work.bot.reason };
  const { rows, cutShort } = work.bot;
  const played = rows.filter(({ scenario }) => experiment.scenarios[scenario]?.label === level.id);
  if (cutShort && played.length < level.rounds)
    return { ...criterion, earned: null, reason: cutShort };
  const judgement = judgeLevel(level, experiment, rows);
  const earned = criterion.marks * judgement.share;
  return { ...criterion, earned, level: { ...judgement, asks: level.asks } };
}

function tally(marks: Mark[]): Tally {
  const judged = marks.filter(({ earned }) => earned !== null);
  const worth = (some: Mark[]): number => some.reduce((sum, each) => sum + each.marks, 0);
  return {
    earned: judged.length ? judged.reduce((sum, { earned }) => sum + (earned ?? 0), 0) : null,
    outOf: worth(judged),
    left: worth(marks.filter(({ earned }) => earned === null)),
  };
}

/** `experiment` is the one that the bot's rows are from. */
export function markWork(work: Work, weights: Weights, experiment: Experiment): Marks {
  const all = weights.criteria.map((each) => markOne(each, work, weights.wording, experiment));
  const parts = PARTS.flatMap(({ id, title }) => {
    const marks = all.filter(({ part }) => part === id);
    return marks.length ? { id, title, marks, ...tally(marks) } : [];
  });
  return { parts, ...tally(all) };
}
