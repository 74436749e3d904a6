// The workshop's two languages in Node, each started once, against a real referee.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { loadPyodide } from "pyodide";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { beforeAll } from "vitest";
import { Conversation } from "../../shared/workshop/conversation.ts";
import { seedOfRound } from "../../shared/workshop/order.ts";
import { javascriptInterpreter } from "../../web/pages/workshop/languages/javascript.ts";
import {
  PYTHON_ENVIRONMENT,
  pythonInterpreter,
} from "../../web/pages/workshop/languages/python.ts";

const STARTS = {
  python: async () => pythonInterpreter(await loadPyodide({ env: PYTHON_ENVIRONMENT })),
  javascript: async () => javascriptInterpreter(await newQuickJSWASMModuleFromVariant(variant)),
};
const started = {};

export function interpreterFor(language) {
  started[language] ??= STARTS[language]();
  return started[language];
}

/** Python takes seconds to start, and beside other tests longer than one test may. */
export const usePython = () =>
  beforeAll(async () => void (await interpreterFor("python")), 400_000);

/** Won by MOVE E, PICKUP, MOVE E. */
export const HALL = {
  rules: "dungeon",
  variant: "classic",
  seed: "1",
  against: [],
  map: { name: "Hall", win: 1, rows: [".GE"] },
  start: [0, 0],
};

export const TOO_SLOW = { kind: "limit", message: "It took too long." };

/** Plays one round. Time is counted in the interpreter's polls since its last line, so load changes nothing. */
export async function playIn(
  language,
  code,
  { order = HALL, isTraced = true, polls = Infinity } = {},
) {
  const interpreter = await interpreterFor(language);
  const conversation = new Conversation(order);
  const unread = [...conversation.greeting];
  const steps = [];
  let printed = "";
  let polled = 0;
  const exit = interpreter.run(code, {
    seed: seedOfRound(order),
    isTraced,
    get isClosed() {
      return conversation.isOver;
    },
    send(sent, frames) {
      const { reply = [] } = conversation.say(sent) ?? {};
      steps.push({ sent, frames, reply });
      polled = 0;
      unread.push(...reply);
    },
    read: () => unread.shift(),
    print(text) {
      printed += text;
    },
    interruption: () => (++polled > polls ? TOO_SLOW : undefined),
  });
  return { ...exit, steps, sent: steps.map(({ sent }) => sent), printed, conversation };
}

/** Code as a test writes it: indented, and from the line after its opening quote. */
export function program(text) {
  const [indent] = /^\n +/.exec(text) ?? [];
  return indent ? text.replaceAll(indent, "\n").slice(1) : text;
}
