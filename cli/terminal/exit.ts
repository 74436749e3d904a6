import { constants } from "node:os";
import type { Result } from "#shared/game/result.ts";
import { oneLine } from "#shared/text.ts";
import { flushed, tell } from "./output.ts";

/** The exit status after Ctrl-C. */
export const INTERRUPTED = 130;

/** Ends the command with a message and an exit status, and no stack trace. */
class Exit extends Error {
  readonly status: number = 0;
}

export class InputError extends Exit {
  override readonly status = 1;
}

export class UsageError extends Exit {
  override readonly status = 2;
}

export class EndOfInput extends Exit {
  constructor() {
    super("The input ended before the game did.");
  }
}

/** A refusal may come from a server, so it is cleaned like anyone else's words. */
export function orExit<Value>(
  result: Result<Value>,
  Failure: new (message: string) => Exit = InputError,
): Value {
  if (!result.ok) throw new Failure(oneLine(result.error.message));
  return result.value;
}

export function messageOf(error: unknown): string {
  return oneLine(error instanceof Error ? error.message : String(error));
}

async function exitWith(error: unknown): Promise<never> {
  const message = error instanceof Exit ? error.message : `parlour: ${messageOf(error)}`;
  if (message) tell(message);
  await flushed();
  return process.exit((error instanceof Exit ? error.status : 1) || process.exitCode);
}

/** Dying of a signal would skip the exit handlers. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    if (process.listenerCount(signal) === 0)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** Exits as soon as the work is done, although stdin or a socket may still be open. */
export async function exitAfter(work: () => Promise<void>): Promise<never> {
  process.on("uncaughtException", exitWith);
  return work().then(() => exitWith(new Exit("")), exitWith);
}
