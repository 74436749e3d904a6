// What one student is told: their marks, with the evidence for each that was lost.
import { transcriptOf } from "../../check/transcript.ts";
import { allPrinted, type Experiment, type Row } from "../experiment.ts";
import { worstOf } from "../summary.ts";
import type { Judgement } from "./judge.ts";
import {
  type Mark,
  type Marks,
  type PartMarks,
  type Tally,
  type Work,
  wordMarks,
} from "./marks.ts";

/** More rounds that failed in the same way would tell a student nothing new. */
const MISSES_SHOWN = 3;
const PLAYER = "Your bot";

/** A round to replay. */
export interface ShownRound {
  /** Its level's. */
  title: string;
  row: Row;
  evidence: string;
}

export interface Feedback {
  name: string;
  marks: Marks;
  /** What stopped a program from being judged, in its own words or the compiler's. */
  troubles: { title: string; text: string }[];
  /** The worst of each level that had a bad round, and the worst of all first. */
  rounds: ShownRound[];
}

export interface FeedbackPage extends Feedback {
  experiment: Experiment;
}

/** A round with a traceback teaches most, and one that was never started has nothing to show. */
const badness = ({ note, output }: Row): number => (output ? 1 + Number(note !== "") : 0);

function worstRounds(marks: Mark[], { bot }: Work): ShownRound[] {
  const rounds = marks.flatMap(({ title, level }) => {
    const [miss] = level?.misses.toSorted((a, b) => badness(b.row) - badness(a.row)) ?? [];
    return miss ? { title, ...miss } : [];
  });
  const longest = rounds.length === 0 && "rows" in bot && worstOf(bot.rows);
  if (longest) {
    const evidence = "No round cost a mark. This one was the furthest from the best route.";
    rounds.push({ title: "The longest way round", row: longest, evidence });
  }
  return rounds
    .toSorted((a, b) => badness(b.row) - badness(a.row))
    .map((round) => ({ ...round, row: { ...round.row, player: PLAYER } }));
}

function troublesIn({ game, bot }: Work): Feedback["troubles"] {
  const trouble = "report" in game ? game.report.trouble : undefined;
  const ofGame =
    "report" in game
      ? trouble && [...transcriptOf(trouble.exchanges), ...trouble.stderr].join("\n")
      : game.output;
  const ofBot = "output" in bot ? bot.output : undefined;
  const troubles =
    ofGame === ofBot
      ? [{ title: "What the build said", text: ofGame }]
      : [
          { title: "What stopped your game", text: ofGame },
          { title: "What stopped your bot", text: ofBot },
        ];
  return troubles.flatMap(({ title, text }) => (text?.trim() ? { title, text } : []));
}

/** Only the rounds that are replayed keep their moves and their prints. */
function trimmed(mark: Mark): Mark {
  if (!mark.level) return mark;
  const misses = mark.level.misses.slice(0, MISSES_SHOWN).map(({ row, evidence }) => ({
    row: { ...row, actions: "", output: undefined },
    evidence,
  }));
  return { ...mark, level: { ...mark.level, misses } };
}

export function feedbackFor(name: string, marks: Marks, work: Work): Feedback {
  const parts = marks.parts.map((part) => ({ ...part, marks: part.marks.map(trimmed) }));
  const all = marks.parts.flatMap((part) => part.marks);
  return {
    name,
    marks: { ...marks, parts },
    troubles: troublesIn(work),
    rounds: worstRounds(all, work),
  };
}

/** "12.5 of 20" */
export function wordTally({ earned, outOf }: Pick<Tally, "earned" | "outOf">): string {
  return earned === null ? "Left to the teacher" : `${wordMarks(earned)} of ${wordMarks(outOf)}`;
}

export function wordTotal(marks: Marks): string {
  if (marks.earned === null)
    return "Nothing could be marked here, so it is all left to the teacher.";
  const left = marks.left ? ` The other ${wordMarks(marks.left)} are left to the teacher.` : "";
  return `${wordMarks(marks.earned)} of the ${wordMarks(marks.outOf)} marks that could be judged here.${left}`;
}

export function wordJudgement({ shown, chances, share }: Judgement): string {
  const luck = shown > 0 && share === 0 ? " Fewer than half could be luck, and earn nothing." : "";
  return `Your bot did so in ${shown} of ${chances} tries.${luck}`;
}

/** The reason for all of a part's blanks, if it is all blank for one reason. */
export function reasonForAll({ marks }: PartMarks): string | undefined {
  const reason = marks[0]?.reason;
  return marks.every((mark) => mark.reason === reason) ? reason : undefined;
}

/** For a reader whose browser runs no scripts, as in a learning platform's preview. */
export function makeFeedbackText({ name, marks, troubles, rounds }: Feedback): string {
  const linesOf = ({ title, earned, marks: outOf, reason, rule, level }: Mark): string[] => [
    `  ${title}: ${wordTally({ earned, outOf })}`,
    ...[
      reason ?? rule?.why,
      rule?.exchanges && transcriptOf(rule.exchanges).join("\n"),
      rule?.expected && `Expected:\n${rule.expected}`,
      ...(level?.misses.length ? [level.asks, wordJudgement(level)] : []),
      ...(level?.misses.map(({ evidence }) => evidence) ?? []),
    ].flatMap((text) => text?.replace(/^/gm, "    ") ?? []),
  ];
  const parts = marks.parts.map((part) =>
    [`${part.title}: ${wordTally(part)}`, reasonForAll(part) ?? part.marks.flatMap(linesOf)]
      .flat()
      .join("\n"),
  );
  const output = rounds[0]?.row.output;
  const prints = output && allPrinted(output);
  return [
    `${name}\n${wordTotal(marks)}`,
    ...troubles.map(({ title, text }) => `${title}\n${text}`),
    ...parts,
    ...(prints ? [`What your bot printed in its worst round\n${prints}`] : []),
  ].join("\n\n");
}
