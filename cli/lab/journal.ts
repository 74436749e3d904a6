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
import type { Row } from "#shared/lab/experiment.ts";
import { InputError, messageOf } from "../terminal/exit.ts";

const FORMAT = 2;
const UNFINISHED = "unfinished-";
const LOG_ENDING = ".stderr.txt";
const LONGEST_LOG = 4 * 1024 * 1024;

interface Heading {
  format: number;
  seed: string;
}

interface SavedRow {
  /** The fingerprint of how its player was run. */
  by: string;
  row: Row;
}

function fingerprint(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}

const asLines = (values: object[]): string =>
  values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** The folder beside a roster: each program's stderr, and while a run is unfinished, its rounds so far. */
export class Journal {
  readonly folder: string;
  readonly seed: string;
  /** Oldest first: a round that was tried again is here twice. */
  readonly rows: Row[];
  /** Whether the folder holds an interrupted run of other terms, which is left as it is. */
  readonly holdsAnother: boolean;
  private readonly path: string;
  private readonly players: Map<string, string>;

  /**
   * Carries on from an interrupted run of the same `terms`, with the rounds of each player that is
   * still run as it was. So a roster can be mended half way, at the cost of the mended rows alone.
   */
  constructor(roster: string, terms: object, seed: string, players: [name: string, how: object][]) {
    const file = `${UNFINISHED}${fingerprint(terms)}.jsonl`;
    this.folder = `${roster.replace(/\.\w+$/, "")}-lab`;
    this.path = join(this.folder, file);
    this.players = new Map(players.map(([name, how]) => [name, fingerprint(how)]));
    const [heading, entries] = this.read() ?? [{ format: FORMAT, seed }, []];
    this.seed = heading.seed;
    this.rows = entries.flatMap(({ by, row }) => (by === this.players.get(row.player) ? row : []));
    try {
      mkdirSync(this.folder, { recursive: true });
      const files = readdirSync(this.folder);
      const unfinished = files.filter((each) => each.startsWith(UNFINISHED));
      this.holdsAnother = unfinished.some((each) => each !== file);
      const stale = unfinished.length ? [] : files.filter((each) => each.endsWith(LOG_ENDING));
      for (const log of stale) rmSync(join(this.folder, log));
      writeFileSync(this.path, asLines([heading, ...entries]));
    } catch (error) {
      throw new InputError(`The run cannot be kept in ${this.folder}. ${messageOf(error)}`);
    }
  }

  get hasLogs(): boolean {
    return readdirSync(this.folder).some((file) => file.endsWith(LOG_ENDING));
  }

  add(rows: Row[]): void {
    const entries = rows.map((row) => ({ by: this.players.get(row.player), row }));
    appendFileSync(this.path, asLines(entries));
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

  private read(): [Heading, SavedRow[]] | undefined {
    try {
      // What follows the last line end was cut short by the interruption.
      const lines = readFileSync(this.path, "utf8").split("\n").slice(0, -1);
      // Format 1 called a scenario a ground.
      const [heading, ...entries] = lines.map((line) =>
        JSON.parse(line.replace(',"ground":', ',"scenario":')),
      );
      return heading.format <= FORMAT ? [{ ...heading, format: FORMAT }, entries] : undefined;
    } catch {
      return undefined;
    }
  }
}
