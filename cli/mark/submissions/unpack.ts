import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { decodeText } from "#shared/decode.ts";
import { LIMITS } from "#shared/limits.ts";
import { quote } from "#shared/text.ts";
import { type Entry, isClutter, listArchive, RefusedWork, tooLarge, tooMany } from "./archives.ts";

/** One file of a student's work. */
export interface WorkFile {
  path: string;
  bytes: Uint8Array;
  isProgram: boolean;
}

const SOURCE = /\.(java|py|[cm]?[jt]s|kt|scala|c|cc|cpp|h|hpp|cs|go|rs|hs|rb|sh)$/i;
const ARCHIVE = /\.(zip|tar|tgz|gz|rar|7z)$/i;
const DOCUMENT = /\.(pdf|docx?|odt|rtf|md|pages)$|^readme/i;
/** A zip in a zip in the platform's zip. */
const DEEPEST_ARCHIVE = 3;

export const isSource = (path: string): boolean => SOURCE.test(path);

/**
 * The files as the student had them, without the folders and archives that they were wrapped in.
 * A folder that one of the `commands` speaks of stays.
 */
export function unpack(entries: Entry[], commands = ""): WorkFile[] {
  const room = { bytes: LIMITS.submissionBytes, files: LIMITS.submissionFiles };
  const files = open(entries, room, 0);
  if (files.length === 0) throw new RefusedWork("There is no file in it.");
  // Old classes would hide source that no longer compiles.
  const hasJava = files.some(({ path }) => path.endsWith(".java"));
  const current = files.filter(({ path }) => !(hasJava && path.endsWith(".class")));
  const paths = ` ${commands.replaceAll("\\", "/").replace(/["']|(?<=^|\s)\.\//g, "")}`;
  const stays = (folder: string): boolean => folder === "src/" || paths.includes(` ${folder}`);
  return unwrapped(current, stays).sort((a, b) => (a.path < b.path ? -1 : 1));
}

function open(entries: Entry[], room: { bytes: number; files: number }, depth: number): WorkFile[] {
  const kept = entries.filter(({ path }) => !isClutter(checked(path)));
  const link = kept.find(({ isLink }) => isLink);
  if (link) throw new RefusedWork(`${quote(link.path)} is a link, and not a file.`);
  room.files -= kept.length;
  room.bytes -= kept.reduce((sum, { size }) => sum + size, 0);
  if (room.files < 0) throw tooMany();
  if (room.bytes < 0) throw tooLarge();
  // An archive beside the source is an old copy of it.
  const isPacked = depth < DEEPEST_ARCHIVE && !kept.some(({ path }) => isSource(path));
  return kept.flatMap((entry) => {
    const path = posix.normalize(entry.path);
    if (!(isPacked && ARCHIVE.test(path)))
      return { path, bytes: entry.read(), isProgram: (entry.mode & 0o100) !== 0 };
    const inner = open(listArchive(entry.read()), room, depth + 1);
    return inner.map((file) => ({ ...file, path: `${path}/${file.path}` }));
  });
}

function checked(path: string): string {
  if (/^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)|\0/i.test(path))
    throw new RefusedWork(`It holds a path out of its folder: ${quote(path)}.`);
  return path;
}

/** A folder with nothing but a report beside it only wraps the work. */
function unwrapped(files: WorkFile[], stays: (folder: string) => boolean): WorkFile[] {
  const work = files.filter(({ path }) => path.includes("/") || !DOCUMENT.test(path));
  const wrapper = /^[^/]+\//.exec(work[0]?.path ?? "")?.[0];
  if (!wrapper || stays(wrapper) || !work.every(({ path }) => path.startsWith(wrapper)))
    return files;
  return unwrapped(
    work.map((file) => ({ ...file, path: file.path.slice(wrapper.length) })),
    stays,
  );
}

/** Writes the copy that is built and run. */
export function writeCopy(files: WorkFile[], folder: string): void {
  for (const { path, bytes, isProgram } of files) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    // javac is told one encoding for all, and takes a byte-order mark for an error.
    const contents = path.endsWith(".java") ? decodeText(bytes) : bytes;
    writeFileSync(file, contents, { mode: isProgram ? 0o755 : 0o644 });
  }
}

const hashOf = (contents: Uint8Array | string): string =>
  createHash("sha256").update(contents).digest("hex");

/** Changes when any file does, but not when the same files are zipped again. */
export function hashOfWork(files: WorkFile[]): string {
  return hashOf(files.map(({ path, bytes }) => `${hashOf(bytes)} ${path}`).join("\n"));
}

/** The same for the same source, whatever its files are called and however it is spaced. */
export function hashOfSource(files: WorkFile[]): string | undefined {
  const hashes = files
    .filter(({ path }) => isSource(path))
    .map(({ bytes }) => hashOf(decodeText(bytes).replace(/\s+/g, "")));
  return hashes.length ? hashOf(hashes.sort().join()) : undefined;
}
