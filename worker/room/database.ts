import { type Refused, refuse } from "#shared/game/result.ts";
import { ROOM_SERVER_LIMITS } from "#shared/room/limits.ts";
import {
  type FileName,
  type Files,
  type Order,
  type RecordName,
  ROOM_FORMAT,
  type RoomState,
  type RoomStorage,
} from "#shared/room/state/records.ts";

/** The orders in one row. A row for each would cost more than the attempt that it is about. */
const ORDERS_A_BATCH = 100;

const ROOM_TOO_LARGE = refuse(
  "room_too_large",
  `A room holds at most ${ROOM_SERVER_LIMITS.bytes / 1024 / 1024} MiB, and this one is full. Its owner can make a new room.`,
);

export type Row = { format: number; json: string };

export interface Batch {
  id: number;
  /** When it was posted. */
  at: number;
  orders: Order[];
}

export function readRow<Value>({ format, json }: Row): Value {
  if (format > ROOM_FORMAT) {
    throw new Error(`A later version of Parlour stored this room, in format ${format}`);
  }
  return JSON.parse(json);
}

/** One room's database. No table has an index, since Cloudflare counts its rows too. */
export class RoomDatabase implements RoomStorage {
  constructor(
    private readonly sql: SqlStorage,
    private readonly onPost: () => void,
  ) {}

  /** Reads no file, and creates nothing, so an id that names no room leaves nothing behind. */
  load(): RoomState | undefined {
    if (!this.has("records")) return undefined;
    const rows = this.sql
      .exec<Row & { name: RecordName; version: number; at: number }>("SELECT * FROM records")
      .toArray();
    const read = <Value>(kind: string): Value[] =>
      rows.filter(({ name }) => name.startsWith(kind)).map(readRow<Value>);
    const [head] = read<RoomState["head"]>("head");
    if (!head) return undefined;
    const latest = rows.reduce((most, row) => (row.version > most.version ? row : most));
    return {
      version: latest.version,
      changedAt: latest.at,
      head,
      members: read<RoomState["members"][number]>("member/").sort((a, b) => a.id - b.id),
      challenges: read<RoomState["challenges"][number]>("challenge/").sort(
        (a, b) => a.number - b.number,
      ),
    };
  }

  create(): void {
    // A room of friends may be made again while the orders of its last life are still going out.
    this.sql.exec(`
      CREATE TABLE records (name TEXT PRIMARY KEY, version INTEGER, at INTEGER, format INTEGER, json TEXT) WITHOUT ROWID;
      CREATE TABLE files (name TEXT PRIMARY KEY, format INTEGER, json TEXT) WITHOUT ROWID;
      CREATE TABLE IF NOT EXISTS orders (id INTEGER PRIMARY KEY, at INTEGER, format INTEGER, json TEXT);
    `);
  }

  /** Leaves only the orders. */
  destroy(): void {
    this.sql.exec("DROP TABLE records; DROP TABLE files");
  }

  save(name: RecordName, record: object, stamp: Pick<RoomState, "version" | "changedAt">): void {
    const row = [name, stamp.version, stamp.changedAt, ROOM_FORMAT, JSON.stringify(record)];
    this.sql.exec("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?)", ...row);
  }

  drop(name: RecordName): void {
    this.sql.exec("DELETE FROM records WHERE name = ?", name);
  }

  readFile<Kind extends keyof Files>(name: FileName<Kind>): Files[Kind] | undefined {
    const [row] = this.sql.exec<Row>("SELECT * FROM files WHERE name = ?", name.join("/"));
    return row && readRow<Files[Kind]>(row);
  }

  saveFile<Kind extends keyof Files>(name: FileName<Kind>, file: Files[Kind]): void {
    const row = [name.join("/"), ROOM_FORMAT, JSON.stringify(file)];
    this.sql.exec("INSERT OR REPLACE INTO files VALUES (?, ?, ?)", ...row);
  }

  dropFile(name: FileName<keyof Files>): void {
    this.sql.exec("DELETE FROM files WHERE name = ?", name.join("/"));
  }

  checkSpace(): Refused | undefined {
    return this.sql.databaseSize < ROOM_SERVER_LIMITS.bytes ? undefined : ROOM_TOO_LARGE;
  }

  post(orders: Order[]): void {
    for (let from = 0; from < orders.length; from += ORDERS_A_BATCH) {
      const json = JSON.stringify(orders.slice(from, from + ORDERS_A_BATCH));
      this.sql.exec(
        "INSERT INTO orders (at, format, json) VALUES (?, ?, ?)",
        Date.now(),
        ROOM_FORMAT,
        json,
      );
      this.onPost();
    }
  }

  /** The oldest batch that is later than the one named. */
  nextBatch(after = 0): Batch | undefined {
    if (!this.has("orders")) return undefined;
    const [row] = this.sql.exec<Row & Omit<Batch, "orders">>(
      "SELECT * FROM orders WHERE id > ? ORDER BY id LIMIT 1",
      after,
    );
    return row && { id: row.id, at: row.at, orders: readRow(row) };
  }

  /** Keeps only the orders that are given. */
  trimBatch({ id, orders }: Batch): void {
    if (orders.length === 0) this.sql.exec("DELETE FROM orders WHERE id = ?", id);
    else this.sql.exec("UPDATE orders SET json = ? WHERE id = ?", JSON.stringify(orders), id);
  }

  private has(table: string): boolean {
    return !this.sql.exec("SELECT 1 FROM sqlite_master WHERE name = ?", table).next().done;
  }
}
