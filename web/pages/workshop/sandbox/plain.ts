// The plainest interpreters: a program's lines and prints, with no frames.
import type { PyodideAPI } from "pyodide";
import type { QuickJSWASMModule } from "quickjs-emscripten-core";
import library from "../../../../starters/python/parlour.py?raw";
import type { Interpreter } from "../languages/interpreter.ts";

const RUN = `
import sys
sys.stdout = sys.__stdout__
sys.modules.pop("parlour", None)
try: exec(code, {"__name__": "__main__"})
except SystemExit: pass`;

export function pythonInterpreter(pyodide: PyodideAPI): Interpreter {
  pyodide.FS.writeFile("parlour.py", library);
  return {
    run(code, terminal) {
      pyodide.setStdin({ stdin: () => terminal.read() });
      pyodide.setStdout({ batched: (line) => terminal.send(line, []) });
      pyodide.setStderr({ batched: (line) => terminal.print(`${line}\n`) });
      try {
        pyodide.runPython(RUN, { globals: pyodide.toPy({ code }) });
        return { frames: [] };
      } catch (error) {
        return { frames: [], problem: { kind: "error", message: String(error) } };
      }
    },
  };
}

export function javascriptInterpreter(quickjs: QuickJSWASMModule): Interpreter {
  return {
    run(code, terminal) {
      try {
        terminal.print(String(quickjs.evalCode(code)));
        return { frames: [] };
      } catch (error) {
        return { frames: [], problem: { kind: "error", message: String(error) } };
      }
    },
  };
}
