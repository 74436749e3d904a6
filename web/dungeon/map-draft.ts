import { MAP_TOO_LARGE, type ParsedMap, parseMap } from "../../shared/dungeon/map/parse.ts";
import type { Refused, Result } from "../../shared/game/result.ts";
import { LIMITS } from "../../shared/limits.ts";
import { readFile } from "../frame/read-file.ts";

/** The player's own map, as it stands in the form. */
export interface Draft {
  text: string;
  fileName?: string;
  /** Why the file gave no text. */
  unread?: Refused;
}

export const NO_DRAFT: Draft = { text: "" };

/** `undefined` while there is nothing to read. */
export function readDraft({ text, fileName, unread }: Draft): Result<ParsedMap> | undefined {
  return unread ?? (text.trim() || fileName ? parseMap(text, fileName) : undefined);
}

export async function draftFrom(file: File): Promise<Draft> {
  if (file.size > LIMITS.mapBytes) return { ...NO_DRAFT, unread: MAP_TOO_LARGE };
  const text = await readFile(file);
  return text.ok ? { text: text.value, fileName: file.name } : { ...NO_DRAFT, unread: text };
}
