import { ok, type Result } from "../../shared/game/result.ts";
import { LIMITS } from "../../shared/limits.ts";
import { readJson } from "../json.ts";
import { TOO_LARGE } from "../refusals.ts";

const MOST_DISCARDED_BYTES = 8 * LIMITS.messageBytes;

/** Reads every body as JSON, so that `curl -d` works, and no body as `{}`. */
export async function readBody(request: Request): Promise<Result<unknown>> {
  const text = await readText(request);
  return text.ok ? readJson(text.value.trim() || "{}") : text;
}

/** An unread body can reset the connection before the refusal arrives, so a modest one is read. */
export async function discardBody({ headers, body }: Request): Promise<void> {
  const length = Number(headers.get("Content-Length") ?? Number.POSITIVE_INFINITY);
  if (length <= MOST_DISCARDED_BYTES) await body?.pipeTo(new WritableStream());
}

async function readText(request: Request): Promise<Result<string>> {
  const length = request.headers.get("Content-Length");
  if (length === null) return request.body ? readUpToLimit(request.body) : ok("");
  if (Number(length) <= LIMITS.messageBytes) return ok(await request.text());
  await discardBody(request);
  return TOO_LARGE;
}

async function readUpToLimit(body: ReadableStream<Uint8Array>): Promise<Result<string>> {
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > LIMITS.messageBytes) return TOO_LARGE;
    text += decoder.decode(chunk, { stream: true });
  }
  return ok(text + decoder.decode());
}
