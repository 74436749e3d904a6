import { MAP_TOO_LARGE, type ParsedMap, parseMap } from "#shared/dungeon/map/parse.ts";
import type { Refused, Result } from "#shared/game/result.ts";
import { LIMITS } from "#shared/limits.ts";
import { readFile } from "../../../browser/files.ts";

/** The player's own map, as it stands in the form. */
export interface MapInput {
  text: string;
  fileName?: string;
  /** Why the file gave no text. */
  unread?: Refused;
}

export const NO_MAP: MapInput = { text: "" };

/** `undefined` while there is nothing to read. */
export function parseMapInput({ text, fileName, unread }: MapInput): Result<ParsedMap> | undefined {
  return unread ?? (text.trim() || fileName ? parseMap(text, fileName) : undefined);
}

export async function readMapInput(file: File): Promise<MapInput> {
  if (file.size > LIMITS.mapBytes) return { ...NO_MAP, unread: MAP_TOO_LARGE };
  const text = await readFile(file);
  return text.ok ? { text: text.value, fileName: file.name } : { ...NO_MAP, unread: text };
}
