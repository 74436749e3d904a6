import { createHash } from "node:crypto";
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Row } from "../../shared/lab/experiment.ts";
import { InputError, messageOf } from "../exit.ts";

const FORMAT = 1;
const LOG_ENDING = ".stderr.txt";
const LONGEST_LOG = 4 * 1024 * 1024;

interface Heading {
  format: number;
  fingerprint: string;
  seed: string;
}

/** The folder beside a roster: each program's stderr, and while a run is unfinished, its rounds so far. */
export class Journal {
  readonly folder: string;
  readonly seed: string;
  readonly rows: Row[];
  private readonly path: string;

  /** Carries on from an earlier run of the very same `terms`, if one was interrupted. */
  constructor(roster: string, terms: object, seed: string) {
    this.folder = `${roster.replace(/\.\w+$/, "")}-lab`;
    this.path = join(this.folder, "unfinished.jsonl");
    const fingerprint = createHash("sha256").update(JSON.stringify(terms)).digest("hex");
    const [heading, rows] = this.read();
    const carriesOn = heading?.format === FORMAT && heading.fingerprint === fingerprint;
    this.seed = carriesOn ? heading.seed : seed;
    this.rows = carriesOn ? rows : [];
    try {
      mkdirSync(this.folder, { recursive: true });
      const stale = carriesOn
        ? []
        : readdirSync(this.folder).filter((file) => file.endsWith(LOG_ENDING));
      for (const file of stale) rmSync(join(this.folder, file));
      const fresh: Heading = { format: FORMAT, fingerprint, seed: this.seed };
      writeFileSync(
        this.path,
        [fresh, ...this.rows].map((line) => `${JSON.stringify(line)}\n`).join(""),
      );
    } catch (error) {
      throw new InputError(`The run cannot be kept in ${this.folder}. ${messageOf(error)}`);
    }
  }

  add(rows: Row[]): void {
    appendFileSync(this.path, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  }

  /** The number keeps apart names that differ only in what a file's name cannot hold. */
  log(number: number, name: string, text: string): void {
    const safe = name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40);
    const path = join(this.folder, `${number}-${safe}${LOG_ENDING}`);
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) < LONGEST_LOG)
      appendFileSync(path, text);
  }

  /** So that the next run measures the programs afresh. */
  finish(): void {
    rmSync(this.path, { force: true });
  }

  private read(): [Heading | undefined, Row[]] {
    try {
      // What follows the last line end was cut short by the interruption.
      const [heading = "", ...rows] = readFileSync(this.path, "utf8").split("\n").slice(0, -1);
      return [JSON.parse(heading), rows.map((row) => JSON.parse(row))];
    } catch {
      return [undefined, []];
    }
  }
}
