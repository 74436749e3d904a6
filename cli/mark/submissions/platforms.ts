// Splits a learning platform's download into what each student handed in.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "#shared/limits.ts";
import { oneLine } from "#shared/text.ts";
import { InputError, messageOf } from "../../terminal/exit.ts";
import { isFolder, readUpTo } from "../../terminal/files.ts";
import { type Entry, fileEntry, isClutter, listArchive, listFolder } from "./archives.ts";

/** What one student handed in, and what its name says of whose it is. */
export interface Submission {
  /** Its name in the download. */
  label: string;
  name?: string;
  ids: string[];
  list(): Entry[];
}

/** A file or a folder at the top of the download. */
interface Item {
  label: string;
  /** Its files. If it is one file, it is called `as`. */
  list(as: string): Entry[];
}

const NAMINGS = [
  // Moodle: Ada Lovelace_1234567_assignsubmission_file_/work.zip, or with no folder for each student.
  /^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$/,
  // Blackboard: Coursework 1_al123_attempt_2022-12-01-10-00-00_work.zip, beside a receipt.
  /^.+?_(?<id>[^_]+)_attempt_(?<attempt>[\d-]{19})_?(?<file>.*)$/,
  // Canvas: lovelaceada_123_456_work.zip, with LATE after the name if it was.
  /^(?<name>[^_\d]+)_(?:late_)?(?<id>\d+)_\d+_(?<file>.+)$/i,
];
const ENDING = /(\.tar)?\.[a-z\d]{1,4}$/i;

export async function readDownload(path: string): Promise<Submission[]> {
  try {
    return groupByStudent(isFolder(path) ? itemsInFolder(path) : await itemsInArchive(path));
  } catch (error) {
    throw new InputError(`${oneLine(path)}: ${messageOf(error)}`);
  }
}

/** The files of a folder, or the one file. */
export function listPath(path: string, as: string): Entry[] {
  return isFolder(path) ? listFolder(path) : [fileEntry(path, as)];
}

function itemsInFolder(folder: string): Item[] {
  return readdirSync(folder)
    .filter((label) => !isClutter(label))
    .map((label) => ({ label, list: (as) => listPath(join(folder, label), as) }));
}

async function itemsInArchive(path: string): Promise<Item[]> {
  const bytes = await readUpTo(path, LIMITS.classBytes);
  if (!bytes.ok) throw new Error(bytes.error.message);
  if (bytes.value.length > LIMITS.classBytes)
    throw new Error(
      `it is over ${LIMITS.classBytes / 2 ** 30} GiB; unpack it, and give the folder`,
    );
  const entries = listArchive(bytes.value).filter((entry) => !isClutter(entry.path));
  return itemsAmong(entries.map((entry) => ({ ...entry, path: entry.path.replace(/^\.\//, "") })));
}

function itemsAmong(entries: Entry[]): Item[] {
  const labels = [...new Set(entries.map(({ path }) => path.replace(/\/.*/s, "")))];
  const within = (label: string, as: string): Entry[] =>
    entries.flatMap((entry) =>
      `${entry.path}/`.startsWith(`${label}/`)
        ? { ...entry, path: entry.path.slice(label.length + 1) || as }
        : [],
    );
  const [only = ""] = labels;
  // A teacher who zips the folder of them all adds a folder round them.
  const isWrapper = labels.length === 1 && entries.length > 1 && !namingOf(only);
  return isWrapper
    ? itemsAmong(within(only, "").filter(({ path }) => path))
    : labels.map((label) => ({ label, list: (as) => within(label, as) }));
}

function namingOf(label: string): Partial<Record<string, string>> | undefined {
  return NAMINGS.map((naming) => naming.exec(label)?.groups).find(Boolean);
}

function groupByStudent(items: Item[]): Submission[] {
  const named = items
    .toSorted((a, b) => (a.label < b.label ? -1 : 1))
    .map((item) => ({ item, naming: namingOf(item.label) }));
  return named.flatMap(({ item, naming }): Submission | [] => {
    const { label } = item;
    if (!naming) {
      // Nothing says which part of ab123-cw1.zip is an id, or whether a folder's name has an ending.
      const name = label.replace(ENDING, "");
      const parts = name.split(/[^\p{L}\d]+/u).filter((part) => /\d/.test(part) && part.length > 3);
      return { label, name, ids: [label, name, ...parts], list: () => item.list(label) };
    }
    const { name, id = "", attempt } = naming;
    const own = named.filter((each) => each.naming?.id === id && each.naming.name === name);
    // Of several attempts, the last counts. Its receipt is no part of the work.
    if (own.at(-1)?.item !== item) return [];
    const latest = own.filter(
      (each) => each.naming?.attempt === attempt && each.naming?.file !== ".txt",
    );
    const list = (): Entry[] =>
      latest.flatMap((each) => each.item.list(each.naming?.file || each.item.label));
    return { label, name, ids: [id], list };
  });
}
