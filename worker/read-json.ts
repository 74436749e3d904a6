import { ok, type Result, refuse } from "../shared/game/result.ts";
import { LIMITS, SERVER_LIMITS } from "../shared/limits.ts";
import { TOO_LARGE } from "./refusals.ts";

/** Reads a body or a socket message. A very long or deep one would overflow a stack further on. */
export function readJson(text: string): Result<unknown> {
  if (text.length > LIMITS.messageBytes) return TOO_LARGE;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse(
      "malformed",
      'This is not valid JSON. Check its quotes, commas and brackets, as in {"rules": "sticks"}.',
    );
  }
  const values = [json];
  for (const value of values) {
    const inside = value instanceof Object ? Object.values(value) : [];
    if (values.length + inside.length > SERVER_LIMITS.messageValues) {
      return refuse(
        "too_large",
        `A request may hold at most ${SERVER_LIMITS.messageValues} JSON values.`,
      );
    }
    values.push(...inside);
  }
  return ok(json);
}
