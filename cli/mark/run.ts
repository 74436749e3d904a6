// Takes a class through each stage together, so that a timeout can be tried again with nothing else running.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CheckedVariant, Report } from "#shared/check/report.ts";
import { type Experiment, slotsOf } from "#shared/lab/experiment.ts";
import type { Work } from "#shared/lab/rubric/marks.ts";
import { counted } from "#shared/text.ts";
import { version } from "../../package.json";
import { checkGame } from "../check/check-game.ts";
import { inLanes } from "../lab/house-pool.ts";
import { fingerprint, Journal } from "../lab/journal.ts";
import type { RoundFlags } from "../lab/programs.ts";
import { Progress } from "../lab/progress.ts";
import { runExperiment } from "../lab/run.ts";
import type { ProgramLimits } from "../program/limits.ts";
import { messageOf } from "../terminal/exit.ts";
import { tell } from "../terminal/output.ts";
import { audition, whyNoBot, wordTooSlow } from "./audition.ts";
import { Builder, type Runnable } from "./build.ts";
import { PROGRAM_KINDS, type ProgramKind } from "./mains.ts";
import { Records } from "./records.ts";
import { withoutCopyPaths } from "./redact.ts";
import type { Student } from "./roster.ts";
import { RefusedWork } from "./submissions/archives.ts";
import type { Match } from "./submissions/match.ts";
import type { Submission } from "./submissions/platforms.ts";
import {
  hashOfSource,
  hashOfWork,
  unpack,
  type WorkFile,
  writeCopy,
} from "./submissions/unpack.ts";

/** A bot has this many times `roundTimeout` for all its rounds. */
const ROUND_TIMEOUTS_A_BOT = 6;

export interface Marking {
  /** That of the games, unless each is to show its own. The bots' is in the experiment. */
  variant: CheckedVariant | undefined;
  experiment: Experiment;
  /** Those that have any marks. */
  kinds: ProgramKind[];
  limits: ProgramLimits;
  buildTimeout: number;
  roundTimeout: number;
  width: number;
  /** Where results are kept from one run to the next. */
  records: string;
  isFresh: boolean;
}

/** All that was found of one row. */
export interface Findings {
  student: Student;
  /** Why none of it could be marked. */
  status?: "absent" | "ambiguous" | "bad row" | "refused" | "did not build";
  /** It may name other people's files, so it is on no page. */
  forTeacher?: string;
  work: Work;
  sourceHash?: string;
}

/** Work that has something left to be done. */
interface Task {
  findings: Findings;
  submission: Submission;
  /** For each kind that has no result yet, the name of its record. It changes with all that could change the result. */
  keys: Partial<Record<ProgramKind, string>>;
  programs: Partial<Record<ProgramKind, Runnable>>;
  /** Its bot is not to play the levels. */
  isUnfit?: boolean;
}

export function reportOf({ work: { game } }: Findings): Report | undefined {
  return "report" in game ? game.report : undefined;
}

const neither = (reason: string): Work => ({ game: { reason }, bot: { reason } });

export class ClassRun {
  private readonly games: Records<Work["game"]>;
  private readonly bots: Records<Work["bot"]>;
  /** The copies are in numbered folders, so that no path in a traceback has a name in it. */
  private readonly scratch = realpathSync(mkdtempSync(join(tmpdir(), "parlour-mark-")));
  private copies = 0;
  private readonly tasks: Task[] = [];

  constructor(private readonly marking: Marking) {
    this.games = new Records(marking.records);
    this.bots = new Records(marking.records);
    process.on("exit", () => {
      try {
        rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
      } catch {
        // The system clears its own temporary folder in the end.
      }
    });
  }

