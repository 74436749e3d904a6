import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { ok, type Result } from "#shared/game/result.ts";
import { type Experiment, type Row, slotsOf } from "#shared/lab/experiment.ts";
import { Conversation } from "#shared/workshop/conversation.ts";
import type { RoundOrder } from "#shared/workshop/order.ts";
import type {
  Exchange,
  PlayedRound,
  Problem,
  Source,
  WorkshopLanguage,
} from "#shared/workshop/record.ts";
import type { Progress } from "./download.ts";
import { Run } from "./run.ts";
import { type Owner, Runtime, STOPPED } from "./runtime.ts";
import { Breakages, type Sparing } from "./sparing.ts";

interface PlayOptions {
  /** The player's name in each row. */
  name: string;
  onRow?(row: Row, problem: Problem | undefined, exchanges: Exchange[]): void;
}

/** Runs students' code, one task at a time: a new one stops the last. */
export class Runner {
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

  prepare(language: WorkshopLanguage): void {
    this.wanted.value = language;
    this.runtimes[language].prepare();
  }

  /** One traced round. `author` is the bot's id: no two share a worker. */
  run(source: Source, order: RoundOrder, author: string): Run {
    const run = new Run(source, order);
    const job = { code: source.code, order, isTraced: true };
    void this.begin(source, author, async (runtime, owner) => {
      const end = await runtime.play(job, owner, (output) => {
        if (output.type === "print") run.print(output.text);
        else if (run.conversation.isOver) return false;
        else run.add(output.lines.map((line) => ({ ...line, printed: "" })));
        return true;
      });
      if (end.ok) return run.end({ ...end.value, printed: "" });
      const kind = end === STOPPED ? "stopped" : "error";
      run.end({ frames: [], printed: "", problem: { kind, message: end.error.message } });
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
    return this.begin(source, author, async (runtime, owner) => {
      const breakages = new Breakages();

      async function playRound(
        conversation: Conversation,
        exchanges: Exchange[],
      ): Promise<Result<PlayedRound>> {
        const job = { code: source.code, order: conversation.order, isTraced: false };
        const end = await runtime.play(job, owner, (output) => {
          if (output.type === "print" || conversation.isOver) return false;
          exchanges.push(...output.lines.flatMap(({ sent }) => conversation.say(sent) ?? []));
          return true;
        });
        if (!end.ok) return end;
        const problem = conversation.problemAfter(end.value.problem);
        const played = { row: conversation.row(name, end.value.thinkingMs, problem), problem };
        breakages.note(played, end.value.hasHung);
        return ok(played);
      }

      const rounds: PlayedRound[] = [];
      // Each map is tried before any is played again, so a bot's first rounds speak for them all.
      for (const slot of slotsOf(experiment).sort((a, b) => a.run - b.run)) {
        const conversation = new Conversation({ experiment, ...slot });
        const exchanges: Exchange[] = [];
        const sparing = breakages.sparing(slot);
        const played = await (sparing
          ? spareRound(conversation, name, sparing, owner)
          : playRound(conversation, exchanges));
        if (!played.ok) return played;
        rounds.push(played.value);
        onRow?.(played.value.row, played.value.problem, exchanges);
      }
      return ok(rounds.sort((a, b) => a.row.scenario - b.row.scenario));
    });
  }

  stop(): void {
    this.task?.abort();
    this.task = undefined;
    this.isBusy.value = false;
  }

  /** Ends its workers, to give their memory back. */
  close(): void {
    this.stop();
    for (const runtime of Object.values(this.runtimes)) runtime.close();
  }

  private async begin<Value>(
    { language }: Source,
    author: string,
    work: (runtime: Runtime, owner: Owner) => Promise<Value>,
  ): Promise<Value> {
    const task = new AbortController();
    const runtime = this.runtimes[language];
    this.task?.abort();
    this.task = task;
    this.isBusy.value = true;
    this.wanted.value = language;
    try {
      return await work(runtime, { author, signal: task.signal });
    } finally {
      if (this.task === task) this.stop();
      // Starting one takes a core for seconds, which a task should have for itself.
      if (!this.task) runtime.keepSpare();
    }
  }
}

async function spareRound(
  conversation: Conversation,
  name: string,
  { problem, reason }: Sparing,
  { signal }: Owner,
): Promise<Result<PlayedRound>> {
  // The page has work of its own between rows. A timer would be slowed in a hidden tab.
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  if (signal.aborted) return STOPPED;
  const note = `was not run, since it ${reason}`;
  return ok({ row: { ...conversation.row(name, 0, problem), note }, problem });
}

/** The workshop's one runner. */
export const runner = new Runner();
