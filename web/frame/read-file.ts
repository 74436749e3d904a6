import { decodeText } from "../../shared/decode.ts";
import { ok, type Result, refuse } from "../../shared/game/result.ts";

export async function readFile(file: File): Promise<Result<string>> {
  try {
    return ok(decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch {
    return refuse("unreadable", "That could not be read. Choose one file, not a folder.");
  }
}
