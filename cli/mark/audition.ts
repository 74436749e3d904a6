// Finds the bots that the levels would be unfair to, since they were written for another referee.
import { CHECKED_VARIANTS } from "#shared/check/report.ts";
import { parseCommand } from "#shared/dungeon/protocol/commands.ts";
import { VARIANTS, type Variant } from "#shared/dungeon/variants.ts";
import { allPrinted, type Experiment, type Row } from "#shared/lab/experiment.ts";
import { experimentFor, judgeLevel } from "#shared/lab/rubric/judge.ts";
import { FEWEST_STEPS, LEVELS } from "#shared/lab/rubric/levels.ts";
import type { Unjudged } from "#shared/lab/rubric/marks.ts";
import { counted } from "#shared/text.ts";
import { type Entrant, playProgram, type RoundFlags } from "../lab/programs.ts";
import { Program, wasTooSlow } from "../program/program.ts";
import { CannotRun } from "../program/subprocess.ts";

/** A bot may send a few commands together, and then read their replies. */
const MOST_UNANSWERED = 10;
/** A bot that is quiet for this long after a command is waiting for the reply. */
const WAITING_MS = 600;
/** A bot that uses chance may do better by other rules once, but hardly this often in a row. */
const ROUNDS = 3;
const GRADES = { stalled: 0, stumbled: 1, walked: 2 };
const MAZE = LEVELS.filter(({ id }) => id === "walls");

interface Verdict {
  /** None, if the bot is to play the levels. */
  unfit?: Unjudged;
  /** With nothing else running, the verdict might be another. */
  timedOut?: boolean;
}

const stepsIn = ({ actions }: Row): number => actions.match(/[NESW]/g)?.length ?? 0;

export function wordTooSlow(roundSeconds: number, botSeconds?: number): string {
  const inAll = botSeconds ? `, or ${botSeconds} for them all` : "";
  return `The bot is too slow to be judged: it took over ${counted(roundSeconds, "second")} for a round${inAll}. Take out any pause between its moves, or raise --round-timeout.`;
}

export async function audition(
  entrant: Entrant,
  { variant, seed }: Experiment,
  flags: RoundFlags & { roundTimeout: number },
): Promise<Verdict> {
  const unanswered = await leaveUnanswered(entrant, variant, flags);
  if (unanswered.unfit || unanswered.isSilent) return unanswered;

  const other = CHECKED_VARIANTS.find((each) => each !== variant) ?? variant;
  const play = async (rules: Variant, run: number): Promise<[Row, number]> => {
    const experiment = experimentFor(rules, seed, MAZE);
    const { row } = await playProgram({ entrant, scenario: 0, run }, experiment, flags);
    return [row, gradeOf(row, experiment)];
  };
  for (let run = 0; run < ROUNDS; run++) {
    const [row, grade] = await play(variant, run);
    if (wasTooSlow(row))
      return { unfit: { reason: wordTooSlow(flags.roundTimeout) }, timedOut: true };
    if (grade === GRADES.walked) break;
    const [otherRow, otherGrade] = await play(other, run);
    if (otherGrade <= grade) return { timedOut: otherRow.result === "timed_out" };
    // A hang is dear to see again, and is tried again alone in any case.
    const timedOut = row.result === "timed_out";
    if (timedOut || run === ROUNDS - 1) {
      const reason = `The bot speaks the protocol of ${other}, and not of ${variant}. To judge it, mark it with --bot-variant ${other}.`;
      return { unfit: { reason }, timedOut };
    }
  }
  return {};
}

/** How well a bot understood the replies of one round in the maze. */
function gradeOf(row: Row, experiment: Experiment): number {
  if (row.note) return stepsIn(row) < FEWEST_STEPS ? GRADES.stalled : GRADES.stumbled;
  const hasWalked = MAZE.every((level) => judgeLevel(level, experiment, [row]).shown > 0);
  return hasWalked ? GRADES.walked : GRADES.stumbled;
}

/** A bot that lives inside its game plays on, though it is told nothing. */
async function leaveUnanswered(
  { command, folder }: Entrant,
  variant: Variant,
  flags: RoundFlags,
): Promise<Verdict & { isSilent: boolean }> {
  const program = new Program(command, flags, { folder, log: () => undefined });
  program.roundTimeout = flags.roundTimeout;
  const lines: string[] = [];
  const sent: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  try {
    while (sent.length < MOST_UNANSWERED) {
      const line = await program.read();
      if (line === undefined) break;
      lines.push(line);
      const parsed = parseCommand(line, VARIANTS[variant].dialect);
      if (parsed.ok) sent.push(parsed.value.type);
      clearTimeout(timer);
      if (sent.length)
        timer = setTimeout(() => setImmediate(() => program.interrupt()), WAITING_MS);
    }
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
  }
  clearTimeout(timer);
  const hasStopped = program.fault?.failure === "crashed";
  await program.finish(false, 0);
  const isDeaf = sent.length === MOST_UNANSWERED || (hasStopped && sent.includes("move"));
  const reason =
    "The bot sends commands without reading the replies, as one does that lives inside its own game.";
  return {
    unfit: isDeaf ? { reason, output: lines.join("\n") } : undefined,
    isSilent: lines.length === 0,
  };
}

/** A program that never got as far as playing may be a good bot for another referee. */
export function whyNoBot(rows: Row[]): Unjudged | undefined {
  const total = (kind: "commands" | "strays"): number =>
    rows.reduce((sum, { output }) => sum + (output?.[kind] ?? 0), 0);
  if (rows.some(stepsIn) || (total("commands") > 0 && total("strays") === 0)) return undefined;
  const first = rows.find(({ scenario, run }) => scenario + run === 0);
  const what = total("strays") ? "does not speak the protocol" : "sent no command";
  return {
    reason: `The bot ${what}.${first?.note ? ` It ${first.note}.` : ""}`,
    output: first?.output && allPrinted(first.output),
  };
}
