// Reads a folder, a zip or a .tar.gz into memory. Nothing is written until all of it has been accepted.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { crc32, gunzipSync } from "node:zlib";
import { type UnzipFileInfo, unzipSync } from "fflate";
import { Parser } from "tar/parse";
import { decodeText } from "#shared/decode.ts";
import { LIMITS } from "#shared/limits.ts";
import { grouped, quote } from "#shared/text.ts";
import { messageOf } from "../../terminal/exit.ts";

/** A file that is not read until it is wanted, so its size can be refused first. */
export interface Entry {
  /** With / between its folders. */
  path: string;
  size: number;
  mode: number;
  isLink: boolean;
  read(): Uint8Array;
}

/** Work that is not unpacked. The message is a sentence for the teacher and the student. */
export class RefusedWork extends Error {}

/** What systems, editors and tools leave among a person's files. */
const CLUTTER =
  /(^|\/)(__MACOSX|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini|\.git|\.idea|\.vscode|\.?venv|__pycache__|node_modules)(\/|$)/;
const MIB = 1024 * 1024;
const UNIX_KIND = 0o170000;
const UNIX_LINK = 0o120000;

export const tooLarge = (): RefusedWork =>
  new RefusedWork(`It unpacks to more than ${LIMITS.submissionBytes / MIB} MiB.`);
export const tooMany = (): RefusedWork =>
  new RefusedWork(`It holds more than ${grouped(LIMITS.submissionFiles)} files.`);
const broken = (why: string): RefusedWork =>
  new RefusedWork(`The archive is broken or cut short (${why}).`);

export const isClutter = (path: string): boolean => CLUTTER.test(path);

export function fileEntry(file: string, path: string, isLink = false): Entry {
  const { size, mode } = isLink ? { size: 0, mode: 0 } : statSync(file);
  return { path, size, mode, isLink, read: () => readFileSync(file) };
}

export function listFolder(folder: string): Entry[] {
  const entries: Entry[] = [];
  const places = [""];
  for (const place of places) {
    for (const each of readdirSync(join(folder, place), { withFileTypes: true })) {
      const path = place + each.name;
      if (isClutter(path)) continue;
      if (each.isDirectory()) places.push(`${path}/`);
      else entries.push(fileEntry(join(folder, path), path, !each.isFile()));
      if (entries.length > LIMITS.submissionFiles) throw tooMany();
    }
  }
  return entries;
}

/** It goes by the bytes, since students rename one kind of archive to another. */
export function listArchive(bytes: Uint8Array): Entry[] {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const has = (mark: string, at = 0): boolean =>
    buffer.toString("latin1", at, at + mark.length) === mark;
  try {
    if (has("PK")) return listZip(buffer);
    if (has("\x1f\x8b"))
      return listTar(gunzipSync(buffer, { maxOutputLength: LIMITS.submissionBytes }));
    if (has("ustar", 257)) return listTar(buffer);
  } catch (error) {
    if (error instanceof RefusedWork) throw error;
    const isLarge =
      error instanceof Error && "code" in error && error.code === "ERR_BUFFER_TOO_LARGE";
    throw isLarge ? tooLarge() : broken(messageOf(error));
  }
  throw new RefusedWork(
    bytes.length ? "The archive is neither a zip nor a .tar.gz." : "The archive is an empty file.",
  );
}

function listZip(zip: Buffer): Entry[] {
  const files: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter(file) {
      files.push(file);
      return false;
    },
  });
  // fflate tells no file's checksum, password or name in bytes. Their records end the zip, in the same order.
  let record = zip.length;
  return files.toReversed().flatMap(({ name, size, originalSize, attrs = 0 }) => {
    record = zip.lastIndexOf("PK\x01\x02", record - 1, "latin1");
    const [flags, checksum] = [zip.readUInt16LE(record + 8), zip.readUInt32LE(record + 16)];
    const mode = attrs >>> 16;
    const rawName = zip.subarray(record + 46, record + 46 + zip.readUInt16LE(record + 28));
    const path = decodeText(rawName).replaceAll("\\", "/");
    function read(): Uint8Array {
      if (flags & 1) throw new RefusedWork("The zip has a password.");
      // Packing never doubles a file, so one that seems to have is larger than it says.
      const bytes = size > 2 * originalSize + 64 ? undefined : unzipOne(zip, name);
      if (!bytes || crc32(bytes) !== checksum) throw broken(`${quote(path)} is damaged`);
      return bytes;
    }
    const isLink = (mode & UNIX_KIND) === UNIX_LINK;
    return path.endsWith("/") ? [] : { path, size: originalSize, mode, isLink, read };
  });
}

function unzipOne(zip: Buffer, name: string): Uint8Array | undefined {
  try {
    return unzipSync(zip, { filter: (file) => file.name === name })[name];
  } catch (error) {
    throw broken(messageOf(error));
  }
}

function listTar(tar: Buffer): Entry[] {
  const entries: Entry[] = [];
  let failure: unknown;
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      const chunks: Buffer[] = [];
      entry.on("data", (chunk) => chunks.push(chunk));
      if (entry.type === "Directory") return;
      const { path, size, mode = 0, type } = entry;
      const isLink = !/^(Old|Contiguous)?File$/.test(type);
      entries.push({ path, size, mode, isLink, read: () => Buffer.concat(chunks) });
    },
  });
  parser.on("error", (error) => {
    failure ??= error;
  });
  parser.end(tar);
  if (failure) throw failure;
  return entries;
}
