import { type Refusal, type Refused, refuse } from "../shared/game/result.ts";
import { LIMITS } from "../shared/limits.ts";

export const NO_SUCH_GAME: Refused = refuse(
  "no_such_game",
  "There is no game at this link. Check that it was copied whole.",
);

export const NO_TOKEN: Refused = refuse(
  "no_token",
  'Acting takes a seat\'s token: send "Authorization: Bearer <token>", or on a socket say hello with it.',
);

export const WRONG_TOKEN: Refused = refuse(
  "wrong_token",
  "That token has no seat in this game. Use the one given on creating or joining it; a seat that is freed or moved loses its token.",
);

export const TOO_LARGE: Refused = refuse(
  "too_large",
  `A request may be at most ${LIMITS.messageBytes / 1024} KiB.`,
);

const STATUSES = {
  400: ["malformed", "bad_map", "bad_start", "unknown_map", "unknown_bot"],
  401: ["no_token", "wrong_token", "wrong_code"],
  404: ["no_such_game", "no_such_round", "no_such_route"],
  413: ["too_large"],
  426: ["not_a_socket"],
  429: ["too_fast"],
  500: ["server_error"],
  503: ["daily_limit"],
};

function statusOf({ code }: Refusal): number {
  const againstTheRules = 409;
  return Number(
    Object.entries(STATUSES).find(([, codes]) => codes.includes(code))?.[0] ?? againstTheRules,
  );
}

export function errorResponse(error: Refusal): Response {
  const status = statusOf(error);
  const headers = new Headers(status === 401 ? { "WWW-Authenticate": "Bearer" } : {});
  if (error.retryMs) headers.set("Retry-After", String(Math.ceil(error.retryMs / 1000)));
  return Response.json({ error }, { status, headers });
}

/** Logs an exception, and gives the refusal to send in its place, which reveals nothing of it. */
export function refusalForCrash(crash: unknown): Refusal {
  const detail = crash instanceof Error ? (crash.stack ?? crash.message) : String(crash);
  console.error(JSON.stringify({ level: "error", detail }));
  if (/free tier/i.test(detail)) {
    const message = "This site has used up its free allowance for today. Games go on at 00:00 UTC.";
    return { code: "daily_limit", message };
  }
  return { code: "server_error", message: "Something went wrong on the server. Try again." };
}
