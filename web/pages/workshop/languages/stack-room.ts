// Each runtime watches a stack of its own. But its calls also use the browser's stack, which in a
// worker is small, and no runtime survives filling that.

/** Some 80 kB, once they are a call's arguments. */
const ZEROS = Array(10_000).fill(0);

/** Whether the browser's stack has room for a few dozen more of a runtime's calls. */
export function hasStackRoom(): boolean {
  try {
    return Math.max(...ZEROS) === 0;
  } catch {
    return false;
  }
}
