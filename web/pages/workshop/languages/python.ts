import type { PyodideAPI } from "pyodide";
import { STARTERS } from "#shared/starters.ts";
import type { Exit, Interpreter, Terminal } from "./interpreter.ts";
import { Pipes, SPARE_BYTES, TRACE_LIMITS } from "./pipes.ts";
import errors from "./python/errors.py?raw";
import { explain } from "./python/explain.ts";
import frames from "./python/frames.py?raw";
import fresh from "./python/fresh.py?raw";
import host from "./python/host.py?raw";
import outline from "./python/outline.py?raw";
import { Stack } from "./python/stack.ts";
import streams from "./python/streams.py?raw";
import values from "./python/values.py?raw";

/** Pyodide must be started with this, or a set of strings has another order in each worker. */
export const PYTHON_ENVIRONMENT = { PYTHONHASHSEED: "0" };

/** SIGUSR1, which no first program has a use for. */
const ALARM = 10;
/** An alarm that rang at every poll would interrupt its own handler for ever. */
const POLLS_A_RING = 1000;

export function pythonInterpreter(pyodide: PyodideAPI): Interpreter {
  const folder: string = pyodide.runPython("import site; site.getsitepackages()[0]");
  const modules = { errors, frames, fresh, host, outline, streams, values };
  for (const [name, source] of Object.entries(modules))
    pyodide.FS.writeFile(`${folder}/_workshop_${name}.py`, source);
  const python = pyodide
    .pyimport("_workshop_host")
    .Host(
      STARTERS.python.library["parlour.py"],
      JSON.stringify(TRACE_LIMITS),
      ALARM,
      SPARE_BYTES,
      new Stack(pyodide),
    );

  // Python polls this for signals. It is meant to be shared memory, which plain HTTP does not have.
  let pipes: Pipes | undefined;
  let latePolls = 0;
  const alarm = {
    get: (): number => (pipes?.mustStop() && latePolls++ % POLLS_A_RING === 0 ? ALARM : 0),
    set: (): void => undefined,
  };
  pyodide.setInterruptBuffer(Object.create(null, { 0: alarm }));

  return {
    run(code: string, terminal: Terminal): Exit {
      const own = new Pipes(terminal);
      pipes = own;
      latePolls = 0;
      try {
        return own.exit(JSON.parse(python.run(own, code, terminal.seed)), explain);
      } finally {
        pipes = undefined;
      }
    },
  };
}
