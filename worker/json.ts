import { ok, type Result } from "../shared/game/result.ts";

/** A value as JSON text, which crosses from an object to the Worker faster than the value does. */
export type Json<Value> = string & { readonly of?: Value };

export function asJson<Value extends object>(result: Result<Value>): Result<Json<Value>> {
  return result.ok ? ok<Json<Value>>(JSON.stringify(result.value)) : result;
}

export function fromJson<Value>(json: Json<Value>): Value {
  return JSON.parse(json);
}
