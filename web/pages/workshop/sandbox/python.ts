// The sandbox for Python: Pyodide, started from the files that the page has fetched.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { WORKSHOP_LIMITS } from "#shared/workshop/limits.ts";
import { PYTHON_ENVIRONMENT, pythonInterpreter } from "../languages/python.ts";
import { noteMemoryFull, serve } from "./serve.ts";

/** Python's files are in memory, but outside the part that has a limit. */
function limitFiles({ FS, ERRNO_CODES }: PyodideAPI): void {
  const { write } = FS;
  let room = WORKSHOP_LIMITS.fileMegabytes * 2 ** 20;
  FS.write = (...call: [{ node: { mode: number } }, Uint8Array, number, number]): number => {
    const [{ node }, , , length] = call;
    // Its stdout and stderr are devices.
    if (!FS.isChrdev(node.mode)) {
      room -= length;
      if (room < 0) {
        noteMemoryFull();
        throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
      }
    }
    return write(...call);
  };
}

serve("python", async ([wasm = new ArrayBuffer(0), library]) => {
  // Pyodide takes its files only by fetching them, and waits for ever if it cannot compile.
  globalThis.fetch = async (): Promise<Response> => new Response(library);
  WebAssembly.instantiateStreaming = (
    _,
    imports,
  ): Promise<WebAssembly.WebAssemblyInstantiatedSource> => {
    const made = WebAssembly.instantiate(wasm, imports);
    made.catch(reportError);
    return made;
  };
  const pyodide = await loadPyodide({
    indexURL: "/",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: PYTHON_ENVIRONMENT,
    jsglobals: Object.create(null),
  });
  limitFiles(pyodide);
  return pythonInterpreter(pyodide);
});
