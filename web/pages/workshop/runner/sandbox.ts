import { WORKSHOP_LIMITS as LIMITS } from "#shared/workshop/limits.ts";
import type { Frame, Problem, WorkshopLanguage } from "#shared/workshop/record.ts";
import { type Job, type Output, parseReport, type RuntimeFiles } from "../sandbox/messages.ts";
import { CRASHED, ROUND_TOO_LONG, THOUGHT_TOO_LONG } from "../sandbox/problems.ts";
import { Tally } from "./tally.ts";

/** The watch counts its own ticks, so a page that was busy or asleep blames nobody for the gap. */
const TICKS_A_SECOND = 4;
const START_SECONDS = 300;
/** The page cannot tell a program's time from that of its referee and its rivals. */
const ROUND_SECONDS = 3 * LIMITS.roundSeconds;

const WORKERS: Record<WorkshopLanguage, () => Worker> = {
  python: () => new Worker(new URL("../sandbox/python.ts", import.meta.url), { type: "module" }),
  javascript: () =>
    new Worker(new URL("../sandbox/javascript.ts", import.meta.url), { type: "module" }),
};

const MISBEHAVED: Problem = { kind: "error", message: "It tampered with the workshop." };

/** Hears what a program does. It answers false to a line that no honest sandbox would have sent. */
export type Listener = (output: Output) => boolean;

export interface RoundEnd {
  frames: Frame[];
  problem?: Problem;
  thinkingMs: number;
  /** It cost its worker, or ran out of time. */
  hasHung: boolean;
}

interface Round {
  hear: Listener;
  end(end: RoundEnd): void;
  beganAt: number;
  ticks: number;
  quietTicks: number;
  tally: Tally;
}

/** Its script may be out of reach, or its runtime may fail. */
type Start = "ready" | "unreachable" | "failed";

/** The page's hold on one worker. It believes nothing that the worker says, and ends one that misbehaves. */
export class Sandbox {
  readonly started: Promise<Start>;
  isEnded = false;
  private readonly worker: Worker;
  private onStart: ((start: Start) => void) | undefined;
  private round: Round | undefined;
  private timer: number | undefined;

  constructor(language: WorkshopLanguage, files: RuntimeFiles) {
    this.started = new Promise((resolve) => {
      this.onStart = resolve;
    });
    this.worker = WORKERS[language]();
    this.worker.onmessage = ({ data }): void => this.hear(data);
    this.worker.onmessageerror = (): void => this.end(MISBEHAVED);
    this.worker.onerror = (error): void => {
      error.preventDefault();
      // A script that did not come gives an event with no message.
      if (error.message) {
        console.warn(error.message);
        this.onStart?.("failed");
      }
      this.end(CRASHED);
    };
    this.worker.postMessage(files);
    this.timer = setTimeout(() => this.end(), START_SECONDS * 1000);
  }

  /** Plays one round, once it has started and the last one has ended. */
  play(job: Job, hear: Listener): Promise<RoundEnd> {
    return new Promise((end) => {
      const round = {
        hear,
        end,
        beganAt: performance.now(),
        ticks: 0,
        quietTicks: 0,
        tally: new Tally(),
      };
      this.round = round;
      if (this.isEnded) return this.end();
      this.timer = setInterval(() => this.watch(round), 1000 / TICKS_A_SECOND);
      this.worker.postMessage(job);
    });
  }

  /** Ends the worker, and with this problem any round that it was playing. */
  end(problem: Problem = CRASHED): void {
    this.isEnded = true;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.onStart?.("unreachable");
    const thinkingMs = performance.now() - (this.round?.beganAt ?? 0);
    this.finish({ frames: [], problem, thinkingMs, hasHung: true });
  }

  private finish(end: RoundEnd): void {
    clearInterval(this.timer);
    this.round?.end(end);
    this.round = undefined;
  }

  private watch(round: Round): void {
    const isOverdue = (ticks: number, seconds: number): boolean =>
      ticks > (seconds + LIMITS.overdueSeconds) * TICKS_A_SECOND;
    if (isOverdue(++round.quietTicks, LIMITS.thinkingSeconds)) this.end(THOUGHT_TOO_LONG);
    else if (isOverdue(++round.ticks, ROUND_SECONDS)) this.end(ROUND_TOO_LONG);
  }

  private hear(data: unknown): void {
    const report = parseReport(data);
    const { round, onStart } = this;
    if (report?.type === "ready" && onStart) {
      clearTimeout(this.timer);
      this.onStart = undefined;
      onStart("ready");
    } else if (!report || report.type === "ready" || !round) this.end(MISBEHAVED);
    else if (report.type === "exit") {
      const { frames, problem, thinkingMs, isSpent } = report;
      this.finish({ frames, problem, thinkingMs, hasHung: isSpent || problem?.isTimeout === true });
      if (isSpent) this.end();
    } else {
      round.tally.add(report, String(data).length);
      if (report.type === "lines") round.quietTicks = 0;
      if (round.tally.isFlood || !round.hear(report)) this.end(MISBEHAVED);
    }
  }
}
