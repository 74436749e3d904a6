import { ok, type Result, refuse } from "#shared/game/result.ts";
import { LIMITS, SERVER_LIMITS } from "#shared/limits.ts";
import { TOO_LARGE } from "./refusals.ts";

/** A value as JSON text, which crosses from an object to the Worker faster than the value does. */
export type Json<Value> = string & { readonly of?: Value };

export function asJson<Value extends object>(result: Result<Value>): Result<Json<Value>> {
  return result.ok ? ok<Json<Value>>(JSON.stringify(result.value)) : result;
}

export function fromJson<Value>(json: Json<Value>): Value {
  return JSON.parse(json);
}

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
  // Each value takes a character at least, so a move needs no counting.
  if (text.length <= SERVER_LIMITS.messageValues) return ok(json);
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
