import type { PyodideAPI } from "pyodide";
import { hasStackRoom } from "../stack-room.ts";

/** Some 400 calls that pass through C, as those of `@cache` do. Other calls use none of it. */
const MOST_BYTES = 180 * 1024;
/** Some calls take more of the browser's stack than the ones that it was sounded with. */
const SAFE_SHARE = 0.75;
/** Python keeps this much of what it is given, to raise its error with. */
const MARGIN_BYTES = 16 * 1024;

/** Pyodide has these on its Emscripten module, which it gives no type. */
interface CFunctions {
  _emscripten_stack_get_current(): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, start: number, size: number): number;
  _PyUnstable_ThreadState_ResetStackProtection(thread: number): void;
}

/** Makes Python raise RecursionError before the browser's stack is full. */
export class Stack {
  private readonly c: CFunctions;
  private readonly top: number;
  private soundedBytes = 0;

  constructor(pyodide: PyodideAPI) {
    this.c = Reflect.get(pyodide, "_module");
    this.top = this.c._emscripten_stack_get_current();
  }

  /** Python calls this from ever deeper, for as long as it gives true. */
  sound(): boolean {
    this.soundedBytes = this.top - this.c._emscripten_stack_get_current();
    return this.soundedBytes < MOST_BYTES && hasStackRoom();
  }

  limit(): void {
    const { c } = this;
    const size = Math.floor(this.soundedBytes * SAFE_SHARE) + MARGIN_BYTES;
    c._PyUnstable_ThreadState_SetStackProtection(c._PyThreadState_Get(), this.top - size, size);
  }

  /** Compiling takes much of Python's stack, and little of the browser's. */
  release(): void {
    this.c._PyUnstable_ThreadState_ResetStackProtection(this.c._PyThreadState_Get());
  }
}
