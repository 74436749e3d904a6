import type { Frame, Problem } from "#shared/workshop/record.ts";
import { NOT_A_HEAP, NOTHING_TO_READ, type Thrown } from "./advice.ts";
import type { Exit, Terminal } from "./interpreter.ts";
import { neverCalled, type Part } from "./uncalled.ts";

/** How much of a program one step of the debugger holds. */
export const TRACE_LIMITS = { frames: 12, variables: 50, valueLength: 1000 } as const;

/** Kept back until the end, so that a program that has filled its memory can still be described. */
export const SPARE_BYTES = 2 ** 20;

/** How a program ended, as its language reports it. */
export interface Outcome {
  frames: Frame[];
  /** It was stopped from outside, on `line`. A starved one read when no line was coming. */
  why?: "interrupted" | "starved" | "closed";
  line?: number | null;
  /** It was stopped inside one of the library's functions. */
  isInLibrary?: boolean;
  error?: Thrown;
  /** Of a program that ran to its end. */
  parts?: Part[];
}

/** A terminal in plain text, with few calls: each one into or out of a runtime is slow. */
export class Pipes {
  private problem: Problem | undefined;
  private hasHeard = false;

  constructor(private readonly terminal: Terminal) {}

  /** Gives what came back, or nothing if the line came too late. `frames` is JSON. */
  send(line: string, frames?: string): string | undefined {
    if (this.terminal.isClosed) return undefined;
    this.terminal.send(line, frames ? JSON.parse(frames) : []);
    return this.read();
  }

  /** All the lines that are waiting. */
  read(): string {
    let text = "";
    for (let line = this.terminal.read(); line !== undefined; line = this.terminal.read())
      text += `${line}\n`;
    this.hasHeard ||= text !== "";
    return text;
  }

  /** Gives `mustStop`. */
  print(text: string): boolean {
    this.terminal.print(text);
    return this.mustStop();
  }

  mustStop(): boolean {
    this.problem ??= this.terminal.interruption();
    return this.problem !== undefined;
  }

  isClosed(): boolean {
    return this.terminal.isClosed;
  }

  isTraced(): boolean {
    return this.terminal.isTraced;
  }

  exit(outcome: Outcome, explain: (error: Thrown) => Problem): Exit {
    const { frames, why, line, isInLibrary, error, parts = [] } = outcome;
    // Only a heap's functions listen before they speak, and a heap always speaks first.
    const starved = isInLibrary && !this.hasHeard ? NOT_A_HEAP : NOTHING_TO_READ;
    const problem = why === "starved" ? starved : this.problem;
    if (problem) return { frames, problem: { ...problem, line: line ?? error?.line ?? undefined } };
    if (!error) return { frames, problem: this.terminal.isClosed ? undefined : neverCalled(parts) };
    if (!this.terminal.isClosed) return { frames, problem: explain(error) };
    // As in a terminal, an error after the round is shown, but changes nothing.
    if (error.kind !== "EOFError") this.terminal.print(`${error.traceback}\n`);
    return { frames };
  }
}
