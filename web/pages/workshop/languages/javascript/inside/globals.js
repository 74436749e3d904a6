// The parts of Node that a first program uses. QuickJS has only the language.
import { format } from "./inspect.js";

/** @typedef {(text: string) => void} Write */

/** @param {Write} out @param {Write} error */
export function consoleFor(out, error) {
  /** @param {Write} write @returns {(...values: unknown[]) => void} */
  const logTo =
    (write) =>
    (...values) =>
      write(`${format(values)}\n`);
  const log = logTo(out);
  const warn = logTo(error);
  return {
    ...{ log, info: log, debug: log, dir: log, table: log, warn, error: warn, trace: warn },
    /** @param {unknown} holds @param {unknown[]} values */
    assert(holds, ...values) {
      if (!holds) warn(values.length ? `Assertion failed: ${format(values)}` : "Assertion failed");
    },
    clear() {},
  };
}

/** Time that passes without waiting, since nobody watches a round as it is played. */
export class Timers {
  waited = 0;
  count = 0;
  /** @type {Map<number, { due: number, every?: number, call: () => void }>} */
  waiting = new Map();

  globals() {
    const { now } = Date;
    const began = now();
    Date.now = () => now() + this.waited;
    /** @param {boolean} repeats @returns {(call: (...values: unknown[]) => void, wait?: number, ...values: unknown[]) => number} */
    const set =
      (repeats) =>
      (call, wait, ...values) => {
        if (typeof call !== "function") throw new TypeError("A timer needs a function to call");
        const delay = Math.max(1, Number(wait) || 0);
        const every = repeats ? delay : undefined;
        this.waiting.set(++this.count, {
          due: this.waited + delay,
          every,
          call: () => call(...values),
        });
        return this.count;
      };
    /** @param {number} id */
    const clear = (id) => void this.waiting.delete(id);
    return {
      setTimeout: set(false),
      setInterval: set(true),
      clearTimeout: clear,
      clearInterval: clear,
      /** @param {() => void} call */
      queueMicrotask: (call) => void Promise.resolve().then(call),
      performance: { now: () => Date.now() - began },
    };
  }

  /** False if none is waiting. */
  fireNext() {
    const [next] = [...this.waiting].sort(([, a], [, b]) => a.due - b.due);
    if (!next) return false;
    const [id, timer] = next;
    this.waited = timer.due;
    if (timer.every) timer.due += timer.every;
    else this.waiting.delete(id);
    timer.call();
    return true;
  }
}

/** @param {unknown} value @param {Map<unknown, unknown>} copies @returns {unknown} */
export function copyOf(value, copies = new Map()) {
  if (typeof value === "function") throw new TypeError("A function could not be cloned");
  if (typeof value !== "object" || !value) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Date) return new Date(value);
  if (ArrayBuffer.isView(value)) return Reflect.construct(value.constructor, [value]);
  const copy =
    value instanceof Map
      ? new Map()
      : value instanceof Set
        ? new Set()
        : Array.isArray(value)
          ? []
          : {};
  copies.set(value, copy);
  if (value instanceof Map && copy instanceof Map)
    for (const [key, item] of value) copy.set(copyOf(key, copies), copyOf(item, copies));
  if (value instanceof Set && copy instanceof Set)
    for (const item of value) copy.add(copyOf(item, copies));
  for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, copyOf(item, copies));
  return copy;
}

/** Chris Doty-Humphrey's "small fast counting" generator, from four words. @param {number[]} words */
export function randomFrom([a = 0, b = 0, c = 0, counter = 0]) {
  return () => {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return (word >>> 0) / 2 ** 32;
  };
}
