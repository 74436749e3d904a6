import type { Refusal } from "../shared/game/result.ts";

const STATUSES = {
  400: ["malformed", "bad_map", "bad_start", "unknown_map", "unknown_bot"],
  401: ["no_token", "wrong_token", "wrong_code"],
  404: ["no_such_game", "no_such_round", "no_such_route"],
  413: ["too_large"],
  426: ["not_a_socket"],
  429: ["too_fast"],
  500: ["server_error"],
  503: ["daily_limit", "overloaded", "bad_setting"],
};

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

function statusOf({ code }: Refusal): number {
  const againstTheRules = 409;
  return Number(
    Object.entries(STATUSES).find(([, codes]) => codes.includes(code))?.[0] ?? againstTheRules,
  );
}

export function errorResponse(error: Refusal): Response {
  const status = statusOf(error);
  const response = respond({ error }, status);
  if (status === 401) response.headers.set("WWW-Authenticate", "Bearer");
  if (error.retryMs) response.headers.set("Retry-After", String(Math.ceil(error.retryMs / 1000)));
  return response;
}
