import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { ok, type Result, refuse } from "../../shared/game/result.ts";
import { messageOf } from "../exit.ts";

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
