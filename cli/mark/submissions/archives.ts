// Reads a folder, a zip or a .tar.gz into memory. Nothing is written until all of it has been accepted.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { crc32, gunzipSync, inflateRawSync } from "node:zlib";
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
  // fflate tells no file's checksum, password or place. Their records end the zip, in the same order.
  let start = zip.length;
  return files.toReversed().flatMap((file) => {
    start = zip.lastIndexOf("PK\x01\x02", start - 1, "latin1");
    const record = zip.subarray(start);
    const path = decodeText(record.subarray(46, 46 + record.readUInt16LE(28))).replaceAll(
      "\\",
      "/",
    );
    const mode = (file.attrs ?? 0) >>> 16;
    function read(): Uint8Array {
      if (record.readUInt16LE(8) & 1) throw new RefusedWork("The zip has a password.");
      const bytes = inflated(zip, record, file);
      if (!bytes || crc32(bytes) !== record.readUInt32LE(16))
        throw broken(`${quote(path)} is damaged, or packed in an unusual way`);
      return bytes;
    }
    const isLink = (mode & UNIX_KIND) === UNIX_LINK;
    return path.endsWith("/") ? [] : { path, size: file.originalSize, mode, isLink, read };
  });
}

/** Where a file begins. Zip64 moves each figure that is all ones into the record's extra field 1. */
function placeOf(record: Buffer): number {
  const isMoved = (at: number): boolean => record.readUInt32LE(at) === 0xffffffff;
  if (!isMoved(42)) return record.readUInt32LE(42);
  let field = 46 + record.readUInt16LE(28);
  while (record.readUInt16LE(field) !== 1) field += 4 + record.readUInt16LE(field + 2);
  return record.readUIntLE(field + 4 + 8 * [20, 24].filter(isMoved).length, 6);
}

/** fflate would go through the whole list again for each file, and on past the size that one claims. */
function inflated(zip: Buffer, record: Buffer, file: UnzipFileInfo): Buffer | undefined {
  try {
    const header = zip.subarray(placeOf(record));
    const start = 30 + header.readUInt16LE(26) + header.readUInt16LE(28);
    const packed = header.subarray(start, start + file.size);
    if (file.compression === 0) return packed.subarray(0, file.originalSize);
    return inflateRawSync(packed, { maxOutputLength: file.originalSize + 1 });
  } catch {
    return undefined;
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
