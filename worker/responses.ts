import type { ClientCode, Refusal, RefusalCode } from "../shared/game/result.ts";

const STATUSES: Record<Exclude<RefusalCode, ClientCode>, number> &
  Partial<Record<ClientCode, never>> = {
  malformed: 400,
  bad_map: 400,
  bad_start: 400,
  unknown_map: 400,
  unknown_bot: 400,
  no_token: 401,
  wrong_token: 401,
  wrong_code: 401,
  no_such_game: 404,
  no_such_round: 404,
  no_such_route: 404,
  illegal_take: 409,
  wall: 409,
  blocked: 409,
  no_gold: 409,
  nothing_here: 409,
  carried: 409,
  nobody_there: 409,
  arena_only: 409,
  chat_off: 409,
  still_here: 409,
  not_your_turn: 409,
  not_playing: 409,
  not_started: 409,
  already_started: 409,
  not_host: 409,
  too_few_players: 409,
  too_many_players: 409,
  too_many_sockets: 409,
  game_full: 409,
  round_over: 409,
  round_not_over: 409,
  wrong_round: 409,
  no_proposal: 409,
  too_many_rounds: 409,
  game_too_large: 409,
  too_large: 413,
  not_a_socket: 426,
  too_fast: 429,
  server_error: 500,
  daily_limit: 503,
  overloaded: 503,
  bad_setting: 503,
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

export function errorResponse(error: Refusal): Response {
  const status = STATUSES[error.code] ?? 500;
  const response = respond({ error }, status);
  if (status === 401) response.headers.set("WWW-Authenticate", "Bearer");
  if (error.retryMs) response.headers.set("Retry-After", String(Math.ceil(error.retryMs / 1000)));
  return response;
}
