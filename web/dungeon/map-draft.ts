import { useLayoutEffect } from "preact/hooks";
import { decodeText } from "../../shared/dungeon/map/decode.ts";
import { MAP_TOO_LARGE, type ParsedMap, parseMap } from "../../shared/dungeon/map/parse.ts";
import { type Refused, type Result, refuse } from "../../shared/game/result.ts";
import { LIMITS } from "../../shared/limits.ts";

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
  try {
    return { text: decodeText(new Uint8Array(await file.arrayBuffer())), fileName: file.name };
  } catch {
    return {
      ...NO_DRAFT,
      unread: refuse("bad_map", "That could not be read. Choose one file, not a folder."),
    };
  }
}

/** Takes a file dropped anywhere on the page, where a near miss would make the browser open it. */
export function useDroppedFile(onDraft: (draft: Draft) => void): void {
  useLayoutEffect(() => {
    function allow(event: DragEvent): void {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    }
    function drop(event: DragEvent): void {
      allow(event);
      const file = event.dataTransfer?.files[0];
      if (file) void draftFrom(file).then(onDraft);
    }
    addEventListener("dragover", allow);
    addEventListener("drop", drop);
    return () => {
      removeEventListener("dragover", allow);
      removeEventListener("drop", drop);
    };
  });
}
