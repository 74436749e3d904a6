// The sandbox for Python: Pyodide, started from the files that the page has fetched.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { pythonInterpreter } from "./plain.ts";
import { serve } from "./serve.ts";

serve(async ([wasm, library]) => {
  // Pyodide takes its files only by fetching them.
  globalThis.fetch = async (url): Promise<Response> =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const pyodide = await loadPyodide({
    indexURL: "/",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: Object.create(null),
  });
  return pythonInterpreter(pyodide);
});
