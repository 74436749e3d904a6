// What a bot's run leaves behind. Stepping and scrubbing read this, and never run the code again.
import type { Row } from "../lab/experiment.ts";
import type { Language } from "../starters.ts";

export const WORKSHOP_LANGUAGES = ["python", "javascript"] as const satisfies Language[];
export type WorkshopLanguage = (typeof WORKSHOP_LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<WorkshopLanguage, string> = {
  python: "Python",
  javascript: "JavaScript",
};

export interface Source {
  language: WorkshopLanguage;
  code: string;
}

export const isSameSource = (one: Source, other: Source): boolean =>
  one.code === other.code && one.language === other.language;

export interface Variable {
  name: string;
  /** As the language would print it, cut short if it is long. */
  value: string;
}

/** A function of the student's that is under way, or with no name the program itself. */
export interface Frame {
  name: string;
  /** Counted from 1. */
  line: number;
  variables: Variable[];
}

/** Where the program was at one moment. */
export interface Moment {
  /** The student's own frames, the outermost first. None if the run was not traced. */
  frames: Frame[];
  /** Since the moment before. */
  printed: string;
}

/** A line that the bot sent, and what the referee made of it. */
export interface Exchange {
  sent: string;
  /** The lines that came back, notices too. */
  reply: string[];
  /** Why it failed, if it did. */
  why?: string;
  /** It was no command at all. */
  isStray?: true;
  /** The steps that the round had taken once it was answered, the rivals' too. */
  steps: number;
}

/** Why a program ended before its round did. */
export interface Problem {
  kind: "error" | "ended" | "loop" | "limit" | "stopped";
  /** What happened, in a sentence for a first-year student. */
  message: string;
  /** What to try. */
  advice?: string;
  /** The line of the student's code that is to blame, and the column where that is known. From 1. */
  line?: number;
  column?: number;
  /** The language's own words for an error, with the student's frames only. */
  traceback?: string;
  /** For a limit: it was one of time. */
  isTimeout?: true;
  /** For a loop: the exchanges in one lap, and in all its laps. They are the run's last. */
  loop?: { lap: number; lines: number };
}

/** A round of an experiment, as a program played it. */
export interface PlayedRound {
  row: Row;
  problem?: Problem;
}

/** The program's last moment. With no problem, it played its round to the end. */
export interface Ending extends Moment {
  problem?: Problem;
}
