import { DAILY_LIMIT } from "#shared/api/client.ts";
import { type Refusal, type Refused, refuse } from "#shared/game/result.ts";
import { LIMITS } from "#shared/limits.ts";

export const NO_SUCH_GAME: Refused = refuse(
  "no_such_game",
  "There is no game at this link. It may have expired; if not, check that it was copied whole.",
);

export const NO_SUCH_ROOM: Refused = refuse(
  "no_such_room",
  "There is no room at this link. It may have expired or been deleted; if not, check that the link was copied whole.",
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

/** Whether Cloudflare has put this mark on an exception. */
export function isMarked(crash: unknown, mark: "retryable" | "overloaded"): boolean {
  return crash instanceof Error && Reflect.get(crash, mark) === true;
}

/** Logs an exception, and gives the refusal to send in its place, which reveals nothing of it. */
export function refusalForCrash(during: string, crash: unknown): Refusal {
  logError(during, crash);
  if (/free tier/i.test(String(crash))) return DAILY_LIMIT.error;
  if (isMarked(crash, "overloaded")) {
    const message =
      "This game or room has more requests than it can answer. Try again in a few seconds.";
    return { code: "overloaded", message, retryMs: 3000 };
  }
  return { code: "server_error", message: "Something went wrong on the server. Try again." };
}

/** One line of JSON. `during` names a route or a task, and never holds a game's id or a token. */
export function logError(during: string, crash: unknown): void {
  const { name, message, stack } = crash instanceof Error ? crash : new Error(String(crash));
  console.error(JSON.stringify({ level: "error", during, name, message, stack }));
}
