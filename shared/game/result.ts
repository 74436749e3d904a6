import type { RefusalCode } from "./refusal-codes.ts";

/** Something wrong with, or worth knowing about, a text. Lines and columns count from 1. */
export interface Remark {
  message: string;
  line?: number;
  column?: number;
}

/** Why a request changed nothing. The message says what would have been accepted. */
export interface Refusal {
  code: RefusalCode;
  message: string;
  faults?: Remark[];
  /** With a limit that will lift: how long to wait before trying the same request again. */
  retryMs?: number;
}

export interface Refused {
  ok: false;
  error: Refusal;
}

export type Result<Value> = { ok: true; value: Value } | Refused;

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refuse(code: RefusalCode, message: string): Refused {
  return { ok: false, error: { code, message } };
}

/** For a result that only a bug could make a refusal. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`Unexpected refusal: ${result.error.message}`);
  return result.value;
}

// The refusals that a client can foresee, as well as hear from the game.
export const NOT_YOUR_TURN: Refused = refuse(
  "not_your_turn",
  "It is not your turn. Wait until it is.",
);
export const ROUND_OVER: Refused = refuse(
  "round_over",
  "This round is over. Restart to play again.",
);
