/** What is stored: the rows of a game's database, and replay files. */
export type StoredKind = "charter" | "change" | "snapshot" | "replay";

/** Rewrites JSON of one format as JSON of the next. A kind that it leaves out has not changed. */
export type Migration = Partial<Record<StoredKind, (json: string) => string>>;

/** The first leads from format 1 to format 2. Add to the end, and never edit a released one. */
const MIGRATIONS: readonly Migration[] = [];

/** The format that is written. */
export const FORMAT = MIGRATIONS.length + 1;

/** Brings stored JSON up to date as it is read. The log's rows are never rewritten. */
export function upgrade(
  kind: StoredKind,
  format: number,
  json: string,
  migrations: readonly Migration[] = MIGRATIONS,
): string {
  if (format > migrations.length + 1) {
    throw new Error(`A later version of Parlour stored this ${kind}, in format ${format}`);
  }
  return migrations.slice(format - 1).reduce((text, next) => next[kind]?.(text) ?? text, json);
}
