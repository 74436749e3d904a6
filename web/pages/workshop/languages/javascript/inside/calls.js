// The program's stack, which instrument.ts makes it keep. The files of this folder run inside QuickJS.

/**
 * @typedef {(see: (name: string, read: () => unknown) => void) => void} Scope
 * @typedef {{ name: string, line: number, scope?: Scope, caller?: Call, depth: number }} Call
 */

/** The browser's stack is looked at once in this many nested calls. */
const PROBED_EVERY = 24;
const FIRST_PROBED = 96;
const TOO_DEEP = "Maximum call stack size exceeded";

export class Stack {
  /** An error leaves this where it was thrown, until something catches it. @type {Call | undefined} */
  top;
  isHalted = false;
  /** The last error to leave an async function, unless it was caught. @type {{ error: unknown, top?: Call } | undefined} */
  rejected;

  /** @param {number} deepest @param {() => boolean} hasRoom */
  constructor(deepest, hasRoom) {
    this.deepest = deepest;
    this.hasRoom = hasRoom;
  }

  /** @param {string} name @param {number} line @returns {Call} */
  enter(name, line) {
    const caller = this.top;
    const depth = caller ? caller.depth + 1 : 0;
    if (this.isHalted || (depth >= FIRST_PROBED && this.isTooDeep(depth)))
      throw new RangeError(TOO_DEEP);
    this.top = { name, line, scope: undefined, caller, depth };
    return this.top;
  }

  /** A `yield*` nests calls that are not on this stack. */
  checkRoom() {
    if (!this.hasRoom()) throw new RangeError(TOO_DEEP);
  }

  /** @param {number} depth */
  isTooDeep(depth) {
    return depth > this.deepest || (depth % PROBED_EVERY === 0 && !this.hasRoom());
  }

  /** @template Value @param {Call} call @param {Value} value @returns {Value} */
  leave(call, value) {
    // The program itself stays, so that a callback still has its variables beside it.
    if (!this.isHalted) this.top = call.caller ?? call;
    return value;
  }

  /** @template Value @param {Call} call @param {Value} value @returns {Value} */
  resume(call, value) {
    if (this.isHalted) Object.freeze(call);
    else if (call.caller && this.top !== call && this.top) {
      call.caller = this.top;
      call.depth = this.top.depth + 1;
    }
    this.visit(call);
    return value;
  }

  /** Gives the call that was on top. @param {Call | undefined} call */
  visit(call) {
    const { top } = this;
    if (!this.isHalted) this.top = call;
    return top;
  }

  /** @param {Call} call */
  recover(call) {
    this.rejected = undefined;
    this.visit(call);
  }

  /** @param {Call} call @param {unknown} error */
  reject(call, error) {
    if (this.rejected?.error !== error) this.rejected = { error, top: this.top };
    return this.leave(call, error);
  }

  /** Each statement begins by writing to its call, so none runs after this, whatever is caught. */
  halt() {
    this.isHalted = true;
    for (const call of this.from(this.top)) Object.freeze(call);
  }

  /** The outermost first. @param {Call | undefined} top */
  from(top) {
    const calls = new Set();
    for (let call = top; call && !calls.has(call); call = call.caller) calls.add(call);
    return /** @type {Call[]} */ ([...calls]).reverse();
  }
}
