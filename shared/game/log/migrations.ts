/** What is stored: the rows of a game's database, and replay files. */
export type StoredKind = "setup" | "change" | "snapshot" | "replay";

/** Rewrites JSON of one format as JSON of the next. A kind that it leaves out has not changed. */
export type Migration = Partial<Record<StoredKind, (json: string) => string>>;

/** A quote in a player's text is escaped in JSON, so no text can be mistaken for a key. */
function renameKeys(json: string): string {
  return json
    .replace(/([{,])"occupant":/g, '$1"player":')
    .replace(/([{,])"terms":/g, '$1"next":')
    .replace(',"holders":', ',"revision":1,"seats":')
    .replace('{"isArena":true', '{"variant":"arena"')
    .replace('{"isArena":false', '{"variant":"classic"');
}

/** Whoever holds a seat has been the same person since taking it, and wrote its lines of that name. */
function numberPeople(json: string): string {
  const state: {
    seats: { key: string | null; since: number; player: { name: string } }[];
    chat: { seat: number; name: string }[];
  } = JSON.parse(json);
  const seats = state.seats.map((held) => {
    const person = held.key ? held.since : undefined;
    return { ...held, person, grant: person };
  });
  const chat = state.chat.map((line) => {
    const held = seats[line.seat];
    return held?.player.name === line.name ? { ...line, person: held.person } : line;
  });
  return JSON.stringify({ ...state, seats, chat, leavers: [] });
}

/** The first leads from format 1 to format 2. Add to the end, and never edit a released one. */
const MIGRATIONS: readonly Migration[] = [
  { change: renameKeys, snapshot: renameKeys },
  { snapshot: numberPeople },
  // Format 4 adds attempts. An earlier Parlour must not open one, since it would ignore the seal.
  {},
];

/** The format of the rows that are written. */
export const FORMAT = MIGRATIONS.length + 1;

/** The last format in which replays changed, so that older copies of Parlour open all that they can. */
export const REPLAY_FORMAT = MIGRATIONS.findLastIndex(({ replay }) => replay) + 2;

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
