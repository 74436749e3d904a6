// Plays a program as `node bot.mjs` would, with a terminal for its pipes.
import { Stack } from "./calls.js";
import { consoleFor, copyOf, randomFrom, Timers } from "./globals.js";
import { inspect } from "./inspect.js";

/**
 * @import { Call } from "./calls.js"
 * @import { Pipes, TRACE_LIMITS } from "../../pipes.ts"
 * @typedef {typeof TRACE_LIMITS & { words: number[], deepest: number, isTraced: boolean }} Settings
 */

const { stringify } = JSON;
const OUT_OF_MEMORY = Object.assign(new Error("out of memory"), { name: "InternalError" });

/** The line and the column in the program, from the innermost of its entries in a stack. @param {unknown} stack */
function spotIn(stack) {
  const [, line = 0, column = 0] = /\bbot\.mjs:(\d+):(\d+)/.exec(String(stack)) ?? [];
  // That is QuickJS's way to say that it does not know.
  return line === "1" && column === "1" ? {} : { line: Number(line), column: Number(column) };
}

/** @param {Call} call */
function valuesIn({ scope }) {
  /** @type {Map<string, unknown>} */
  const values = new Map();
  scope?.((name, read) => {
    try {
      values.set(name, read());
    } catch {
      // It has not been declared yet.
      values.delete(name);
    }
  });
  if (values.get("this") === undefined) values.delete("this");
  return [...values].filter(([, value]) => typeof value !== "function");
}

/** @param {Pipes} pipes @param {() => boolean} hasStackRoom @param {string} json The Settings. */
export function start(pipes, hasStackRoom, json) {
  /** @type {Settings} */
  const settings = JSON.parse(json);
  const stack = new Stack(settings.deepest, hasStackRoom);
  const timers = new Timers();
  const style = { depth: 6, items: Infinity, room: settings.valueLength, width: Infinity };
  let unread = pipes.read();
  let unsent = "";
  let hasLibrary = false;
  /** @type {{ why?: string, line?: number, isInLibrary: boolean } | undefined} */
  let stopped;

  /** @param {unknown} value */
  function shown(value) {
    try {
      const text = inspect(value, style);
      return text.length > style.room ? `${text.slice(0, style.room - 1)}…` : text;
    } catch {
      return `[${typeof value}]`;
    }
  }

  /** Of a deep stack, the program's own frame and the innermost are kept. @param {Call | undefined} top @param {number} [line] */
  function framesFrom(top, line) {
    if (!settings.isTraced) return [];
    const calls = stack.from(top);
    calls.splice(1, calls.length - settings.frames);
    return calls.map((call) => ({
      name: call.name,
      // A statement may have several lines.
      line: (call === top && line) || call.line,
      variables: valuesIn(call)
        .slice(0, settings.variables)
        .map(([name, value]) => ({ name, value: shown(value) })),
    }));
  }

  /** @param {string} [why] */
  function halt(why) {
    const isInLibrary = why === "starved" && String(new Error().stack).includes("parlour.mjs");
    stopped ??= { why, line: stack.top?.line, isInLibrary };
    stack.halt();
  }

  /** @param {string} [why] @returns {never} */
  function stop(why) {
    halt(why);
    throw new Error("The program has ended");
  }

  /** @param {string} line */
  function writeLine(line) {
    const isTraced = settings.isTraced && pipes.isTraced();
    const frames = isTraced ? stringify(framesFrom(stack.top, spotIn(new Error().stack).line)) : "";
    unread += pipes.send(String(line), frames) ?? stop();
  }

  function readLine() {
    const end = unread.indexOf("\n");
    if (end < 0) stop(pipes.isClosed() ? undefined : "starved");
    const line = unread.slice(0, end);
    unread = unread.slice(end + 1);
    return line;
  }

  /** @param {string} text */
  function error(text) {
    if (pipes.print(String(text))) stop();
  }

  /** @param {string} text */
  function out(text) {
    if (hasLibrary) return error(text);
    const lines = (unsent + text).split("\n");
    unsent = lines.pop() ?? "";
    for (const line of lines) writeLine(line);
  }

  /** The Outcome of pipes.ts as JSON, with its error as a Caught of caught.ts. @param {unknown[]} thrown Empty if nothing was. */
  function outcome(...thrown) {
    // A last line needs no line break.
    if (unsent && !pipes.isClosed()) writeLine(unsent);
    const failure = thrown.length ? { error: thrown[0], top: stack.top } : stack.rejected;
    if (stopped || !failure) return stringify({ ...stopped, frames: framesFrom(stack.top) });
    const { top } = failure;
    // With no memory left to make an error, QuickJS throws null.
    const error = failure.error === null ? OUT_OF_MEMORY : failure.error;
    const {
      name,
      message,
      stack: trace,
    } = error instanceof Error ? error : { name: "Uncaught", message: shown(error), stack: "" };
    const spot = spotIn(trace);
    return stringify({
      frames: framesFrom(top, spot.line),
      caught: {
        kind: String(name),
        text: String(message).slice(0, settings.valueLength),
        spot,
        calls: stack.from(top).map(({ name, line }) => ({ name, line })),
        isFromLibrary: /^[^\n]*parlour\.mjs/.test(String(trace)),
        globals: Object.getOwnPropertyNames(globalThis),
      },
    });
  }

  Math.random = randomFrom(settings.words);
  Object.assign(globalThis, timers.globals(), {
    console: consoleFor(out, error),
    process: {
      exit: () => stop(),
      stdout: { write: out },
      stderr: { write: error },
      argv: ["node", "bot.mjs"],
      env: {},
    },
    /** @param {unknown} value */
    structuredClone: (value) => copyOf(value),
    $$stack: stack,
    $$lines() {
      hasLibrary = true;
      return { readLine, writeLine };
    },
  });
  return { halt, outcome, fireTimer: () => !stopped && timers.fireNext() };
}
