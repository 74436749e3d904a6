/** Something wrong with, or worth knowing about, a text. Lines and columns count from 1. */
export interface Remark {
  message: string;
  line?: number;
  column?: number;
}

/** The requests that are wrong in themselves, or that a host cannot serve. */
type RequestCode =
  | "malformed"
  | "too_large"
  | "too_fast"
  | "unknown_bot"
  | "unknown_map"
  | "bad_map"
  | "bad_start"
  | "no_token"
  | "wrong_token"
  | "wrong_code"
  | "no_such_game"
  | "no_such_round"
  | "no_such_route"
  | "not_a_socket"
  | "too_many_sockets"
  | "server_error"
  | "overloaded"
  | "daily_limit"
  | "bad_setting";

/** What any game may refuse, whatever its rules. */
type GameCode =
  | "not_started"
  | "already_started"
  | "not_your_turn"
  | "not_playing"
  | "round_over"
  | "round_not_over"
  | "wrong_round"
  | "no_proposal"
  | "not_host"
  | "still_here"
  | "chat_off"
  | "game_full"
  | "too_few_players"
  | "too_many_players"
  | "too_many_rounds"
  | "game_too_large";

/** What particular rules refuse. */
type RulesCode =
  | "illegal_take"
  | "wall"
  | "blocked"
  | "no_gold"
  | "nothing_here"
  | "carried"
  | "nobody_there"
  | "arena_only";

/** What goes wrong in the browser or the terminal. No server sends these. */
export type ClientCode =
  "unreachable" | "unreadable" | "bad_link" | "bad_replay" | "not_loaded" | "expired";

export type RefusalCode = RequestCode | GameCode | RulesCode | ClientCode;

/** Why a request changed nothing. The message says what would have been accepted. */
export interface Refusal {
  code: RefusalCode;
  message: string;
  faults?: Remark[];
  /** With `too_fast` and `overloaded`: how long to wait before the same request will do. */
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
