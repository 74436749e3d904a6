import { HTTPException } from "hono/http-exception";
import { STATUSES } from "#shared/game/refusal-codes.ts";
import type { Refusal, Result } from "#shared/game/result.ts";

/** The site's own files get theirs from web/public/_headers. */
const HEADERS = {
  "Content-Type": "application/json",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
  // Any origin may call: a seat is proved by a header that no browser adds by itself.
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "Date, Retry-After",
};

/** A response copies these faster than the runtime checks new ones. */
let dated = { second: 0, headers: new Headers() };

/** Clients count deadlines down by the date. Cloudflare would add it, but a local workerd does not. */
function datedHeaders(): Headers {
  const second = Math.floor(Date.now() / 1000);
  if (second !== dated.second) {
    dated = { second, headers: new Headers({ ...HEADERS, Date: new Date().toUTCString() }) };
  }
  return dated.headers;
}

/** Every answer of the API. A string is JSON already, and `null` is no content. */
export function respond(value: object | string | null, status: number): Response {
  const headers = datedHeaders();
  if (value === null) return new Response(null, { status: 204, headers });
  return new Response(typeof value === "string" ? value : JSON.stringify(value), {
    status,
    headers,
  });
}

export function errorResponse(error: Refusal): Response {
  const status = STATUSES[error.code];
  const response = respond({ error }, status);
  if (status === 401) response.headers.set("WWW-Authenticate", "Bearer");
  if (error.retryMs) response.headers.set("Retry-After", String(Math.ceil(error.retryMs / 1000)));
  return response;
}

/** Ends a route with this refusal. */
export function refusalError(refusal: Refusal): HTTPException {
  return new HTTPException(STATUSES[refusal.code], { res: errorResponse(refusal) });
}

export function orRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw refusalError(result.error);
  return result.value;
}
