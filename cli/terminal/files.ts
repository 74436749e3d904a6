import { createReadStream, statSync } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import { ok, type Result, refuse } from "#shared/game/result.ts";
import { oneLine } from "#shared/text.ts";
import { InputError, messageOf } from "./exit.ts";

/** Where this system keeps a user's data for Parlour. */
export const DATA_FOLDER: string =
  process.env.PARLOUR_HOME || envPaths("parlour", { suffix: "" }).data;

/** This file runs from dist/node/. */
export const PACKAGE: string = resolve(fileURLToPath(import.meta.url), "../../..");

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "this is a folder; name a file in it",
  EACCES: "you do not have permission to read this file",
};

/** Reads at most one byte past the limit, which is enough to refuse a file of any size. */
export async function readUpTo(path: string, limit: number): Promise<Result<Uint8Array>> {
  try {
    return ok(await buffer(createReadStream(path, { end: limit })));
  } catch (error) {
    const code = error instanceof Error && "code" in error ? String(error.code) : "";
    return refuse("unreadable", CAUSES[code] ?? messageOf(error));
  }
}

/** A whole file, or an `InputError` that says why not. `what` is its kind, such as "a roster". */
export async function readWithin(path: string, limit: number, what: string): Promise<Uint8Array> {
  const file = oneLine(path);
  const bytes = await readUpTo(path, limit);
  if (!bytes.ok) throw new InputError(`${file}: ${bytes.error.message}`);
  if (bytes.value.length > limit)
    throw new InputError(`${file}: ${what} may be at most ${limit / 1024} KiB`);
  return bytes.value;
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
