import { decodeText } from "#shared/decode.ts";
import { ok, type Result, refuse } from "#shared/game/result.ts";

export function download(fileName: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  // Safari asks before it saves, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function readFile(file: File): Promise<Result<string>> {
  try {
    return ok(decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch {
    return refuse("unreadable", "That could not be read. Choose one file, not a folder.");
  }
}
