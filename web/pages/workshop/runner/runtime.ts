import { type Signal, signal } from "@preact/signals";
import { ok, type Result, refuse } from "#shared/game/result.ts";
import { LANGUAGE_NAMES, type WorkshopLanguage } from "#shared/workshop/record.ts";
import type { Job, RuntimeFiles } from "../sandbox/messages.ts";
import { download, type Progress, sizeOf } from "./download.ts";
import { type Listener, type RoundEnd, Sandbox } from "./sandbox.ts";

/** A stopped round has this long to end by itself, which saves starting another worker. */
const STOPPING_MS = 150;
/** A round that takes this long may cost its worker, so a spare is started meanwhile. */
const SUSPECT_MS = 1000;

const NOT_STARTED = {
  unreachable: "could not be downloaded. Check your connection and try again, or reload the page.",
  failed: "could not start. Close some tabs and try again, or use a newer browser.",
};

export const STOPPED = refuse("stopped", "It was stopped.");

/** Whose code is running, until `signal` says that it has been stopped. */
export interface Owner {
  author: string;
  signal: AbortSignal;
}

/** One language's sandboxes: the one that its latest author has used, and a fresh one for the next. */
export class Runtime {
  /** Set while somebody waits for a sandbox. */
  readonly progress: Signal<Progress | undefined> = signal();
  private files: RuntimeFiles | undefined;
  private loaded = 0;
  private cache: RequestCache = "default";
  private used: { author: string; sandbox: Sandbox } | undefined;
  private spare: Promise<Result<Sandbox>> | undefined;
  private isSpareReady = false;
  private hasFailed = false;
  private isClosed = false;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private readonly language: WorkshopLanguage) {}

  /** Starts loading, unless a sandbox is there already. After a failure only a round tries again. */
  prepare(): void {
    if (this.hasFailed) return;
    if (!this.used || this.used.sandbox.isEnded) void this.awaitSpare();
  }

  /** Starts a spare in the background, once the runtime has been downloaded. */
  keepSpare(): void {
    if (this.files && !this.hasFailed && !this.isClosed) this.spare ??= this.start();
  }

  close(): void {
    this.isClosed = true;
    this.used?.sandbox.end();
    void this.spare?.then((spare) => spare.ok && spare.value.end());
  }

  /** Plays one round. It is refused as soon as it is stopped, though its sandbox may be busy a moment more. */
  play(job: Job, owner: Owner, hear: Listener): Promise<Result<RoundEnd>> {
    const { signal } = owner;
    return new Promise((resolve, reject) => {
      const onStop = (): void => resolve(STOPPED);
      signal.addEventListener("abort", onStop);
      this.lastTurn = this.lastTurn
        .then(() => this.takeTurn(job, owner, hear))
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", onStop));
    });
  }

  private async takeTurn(job: Job, owner: Owner, hear: Listener): Promise<Result<RoundEnd>> {
    const { signal } = owner;
    const sandbox = await this.sandboxFor(owner);
    if (!sandbox.ok) return sandbox;
    if (signal.aborted) return STOPPED;
    const timers = [setTimeout(() => this.keepSpare(), SUSPECT_MS)];
    const endSoon = (): unknown => timers.push(setTimeout(() => sandbox.value.end(), STOPPING_MS));
    signal.addEventListener("abort", endSoon);
    const end = await sandbox.value.play(job, (output) => signal.aborted || hear(output));
    signal.removeEventListener("abort", endSoon);
    for (const timer of timers) clearTimeout(timer);
    return ok(end);
  }

  /** One that has run nobody else's code. */
  private async sandboxFor({ author, signal }: Owner): Promise<Result<Sandbox>> {
    if (signal.aborted) return STOPPED;
    const { used } = this;
    if (used?.author === author && !used.sandbox.isEnded) return ok(used.sandbox);
    used?.sandbox.end();
    const spare = await this.awaitSpare();
    if (signal.aborted) return STOPPED;
    if (!spare.ok) return spare;
    this.spare = undefined;
    this.used = { author, sandbox: spare.value };
    return spare;
  }

  private async awaitSpare(): Promise<Result<Sandbox>> {
    this.spare ??= this.start();
    if (!this.isSpareReady) this.showProgress();
    const spare = await this.spare;
    this.progress.value = undefined;
    return spare;
  }

  private showProgress(): void {
    const { language, loaded } = this;
    this.progress.value = { language, loaded, total: sizeOf(language) };
  }

  private async start(): Promise<Result<Sandbox>> {
    this.isSpareReady = false;
    this.files ??= await this.download();
    const sandbox = this.files && new Sandbox(this.language, this.files);
    const start = (await sandbox?.started) ?? "unreachable";
    this.hasFailed = start !== "ready";
    if (sandbox && start === "ready") {
      this.isSpareReady = true;
      return ok(sandbox);
    }
    this.spare = undefined;
    // What the browser has kept of the files may be what was wrong.
    if (!sandbox || start === "failed") [this.files, this.cache] = [undefined, "reload"];
    const why = NOT_STARTED[start === "failed" ? start : "unreachable"];
    return refuse("not_loaded", `${LANGUAGE_NAMES[this.language]} ${why}`);
  }

  private download(): Promise<RuntimeFiles | undefined> {
    this.loaded = 0;
    return download(this.language, this.cache, (count) => {
      this.loaded += count;
      if (this.progress.peek()) this.showProgress();
    }).catch(() => undefined);
  }
}
