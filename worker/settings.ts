import { ok, type Result, refuse } from "#shared/game/result.ts";
import { KEEP_DAYS_HINT, readKeepDays, SERVER_LIMITS } from "#shared/limits.ts";

/** What a host may set under `[vars]` in wrangler.toml. */
export interface Vars {
  CHAT?: string | boolean;
  KEEP_DAYS?: string | number;
}

const DAY_MS = 24 * 60 * 60 * 1000;

export function allowsChat({ CHAT = "on" }: Vars): Result<boolean> {
  const word = String(CHAT).trim().toLowerCase();
  if (["on", "true", "yes"].includes(word)) return ok(true);
  if (["off", "false", "no"].includes(word)) return ok(false);
  return refuse("bad_setting", 'CHAT must be "on" or "off". Until it is, chat is off.');
}

/** For how long after its last change a game is kept. */
export function keepMs({ KEEP_DAYS = SERVER_LIMITS.keepDays }: Vars): Result<number> {
  const days = readKeepDays(String(KEEP_DAYS));
  return days
    ? ok(days * DAY_MS)
    : refuse("bad_setting", `KEEP_DAYS must be ${KEEP_DAYS_HINT}. Until it is, no game expires.`);
}
