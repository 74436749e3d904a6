import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import {
  locateRemark,
  type ParsedMap,
  parseMapFile,
  refuseMap,
} from "../../shared/dungeon/map/parse.ts";
import { departuresFromPlain } from "../../shared/dungeon/map/strict.ts";
import type { Remark, Result } from "../../shared/game/result.ts";
import { LIMITS } from "../../shared/limits.ts";
import { messageOf } from "../exit.ts";

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "this is a folder; name a map file in it",
  EACCES: "you do not have permission to read this file",
};

export async function readMapFile(path: string, isStrict = false): Promise<Result<ParsedMap>> {
  let bytes: Uint8Array;
  try {
    // One byte past the limit is enough to refuse a file of any size.
    bytes = await buffer(createReadStream(path, { end: LIMITS.mapBytes }));
  } catch (error) {
    const code = error instanceof Error && "code" in error ? String(error.code) : "";
    return refuseMap([{ message: CAUSES[code] ?? messageOf(error) }]);
  }
  const parsed = parseMapFile(bytes, path);
  const departures = parsed.ok && isStrict ? departuresFromPlain(bytes, parsed.value.map) : [];
  return departures.length ? refuseMap(departures) : parsed;
}

export function wordRemarks(path: string, remarks: readonly Remark[] = [], label = ""): string {
  return remarks
    .map((remark) => locateRemark(path, { ...remark, message: label + remark.message }))
    .join("\n");
}
