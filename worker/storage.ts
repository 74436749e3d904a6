import { type Charter, type Entry, FORMAT } from "../shared/game/log.ts";
import type { Shapes } from "../shared/game/rules.ts";
import { freshState, type GameState } from "../shared/game/state.ts";

/** Waking replays at most about this much log, whether that is many moves or one large map. */
const SNAPSHOT_AFTER_CHARACTERS = 8192;

const CHARTER_VERSION = 0;

export interface Stored {
  state: GameState<Shapes>;
  /** The entries of each change since `state`. */
  changes: Entry<Shapes>[][];
}

/** One game's database: a log with a row for each version, and one snapshot. */
export class GameStorage {
  private loggedSinceSnapshot = 0;

  constructor(private readonly storage: DurableObjectStorage) {}

  /** Creates nothing, so an id that names no game leaves nothing behind. */
  load(): Stored | undefined {
    if (this.column("SELECT name FROM sqlite_master WHERE name = 'log'").length === 0)
      return undefined;
    const [snapshot] = this.column("SELECT state FROM snapshot");
    const state: GameState<Shapes> = snapshot ? JSON.parse(snapshot) : freshState(this.charter());
    if (state.format !== FORMAT) throw new Error(`Cannot open a game of format ${state.format}`);
    const rows = this.column(
      "SELECT json FROM log WHERE version > ? ORDER BY version",
      state.version,
    );
    this.loggedSinceSnapshot = rows.reduce((total, row) => total + row.length, 0);
    return { state, changes: rows.map((row) => JSON.parse(row)) };
  }

  create(charter: Charter<Shapes>): void {
    this.storage.sql.exec(`
      CREATE TABLE log (version INTEGER PRIMARY KEY, json TEXT NOT NULL);
      CREATE TABLE snapshot (only INTEGER PRIMARY KEY, state TEXT NOT NULL);
    `);
    this.storage.sql.exec(
      "INSERT INTO log VALUES (?, ?)",
      CHARTER_VERSION,
      JSON.stringify(charter),
    );
  }

  /** Stores the entries that led to `state`. */
  append(entries: readonly Entry<Shapes>[], state: GameState<Shapes>): void {
    const row = JSON.stringify(entries);
    this.storage.sql.exec("INSERT INTO log VALUES (?, ?)", state.version, row);
    this.loggedSinceSnapshot += row.length;
    if (this.loggedSinceSnapshot < SNAPSHOT_AFTER_CHARACTERS) return;
    this.storage.sql.exec("INSERT OR REPLACE INTO snapshot VALUES (1, ?)", JSON.stringify(state));
    this.loggedSinceSnapshot = 0;
  }

  entries(from: number, to: number): Entry<Shapes>[] {
    return this.column(
      "SELECT json FROM log WHERE version BETWEEN ? AND ? ORDER BY version",
      from,
      to,
    ).flatMap((row): Entry<Shapes>[] => JSON.parse(row));
  }

  private charter(): Charter<Shapes> {
    return JSON.parse(
      this.column("SELECT json FROM log WHERE version = ?", CHARTER_VERSION).join(),
    );
  }

  private column(query: string, ...bindings: number[]): string[] {
    return Array.from(
      this.storage.sql.exec(query, ...bindings).raw<[string]>(),
      ([value]) => value,
    );
  }
}
