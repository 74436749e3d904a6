import type { Entry, GameSetup } from "#shared/game/log/entries.ts";
import { FORMAT, type StoredKind, upgrade } from "#shared/game/log/migrations.ts";
import { freshState, type GameState } from "#shared/game/log/state.ts";
import { logError } from "../refusals.ts";

/**
 * A new snapshot is due after this many characters of log, or after this share of the last one's
 * length if that is more. So waking replays little, and a large state is seldom written.
 */
const SNAPSHOT_AFTER = { characters: 16_384, share: 0.25 };

const SETUP_VERSION = 0;

export interface Stored {
  state: GameState;
  /** The entries of each change since `state`. */
  changes: Entry[][];
}

/** One game's database: a log with a row for each version, and one snapshot. */
export class GameDatabase {
  /** When the latest row was written. */
  changedAt = 0;
  /** The database's size, give or take the log since the last snapshot. */
  bytes = 0;

  private readonly sql: SqlStorage;
  private snapshotLength = 0;
  private loggedSinceSnapshot = 0;

  constructor(storage: DurableObjectStorage) {
    this.sql = storage.sql;
  }

  /** Creates nothing, so an id that names no game leaves nothing behind. */
  load(): Stored | undefined {
    if (this.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'log'").next().done) {
      return undefined;
    }
    const [snapshot] = this.read("snapshot", "FROM snapshot");
    const state: GameState = snapshot ? JSON.parse(snapshot) : freshState(this.setup());
    const rows = [...this.read("change", "FROM log WHERE version > ?", state.version)];
    this.snapshotLength = snapshot?.length ?? 0;
    this.loggedSinceSnapshot = rows.reduce((total, row) => total + row.length, 0);
    this.changedAt = this.sql
      .exec<{ at: number }>("SELECT at FROM log ORDER BY version DESC LIMIT 1")
      .one().at;
    this.bytes = this.sql.databaseSize;
    return { state, changes: rows.map((row) => JSON.parse(row)) };
  }

  create(setup: GameSetup): void {
    this.sql.exec(`
      CREATE TABLE log (version INTEGER PRIMARY KEY, at INTEGER, format INTEGER, json TEXT);
      CREATE TABLE snapshot (only INTEGER PRIMARY KEY, format INTEGER, json TEXT);
    `);
    [this.snapshotLength, this.loggedSinceSnapshot, this.bytes] = [0, 0, 0];
    this.log(SETUP_VERSION, JSON.stringify(setup));
  }

  /** Stores the entries that led to `state`. */
  append(entries: readonly Entry[], state: GameState): void {
    const row = JSON.stringify(entries);
    this.log(state.version, row);
    this.loggedSinceSnapshot += row.length;
    const { characters, share } = SNAPSHOT_AFTER;
    if (this.loggedSinceSnapshot >= Math.max(characters, share * this.snapshotLength)) {
      this.snapshot(state);
    }
  }

  /** One row at a time, since a long round's log is too large to hold whole. */
  *entries(from: number, to: number): Generator<Entry> {
    for (const row of this.read("change", "FROM log WHERE version BETWEEN ? AND ?", from, to)) {
      yield* JSON.parse(row);
    }
  }

  private log(version: number, json: string): void {
    const now = Date.now();
    this.sql.exec("INSERT INTO log VALUES (?, ?, ?, ?)", version, now, FORMAT, json);
    this.changedAt = now;
  }

  private snapshot(state: GameState): void {
    const json = JSON.stringify(state);
    [this.snapshotLength, this.loggedSinceSnapshot] = [json.length, 0];
    try {
      this.sql.exec("INSERT OR REPLACE INTO snapshot VALUES (1, ?, ?)", FORMAT, json);
    } catch (crash) {
      // The change is in the log, so it stands. Waking will only have more to replay.
      logError("snapshot", crash);
    }
    this.bytes = this.sql.databaseSize;
  }

  private setup(): GameSetup {
    const [json = ""] = this.read("setup", "FROM log WHERE version = ?", SETUP_VERSION);
    return JSON.parse(json);
  }

  private *read(kind: StoredKind, rows: string, ...bindings: number[]): Generator<string> {
    const cursor = this.sql.exec(`SELECT format, json ${rows} ORDER BY rowid`, ...bindings);
    for (const [format, json] of cursor.raw<[number, string]>()) yield upgrade(kind, format, json);
  }
}
