import type { Frame, Problem } from "#shared/workshop/record.ts";

/** All that a student's program can reach. Each call returns at once. */
export interface Terminal {
  /** A line of its stdout. `frames` are the student's own, and there are none unless it is traced. */
  send(line: string, frames: Frame[]): void;
  /** The next line of its stdin, if one is waiting. */
  read(): string | undefined;
  /** Its stderr, and so its prints once it has imported the library. */
  print(text: string): void;
  /**
   * The round is over, or a limit was passed, so stdin is at its end and the program should be too.
   * Until then, a read with nothing waiting is the program's error.
   */
  readonly isClosed: boolean;
  /** Whether the next line needs its frames. */
  readonly isTraced: boolean;
  /** Seeds the program's own chance, so that a round can be played again. See `seedOfRound`. */
  readonly seed: string;
  /**
   * Asked every few microseconds while the program works. A problem, such as a deadline that has
   * passed, ends the program past any `catch`, and the Exit has it with the line filled in.
   */
  interruption(): Problem | undefined;
}

/** Where the program was when it ended, and the error that ended it, if one did. */
export interface Exit {
  frames: Frame[];
  problem?: Problem;
}

/** One language, ready to run programs. */
export interface Interpreter {
  /** Plays one round from a fresh start, with the library that `parlour init` writes beside it. */
  run(code: string, terminal: Terminal): Exit;
}
