import { decodeText } from "#shared/decode.ts";
import { ok, type Result, refuse } from "#shared/game/result.ts";

export function download(fileName: string, contents: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  // Safari asks before it saves, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** "My first map!" gives "my-first-map". */
export function fileStemFor(name: string, fallback: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [fallback]).join("-");
}

export async function readFile(file: File): Promise<Result<string>> {
  try {
    return ok(decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch {
    return refuse("unreadable", "That could not be read. Choose one file, not a folder.");
  }
}