  async run(matches: Map<Student, Match>): Promise<Findings[]> {
    const all = [...matches]
      .sort(([a], [b]) => a.line - b.line)
      .map(([student, match]) => this.open(student, match));
    const kept = all.filter(({ status }) => !status).length - this.tasks.length;
    if (kept)
      tell(
        `Keeping the results of ${counted(kept, "unchanged submission")}. --fresh marks all again.`,
      );
    await this.stage("Building", "submission", this.tasks, (task) => this.build(task));
    await this.stage("Checking", "game", this.having("game"), (task, isLastTry) =>
      this.check(task, isLastTry),
    );
    await this.stage("Starting", "bot", this.having("bot"), (task, isLastTry) =>
      this.audition(task, isLastTry),
    );
    await this.measure(this.having("bot").filter(({ isUnfit }) => !isUnfit));
    return all;
  }

  private having(kind: ProgramKind): Task[] {
    return this.tasks.filter(({ programs }) => programs[kind]);
  }

  /** `work` says whether it ran out of time. If so, it is done again alone, and that time counts. */
  private async stage(
    doing: string,
    noun: string,
    tasks: Task[],
    work: (task: Task, isLastTry: boolean) => Promise<boolean>,
  ): Promise<void> {
    if (tasks.length === 0) return;
    tell(`${doing} ${counted(tasks.length, noun)}.`);
    const progress = new Progress(tasks.length, `${noun}s`);
    const late: Task[] = [];
    let done = 0;
    await inLanes(tasks, this.marking.width, async (task) => {
      if (await work(task, false)) late.push(task);
      progress.show(++done);
    });
    progress.clear();
    if (late.length) tell(`Trying ${late.length} that timed out once more, one at a time.`);
    for (const task of late) await work(task, true);
  }

  private open(student: Student, match: Match): Findings {
    if (!("submission" in match)) {
      const { status, reason, forTeacher } = match;
      return { student, status, forTeacher, work: neither(reason) };
    }
    const { submission } = match;
    const findings: Findings = { student, work: neither("") };
    const files = this.read(findings, submission);
    if (!files) return findings;
    findings.sourceHash = hashOfSource(files);

    const { variant, experiment, limits, isFresh, kinds } = this.marking;
    const { build, game, send, map, bot } = student.instructions;
    const terms = [version, student.name, hashOfWork(files), build, limits];
    const gameKey = fingerprint([terms, "game", game, send, map, variant, experiment.seed]);
    const botKey = fingerprint([terms, "bot", bot, experiment, this.marking.roundTimeout]);
    const oldGame = isFresh ? undefined : this.games.get(gameKey);
    const oldBot = isFresh ? undefined : this.bots.get(botKey);
    findings.work = { game: oldGame ?? findings.work.game, bot: oldBot ?? findings.work.bot };
    const keys = {
      game: kinds.includes("game") && !oldGame ? gameKey : undefined,
      bot: kinds.includes("bot") && !oldBot ? botKey : undefined,
    };
    if (keys.game || keys.bot) this.tasks.push({ findings, submission, keys, programs: {} });
    return findings;
  }

  /** Each is read when it is wanted, since a whole class's files may not fit in memory. */
  private read(findings: Findings, submission: Submission, copy?: string): WorkFile[] | undefined {
    try {
      const { build, game, bot } = findings.student.instructions;
      const files = unpack(submission.list(), [build, game, bot].join(" "));
      if (copy) writeCopy(files, copy);
      return files;
    } catch (error) {
      const isExplained = error instanceof RefusedWork;
      findings.status = "refused";
      findings.work = neither(
        `The work could not be unpacked. ${isExplained ? error.message : ""}`.trim(),
      );
      if (!isExplained) findings.forTeacher = messageOf(error);
      return undefined;
    }
  }

