import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { randomHex } from "#shared/api/secret.ts";
import type { CheckedVariant } from "#shared/check/report.ts";
import { experimentFor } from "#shared/lab/rubric/judge.ts";
import { LEVELS } from "#shared/lab/rubric/levels.ts";
import { levelCriterion } from "#shared/lab/rubric/weights.ts";
import { oneLine } from "#shared/text.ts";
import { PROGRAM_KINDS } from "../mark/mains.ts";
import { Records } from "../mark/records.ts";
import { markAll, writePages, writeSheet } from "../mark/results.ts";
import { type Instructions, readAnswers, readClass } from "../mark/roster.ts";
import { ClassRun } from "../mark/run.ts";
import { makeSheet } from "../mark/sheet.ts";
import { matchWork, wordLabel } from "../mark/submissions/match.ts";
import { readDownload } from "../mark/submissions/platforms.ts";
import { adviceOn, wordClass } from "../mark/summary.ts";
import { readWeights } from "../mark/weights.ts";
import type { ProgramLimits } from "../program/limits.ts";
import { UsageError } from "../terminal/exit.ts";
import { print } from "../terminal/output.ts";

interface MarkFlags extends ProgramLimits, Instructions {
  roster: string;
  out: string;
  submissions?: string;
  variant?: CheckedVariant;
  botVariant?: CheckedVariant;
  weights?: string;
  seed?: string;
  jobs?: number;
  fresh?: boolean;
  buildTimeout: number;
  roundTimeout: number;
}

const RECORDS = ".records";

export async function mark(flags: MarkFlags): Promise<void> {
  const { out, variant, botVariant = variant ?? "classic", buildTimeout, submissions } = flags;
  const { startTimeout, commandTimeout, maxCommands, maxStrays, maxLine } = flags;
  const weights = await readWeights(flags.weights);
  const { criteria } = weights[variant ?? "classic"];
  const roster = await readClass(flags.roster, {
    ...flags,
    send: flags.send?.flatMap(readAnswers),
  });
  if (submissions === undefined && !roster.hasSubmissions) {
    throw new UsageError(
      "Say where the work is: give --submissions with the zip or folder of it all, or give the roster a submission column.",
    );
  }
  const download = submissions === undefined ? [] : await readDownload(submissions);
  const { matches, unclaimed } = matchWork(roster.students, download, dirname(flags.roster));

  const notes = new Records<string>(join(out, RECORDS));
  const seed = oneLine(flags.seed ?? notes.get("seed") ?? randomHex(4));
  notes.set("seed", seed);
  const levels = LEVELS.filter(({ id }) => criteria.some((each) => each.id === levelCriterion(id)));
  const experiment = experimentFor(botVariant, seed, levels);
  const findings = await new ClassRun({
    variant,
    experiment,
    kinds: PROGRAM_KINDS.filter((kind) => criteria.some(({ id }) => id.startsWith(`${kind}_`))),
    limits: { startTimeout, commandTimeout, maxCommands, maxStrays, maxLine },
    buildTimeout,
    roundTimeout: flags.roundTimeout,
    width: flags.jobs ?? availableParallelism(),
    records: join(out, RECORDS),
    isFresh: flags.fresh === true,
  }).run(matches);

  const marked = markAll(findings, weights, variant ?? botVariant, experiment);
  writePages(out, marked, experiment);
  writeSheet(out, makeSheet(roster, marked), notes);

  print(wordClass(marked));
  for (const each of unclaimed) print(`${wordLabel(each)} matches no row, and is not marked.`);
  for (const advice of adviceOn(marked, variant === undefined && flags.botVariant === undefined))
    print(advice);
  print(
    `\nThe marks are in ${join(out, "marks.csv")}, and a page for each student is in ${join(out, "feedback")}. The seed was ${seed}.`,
  );
}
