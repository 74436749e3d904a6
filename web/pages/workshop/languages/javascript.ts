import {
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
  Scope,
} from "quickjs-emscripten-core";
import { randomStream } from "#shared/game/random.ts";
import { STARTERS } from "#shared/starters.ts";
import { WORKSHOP_LIMITS } from "#shared/workshop/limits.ts";
import type { Exit, Interpreter, Terminal } from "./interpreter.ts";
import { type Caught, thrownBy } from "./javascript/caught.ts";
import { explain, LIBRARY } from "./javascript/explain.ts";
import calls from "./javascript/inside/calls.js?raw";
import globals from "./javascript/inside/globals.js?raw";
import host from "./javascript/inside/host.js?raw";
import inspect from "./javascript/inside/inspect.js?raw";
import { instrument } from "./javascript/instrument.ts";
import { partsOf } from "./javascript/outline.ts";
import { LIBRARY_FILE, LINES_FILE, read, warningsAbout } from "./javascript/read.ts";
import { type Outcome, Pipes, SPARE_BYTES, TRACE_LIMITS } from "./pipes.ts";
import { hasStackRoom } from "./stack-room.ts";

/** As in Python. */
const DEEPEST = 1000;
const STACK_BYTES = 256 * 1024;

const MODULES = new Map([
  ["./calls.js", calls],
  ["./globals.js", globals],
  ["./inspect.js", inspect],
  [LIBRARY_FILE, STARTERS.javascript.library["parlour.mjs"]],
  [LINES_FILE, "export const { readLine, writeLine } = $$lines();"],
]);
const EXPORTED = { [LIBRARY_FILE]: LIBRARY.functions, [LINES_FILE]: ["readLine", "writeLine"] };

/** The Pipes, as an object inside QuickJS. */
function pipesIn(vm: QuickJSContext, pipes: Pipes): QuickJSHandle {
  const object = vm.newObject();
  for (const name of ["send", "read", "print", "isClosed", "isTraced"] as const) {
    const method = vm.newFunction(name, (...texts) => {
      const [first = "", second] = texts.map((text) => vm.getString(text));
      const result = pipes[name](first, second);
      return typeof result === "string" ? vm.newString(result) : result ? vm.true : vm.undefined;
    });
    method.consume((handle) => vm.setProp(object, name, handle));
  }
  return object;
}

/** Runs the program, then its promises and timers, in a runtime of its own. */
function play(
  quickjs: QuickJSWASMModule,
  text: string,
  pipes: Pipes,
  seed: string,
): Outcome & { caught?: Caught } {
  return Scope.withScope(({ manage }) => {
    const runtime = manage(quickjs.newRuntime());
    runtime.setMemoryLimit(WORKSHOP_LIMITS.memoryMegabytes * 2 ** 20);
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setModuleLoader(
      (name) => MODULES.get(name) ?? { error: new Error(`Cannot find module '${name}'`) },
      (_, name) => name,
    );
    const vm = manage(runtime.newContext());
    const spare = manage(vm.newArrayBuffer(new ArrayBuffer(SPARE_BYTES)));

    const random = randomStream(seed, "program");
    const words = Array.from({ length: 4 }, () => random.below(2 ** 32));
    const settings = { ...TRACE_LIMITS, words, deepest: DEEPEST, isTraced: pipes.isTraced() };
    const probe = vm.newFunction(() => (hasStackRoom() ? vm.true : vm.false));
    const given = [pipesIn(vm, pipes), probe, vm.newString(JSON.stringify(settings))].map(manage);
    const module = manage(vm.evalCode(host, "host.js", { type: "module" }).unwrap());
    const inside = manage(vm.callMethod(module, "start", given).unwrap());

    let isInterrupted = false;
    runtime.setInterruptHandler(() => {
      if (isInterrupted || !pipes.mustStop()) return false;
      isInterrupted = true;
      vm.callMethod(inside, "halt").dispose();
      isInterrupted = false;
      return true;
    });

    const begun = manage(vm.evalCode(text, "bot.mjs", { type: "module" }));
    let error = begun.error;
    while (!begun.error && !error) {
      error = manage(runtime.executePendingJobs()).error;
      const state = vm.getPromiseState(begun.value);
      if (state.type === "rejected") error = manage(state.error);
      else if (state.type === "fulfilled" && !state.notAPromise) state.value.dispose();
      if (error) break;
      const fired = vm.callMethod(inside, "fireTimer");
      if (fired.error) error = manage(fired.error);
      else if (!fired.value.consume((value) => vm.dump(value))) break;
    }

    runtime.removeInterruptHandler();
    spare.dispose();
    const outcome = manage(vm.callMethod(inside, "outcome", error ? [error] : []));
    // A program that has replaced the language's own functions cannot be described.
    return outcome.error ? { frames: [] } : JSON.parse(vm.getString(outcome.value));
  });
}

export function javascriptInterpreter(quickjs: QuickJSWASMModule): Interpreter {
  return {
    run(code: string, terminal: Terminal): Exit {
      const program = read(code, EXPORTED);
      if ("kind" in program) return { frames: [], problem: explain(program) };
      if (terminal.isTraced) terminal.print(warningsAbout(program));
      const { text, offsetOf } = instrument(code, program, terminal.isTraced);
      const pipes = new Pipes(terminal);
      const { caught, ...outcome } = play(quickjs, text, pipes, terminal.seed);
      const error = caught && thrownBy(caught, code, program, offsetOf(caught.spot));
      const parts = error || terminal.isClosed ? undefined : partsOf(program);
      return pipes.exit({ ...outcome, error, parts }, explain);
    },
  };
}