  private async build({ findings, submission, keys, programs }: Task): Promise<boolean> {
    const folder = join(this.scratch, String(++this.copies));
    findings.status = undefined;
    const files = this.read(findings, submission, folder);
    if (!files) return false;
    const { instructions } = findings.student;
    const builder = new Builder(files, folder, instructions, this.marking.buildTimeout);
    const failures = [];
    for (const kind of PROGRAM_KINDS) {
      const key = keys[kind];
      if (!key) continue;
      const built = await builder.build(kind);
      if ("command" in built) programs[kind] = built;
      else findings.work[kind] = withoutCopyPaths(built, this.scratch);
      // A build that failed is not recorded: its cause may be mended, as by installing Java.
      if ("timedOut" in built) failures.push(built);
      else if ("reason" in built) (kind === "game" ? this.games : this.bots).set(key, built);
    }
    const hasAnything = PROGRAM_KINDS.some(
      (kind) => programs[kind] || !("reason" in findings.work[kind]),
    );
    if (failures.length && !hasAnything) findings.status = "did not build";
    return failures.some(({ timedOut }) => timedOut);
  }

  private async check({ findings, keys, programs }: Task, isLastTry: boolean): Promise<boolean> {
    if (!programs.game || !keys.game) return false;
    const { variant, experiment, limits } = this.marking;
    const { send = [], map } = findings.student.instructions;
    const game = { ...programs.game, ...limits, variant, send, map, seed: experiment.seed };
    const report = await checkGame(game).catch(messageOf);
    if (typeof report === "string") {
      const reason = `The game could not be checked. ${report}`;
      findings.work.game = withoutCopyPaths({ reason }, this.scratch);
      return false;
    }
    findings.work.game = withoutCopyPaths({ report }, this.scratch);
    const mayChange = (report.timedOut && !isLastTry) || report.trouble?.cause === "cannot_run";
    if (!mayChange) this.games.set(keys.game, findings.work.game);
    return report.timedOut;
  }

  private get botFlags(): RoundFlags & { roundTimeout: number } {
    const { limits, roundTimeout } = this.marking;
    return { ...limits, roundTimeout, forgivesPrints: true };
  }

  private async audition(task: Task, isLastTry: boolean): Promise<boolean> {
    const { findings, keys, programs } = task;
    if (!programs.bot || !keys.bot) return false;
    const entrant = { name: keys.bot, ...programs.bot };
    const { unfit, timedOut } = await audition(entrant, this.marking.experiment, this.botFlags);
    if (timedOut && !isLastTry) return true;
    if (unfit) {
      task.isUnfit = true;
      findings.work.bot = withoutCopyPaths(unfit, this.scratch);
      this.bots.set(keys.bot, findings.work.bot);
    }
    return false;
  }

  private async measure(tasks: Task[]): Promise<void> {
    if (tasks.length === 0) return;
    tell(`Measuring ${counted(tasks.length, "bot")}.`);
    const { experiment, roundTimeout, width, records, isFresh } = this.marking;
    const programTimeout = roundTimeout * ROUND_TIMEOUTS_A_BOT;
    // Each goes by the name of its record, so the journal's rounds are those of the same work.
    const entrants = [
      ...new Map(
        tasks.flatMap(({ keys: { bot: name }, programs: { bot } }) =>
          name && bot ? [[name, { name, ...bot }] as const] : [],
        ),
      ).values(),
    ];
    const journal = new Journal({
      folder: records,
      terms: experiment,
      seed: experiment.seed,
      players: entrants.map(({ name }) => ({ name, how: {} })),
      isFresh,
    });
    const lab = {
      experiment,
      bots: [],
      entrants,
      width,
      journal,
      flags: this.botFlags,
      programTimeout,
      keepsOutput: true,
    };
    const rows = await runExperiment(lab);
    for (const { findings, keys } of tasks) {
      const own = rows.filter(({ player }) => player === keys.bot);
      const bot =
        own.length < slotsOf(experiment).length
          ? { rows: own, cutShort: wordTooSlow(roundTimeout, programTimeout) }
          : (whyNoBot(own) ?? { rows: own });
      findings.work.bot = withoutCopyPaths(bot, this.scratch);
      const couldRun =
        own.length === 0 || !own.every(({ note }) => note.startsWith("could not be run"));
      if (couldRun && keys.bot) this.bots.set(keys.bot, findings.work.bot);
    }
    journal.finish();
  }
}
