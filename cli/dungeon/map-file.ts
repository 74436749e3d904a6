import {
  locateRemark,
  type ParsedMap,
  parseMapFile,
  refuseMap,
} from "../../shared/dungeon/map/parse.ts";
import { departuresFromPlain } from "../../shared/dungeon/map/strict.ts";
import type { Remark, Result } from "../../shared/game/result.ts";
import { LIMITS } from "../../shared/limits.ts";
import { readUpTo } from "../io/read-file.ts";

export async function readMapFile(path: string, isStrict = false): Promise<Result<ParsedMap>> {
  const read = await readUpTo(path, LIMITS.mapBytes);
  if (!read.ok) return refuseMap([{ message: read.error.message }]);
  const bytes = read.value;
  const parsed = parseMapFile(bytes, path);
  const departures = parsed.ok && isStrict ? departuresFromPlain(bytes, parsed.value.map) : [];
  return departures.length ? refuseMap(departures) : parsed;
}

export function wordRemarks(path: string, remarks: readonly Remark[] = [], label = ""): string {
  return remarks
    .map((remark) => locateRemark(path, { ...remark, message: label + remark.message }))
    .join("\n");
}
