import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { ok, type Refused, type Result, refuse } from "#shared/game/result.ts";
import { type Experiment, type Row, slotsOf } from "#shared/lab/experiment.ts";
import { Conversation } from "#shared/workshop/conversation.ts";
import type { RoundOrder } from "#shared/workshop/order.ts";
import type { Exchange, Problem, Source, WorkshopLanguage } from "#shared/workshop/record.ts";
import type { Job } from "../sandbox/messages.ts";
import type { Progress } from "./download.ts";
import { Run } from "./run.ts";
import { Runtime } from "./runtime.ts";
import type { Output, RoundEnd } from "./sandbox.ts";
import { Sparing } from "./sparing.ts";

/** A stopped round has this long to end by itself, which saves starting another worker. */
const STOPPING_MS = 150;

const NAMES: Record<WorkshopLanguage, string> = { python: "Python", javascript: "JavaScript" };
const STOPPED: Problem = { kind: "stopped", message: "It was stopped." };

export interface PlayedRound {
  row: Row;
  problem?: Problem;
}

interface PlayOptions {
  /** The player's name in each row. */
  name: string;
  onRow?(row: Row, problem: Problem | undefined, exchanges: Exchange[]): void;
}

/** Whose code is running, until `signal` says that it has been stopped. */
interface Task extends Source {
  author: string;
  signal: AbortSignal;
}

const notLoaded = (language: WorkshopLanguage): Refused =>
  refuse(
    "not_loaded",
    `${NAMES[language]} could not be loaded. Check your connection and try again, or else reload the page.`,
  );

/** Runs students' code, one task at a time: a new one stops the last. */
class Runner {
  readonly isBusy: Signal<boolean> = signal(false);
  private readonly runtimes = {
    python: new Runtime("python"),
    javascript: new Runtime("javascript"),
  };
  private readonly wanted = signal<WorkshopLanguage>("python");
  /** How far the language that was last wanted has loaded, until it is ready. */
  readonly loading: ReadonlySignal<Progress | undefined> = computed(
    () => this.runtimes[this.wanted.value].progress.value,
  );
  private task: AbortController | undefined;
  /** For each language, the end of its latest round. */
  private readonly turns = new Map<WorkshopLanguage, Promise<unknown>>();

  prepare(language: WorkshopLanguage): void {
    this.wanted.value = language;
    this.runtimes[language].prepare();
  }

  /** One traced round. `author` is the bot's id: no two share a worker. */
  run(source: Source, order: RoundOrder, author: string): Run {
    const run = new Run(source, order);
    void this.begin(source, author, async (task) => {
      task.signal.addEventListener("abort", () =>
        run.end({ frames: [], printed: "", problem: STOPPED }),
      );
      const end = await this.playRound(task, { order, isTraced: true }, (output) => {
        if (output.type === "print") run.print(output.text);
        else run.add([{ ...output, printed: "" }]);
      });
      const { frames, problem } = end.ok
        ? end.value
        : { frames: [], problem: { ...STOPPED, message: end.error.message } };
      run.end({ frames, printed: "", problem });
    });
    return run;
  }

  /** Every round of an experiment, untraced. Each row is worked out here, from the bot's lines. */
  play(
    source: Source,
    experiment: Experiment,
    author: string,
    { name, onRow }: PlayOptions,
  ): Promise<Result<PlayedRound[]>> {
    return this.begin(source, author, async (task) => {
      const played: PlayedRound[] = [];
      const sparing = new Sparing();
      for (const slot of slotsOf(experiment)) {
        const order = { experiment, ...slot };
        const conversation = new Conversation(order);
        const exchanges: Exchange[] = [];
        const spared = sparing.problemFor(slot);
        const end = spared
          ? await skipRound(task, spared)
          : await this.playRound(task, { order, isTraced: false }, (output) => {
              const exchange = output.type === "line" && conversation.say(output.sent);
              if (exchange) exchanges.push(exchange);
            });
        if (!end.ok) return end;
        const problem = conversation.problemAfter(end.value.problem);
        const row = conversation.row(name, end.value.thinkingMs, problem);
        if (spared) row.note = `was not run, since in the rounds before it ${row.note}`;
        else sparing.note(slot, end.value.hasHung ? problem : undefined);
        played.push({ row, problem });
        onRow?.(row, problem, exchanges);
      }
      return ok(played);
    });
  }

  stop(): void {
    const { task } = this;
    this.task = undefined;
    task?.abort();
    this.isBusy.value = false;
  }

  private async begin<Value>(
    source: Source,
    author: string,
    work: (task: Task) => Promise<Value>,
  ): Promise<Value> {
    this.task?.abort();
    const controller = new AbortController();
    this.task = controller;
    this.isBusy.value = true;
    this.wanted.value = source.language;
    try {
      return await work({ ...source, author, signal: controller.signal });
    } finally {
      if (this.task === controller) this.stop();
    }
  }

  /** Refused as soon as the task is stopped, though its sandbox may take a moment more to be free. */
  private playRound(
    { language, code, author, signal }: Task,
    job: Omit<Job, "code">,
    hear: (output: Output) => void,
  ): Promise<Result<RoundEnd>> {
    const runtime = this.runtimes[language];
    return new Promise((resolve) => {
      const refuseAsStopped = (): void => resolve(STOPPED_EARLY);
      const takeTurn = async (): Promise<void> => {
        if (signal.aborted) return refuseAsStopped();
        const sandbox = await runtime.sandboxFor(author);
        if (!sandbox) return resolve(notLoaded(language));
        if (signal.aborted) return refuseAsStopped();
        let timer: number | undefined;
        const endSoon = (): void => {
          timer = setTimeout(() => sandbox.end(), STOPPING_MS);
        };
        signal.addEventListener("abort", endSoon);
        resolve(
          ok(await sandbox.play({ ...job, code }, (output) => signal.aborted || hear(output))),
        );
        signal.removeEventListener("abort", endSoon);
        signal.removeEventListener("abort", refuseAsStopped);
        clearTimeout(timer);
        void runtime.keepSpare();
      };
      signal.addEventListener("abort", refuseAsStopped);
      this.turns.set(language, Promise.resolve(this.turns.get(language)).then(takeTurn));
    });
  }
}

const STOPPED_EARLY = refuse("stopped", "It was stopped before it had played every round.");

async function skipRound({ signal }: Task, problem: Problem): Promise<Result<RoundEnd>> {
  // Its row still takes some work, and the page has its own to do.
  await new Promise((resolve) => setTimeout(resolve));
  return signal.aborted
    ? STOPPED_EARLY
    : ok({ frames: [], problem, thinkingMs: 0, hasHung: false });
}

/** The tab's one runner. */
export const runner = new Runner();
