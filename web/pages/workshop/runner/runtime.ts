import { type Signal, signal } from "@preact/signals";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";
import type { RuntimeFiles } from "../sandbox/messages.ts";
import { download, type Progress, sizeOf } from "./download.ts";
import { Sandbox } from "./sandbox.ts";

/** One language's sandboxes: the one that its latest author has used, and a fresh one for the next. */
export class Runtime {
  /** Set while somebody waits for a sandbox. */
  readonly progress: Signal<Progress | undefined> = signal();
  private files: RuntimeFiles | undefined;
  /** What the browser kept may be what was wrong. */
  private cache: RequestCache = "default";
  private loaded = 0;
  private used: { author: string; sandbox: Sandbox } | undefined;
  private spare: Promise<Sandbox | undefined> | undefined;
  private isSpareReady = false;

  constructor(private readonly language: WorkshopLanguage) {}

  /** Starts loading, unless a sandbox is there already. */
  prepare(): void {
    if (!this.used || this.used.sandbox.isEnded) void this.awaitSpare();
  }

  /** A sandbox that has run nobody else's code, or none if the runtime cannot be loaded. */
  async sandboxFor(author: string): Promise<Sandbox | undefined> {
    if (this.used?.author === author && !this.used.sandbox.isEnded) return this.used.sandbox;
    this.used?.sandbox.end();
    const sandbox = await this.awaitSpare();
    this.spare = undefined;
    this.used = sandbox && { author, sandbox };
    return sandbox;
  }

  /** Starts a spare in the background. */
  keepSpare(): Promise<Sandbox | undefined> {
    this.spare ??= this.start().then((sandbox) => {
      this.isSpareReady = sandbox !== undefined;
      if (!sandbox) this.spare = undefined;
      return sandbox;
    });
    return this.spare;
  }

  private async awaitSpare(): Promise<Sandbox | undefined> {
    const spare = this.keepSpare();
    if (!this.isSpareReady) this.showProgress();
    const sandbox = await spare;
    this.progress.value = undefined;
    return sandbox;
  }

  private showProgress(): void {
    const { language, loaded } = this;
    this.progress.value = { language, loaded, total: sizeOf(language) };
  }

  private async start(): Promise<Sandbox | undefined> {
    this.isSpareReady = false;
    this.files ??= await download(this.language, this.cache, (count) => {
      this.loaded += count;
      if (this.progress.peek()) this.showProgress();
    }).catch(() => undefined);
    const sandbox = this.files && new Sandbox(this.language, this.files);
    if (await sandbox?.started) return sandbox;
    [this.files, this.loaded, this.cache] = [undefined, 0, "reload"];
    return undefined;
  }
}
