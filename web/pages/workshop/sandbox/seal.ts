/** The language itself, and the few things of a browser's that a runtime needs once it has started. */
const HARMLESS = new Set(
  `globalThis undefined NaN Infinity isFinite isNaN parseFloat parseInt
  Object Function Boolean Symbol Number BigInt Math Date String RegExp JSON Array Map Set WeakMap WeakSet
  WeakRef FinalizationRegistry Iterator Promise Proxy Reflect Atomics WebAssembly
  Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
  ArrayBuffer DataView Int8Array Int16Array Int32Array Uint8Array Uint8ClampedArray Uint16Array Uint32Array
  BigInt64Array BigUint64Array Float32Array Float64Array
  TextDecoder TextEncoder performance crypto console`.split(/\s+/),
);

/** A runtime logs as it fails, and keeps hold of the console, which is a way to flood the browser. */
export function muteConsole(): void {
  const muted = Object.keys(console).map((name) => [name, (): void => undefined]);
  Object.assign(globalThis, { console: Object.fromEntries(muted) });
}

/**
 * Takes all else away from this worker, for good. Its policy already stops the network and new scripts,
 * but no policy covers what a site stores, or the channels between its tabs. The list says what stays,
 * so whatever browsers add later is gone too.
 */
export function seal(): void {
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!HARMLESS.has(name)) Reflect.deleteProperty(scope, name);
    }
  }
}
