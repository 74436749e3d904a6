import { createHash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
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

/** What a round was played by. */
interface Source {
  /** The fingerprint of how its player was run. */
  by: string;
  /** That of a program's code. The first journals have none. */
  code?: string;
}

type SavedRow = Source & { row: Row };

interface JournalOptions {
  folder: string;
  /** All that two runs must share for one to carry on from the other. */
  terms: object;
  seed: string;
  players: { name: string; how: object; code?: string }[];
  /** Throws away the rounds of an interrupted run. */
  isFresh: boolean;
}

export function fingerprint(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}

const asLines = (values: object[]): string =>
  values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** Its cause may have been mended anywhere, as by installing Java, and it is quick to play again. */
function crashedAtStart({ result, tries, brokeLimit }: Row): boolean {
  return result === "crashed" && tries === 0 && !brokeLimit;
}

/** A class's folder: each program's stderr, and while a run is unfinished, its rounds so far. */
export class Journal {
  readonly folder: string;
  readonly seed: string;
  /** Oldest first: a round that was tried again is here twice. */
  readonly rows: Row[];
  /** The players that have changed since the interruption, whose rounds are played again. */
  readonly changed: string[];
  /** Whether the folder holds an interrupted run of other terms, which is left as it is. */
  readonly holdsAnother: boolean;
  private readonly path: string;
  private readonly sources: Map<string, Source>;

  /**
   * Carries on from an interrupted run of the same `terms`, with the rounds of each player that is
   * still as it was. So a roster or a program can be mended half way, at the cost of its own rounds alone.
   */
  constructor({ folder, terms, seed, players, isFresh }: JournalOptions) {
    const file = `${UNFINISHED}${fingerprint(terms)}.jsonl`;
    this.folder = folder;
    this.path = join(this.folder, file);
    this.sources = new Map(
      players.map(({ name, how, code }) => [name, { by: fingerprint(how), code }]),
    );
    this.holdsAnother = this.keeping(() => {
      mkdirSync(this.folder, { recursive: true });
      if (isFresh) this.finish();
      const files = readdirSync(this.folder);
      const unfinished = files.filter((each) => each.startsWith(UNFINISHED));
      const stale = unfinished.length ? [] : files.filter((each) => each.endsWith(LOG_ENDING));
      for (const log of stale) rmSync(join(this.folder, log));
      return unfinished.some((each) => each !== file);
    });
    const [heading, entries] = this.keeping(() => this.open({ format: FORMAT, seed }));
    this.seed = heading.seed;
    this.rows = entries
      .filter((each) => this.isCurrent(each) && !crashedAtStart(each.row))
      .map(({ row }) => row);
    const latest = new Map(entries.map((each) => [each.row.player, each]));
    this.changed = [...latest].flatMap(([name, each]) =>
      this.sources.has(name) && !this.isCurrent(each) ? name : [],
    );
  }

  get hasLogs(): boolean {
    return readdirSync(this.folder).some((file) => file.endsWith(LOG_ENDING));
  }

  add(rows: Row[]): void {
    const entries = rows.map((row) => ({ ...this.sources.get(row.player), row }));
    this.keeping(() => appendFileSync(this.path, asLines(entries)));
  }

  /** The number keeps apart names that differ only in what a file's name cannot hold. */
  log(number: number, name: string, text: string): void {
    const safe = name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40);
    const path = join(this.folder, `${number}-${safe}${LOG_ENDING}`);
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) < LONGEST_LOG)
      this.keeping(() => appendFileSync(path, text));
  }

  /** So that the next run measures the programs afresh. */
  finish(): void {
    rmSync(this.path, { force: true });
  }

  private isCurrent({ by, code, row }: SavedRow): boolean {
    const source = this.sources.get(row.player);
    return by === source?.by && (code === undefined || code === source.code);
  }

  private keeping<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      throw new InputError(
        `The run cannot be kept in ${this.folder}. ${messageOf(error)}\nOnce that is mended, the same command carries on.`,
      );
    }
  }

  /** Whole lines are never written again, so a full disk cannot take those that are there. */
  private open(fresh: Heading): [Heading, SavedRow[]] {
    const bytes = existsSync(this.path) ? readFileSync(this.path) : Buffer.alloc(0);
    // What follows the last line end was cut short by the interruption.
    const whole = bytes.subarray(0, bytes.lastIndexOf("\n") + 1);
    if (whole.length === 0) {
      writeFileSync(this.path, asLines([fresh]));
      return [fresh, []];
    }
    const [first = "", ...rest] = whole.toString().trimEnd().split("\n");
    const heading = parseLine<Heading>(first);
    if (typeof heading?.seed !== "string" || !(heading.format <= FORMAT)) {
      throw new Error("Its journal is damaged, or is from a later version; --fresh starts again.");
    }
    truncateSync(this.path, whole.length);
    return [
      heading,
      rest.flatMap((line) => parseLine<SavedRow>(line) ?? []).filter(({ row }) => row),
    ];
  }
}

/** A damaged line costs only its own round. */
function parseLine<Value>(line: string): Value | undefined {
  try {
    // Format 1 called a scenario a ground.
    return JSON.parse(line.replace(',"ground":', ',"scenario":'));
  } catch {
    return undefined;
  }
}
