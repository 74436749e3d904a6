import { STARTERS } from "#shared/starters.ts";
import { WORKSHOP_LIMITS } from "#shared/workshop/limits.ts";
import type { RoundOrder } from "#shared/workshop/order.ts";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";
import { OUT_OF_MEMORY } from "../languages/advice.ts";
import type { Exit, Interpreter } from "../languages/interpreter.ts";
import type { Job, Report, RuntimeFiles } from "./messages.ts";
import { CRASHED } from "./problems.ts";
import { muteConsole, seal } from "./seal.ts";
import { RoundTerminal } from "./terminal.ts";

const PAGE_BYTES = 65_536;

// Held here, where no program can reach them.
const post = postMessage.bind(globalThis);
const { stringify } = JSON;
const now = performance.now.bind(performance);

let isMemoryFull = false;

/** The page will replace this worker after its round, since a runtime never gives memory back. */
export function noteMemoryFull(): void {
  isMemoryFull = true;
}

/** A runtime asks for all its memory through this one method. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES <= WORKSHOP_LIMITS.memoryMegabytes * 2 ** 20)
      return grow.call(this, pages);
    noteMemoryFull();
    throw new RangeError("Out of memory");
  };
}

function report(message: Report): number {
  const text = stringify(message);
  if (text.length > WORKSHOP_LIMITS.messageLength) throw new RangeError("The report is too long");
  post(text);
  return text.length;
}

function play(interpreter: Interpreter, job: Job): void {
  const terminal = new RoundTerminal(job, report, now);
  let exit: Exit;
  let hasCrashed = false;
  try {
    exit = interpreter.run(job.code, terminal);
  } catch {
    hasCrashed = true;
    exit = { frames: [], problem: isMemoryFull ? OUT_OF_MEMORY : CRASHED };
  }
  terminal.flush();
  // What a program does once its input has been closed on it is not the cause.
  const problem = terminal.problem
    ? { ...terminal.problem, line: exit.problem?.line }
    : exit.problem;
  const isSpent = hasCrashed || isMemoryFull;
  report({ type: "exit", frames: exit.frames, problem, thinkingMs: terminal.thinkingMs, isSpent });
}

/** Code is slow until it has been compiled, and a student's first Run should not be the one to wait. */
function warmUp(interpreter: Interpreter, language: WorkshopLanguage): void {
  const code = STARTERS[language].bots.dungeon;
  const map = { name: "", win: 1, rows: [".GE"] };
  const order: RoundOrder = { rules: "dungeon", variant: "classic", seed: "", against: [], map };
  interpreter.run(code, new RoundTerminal({ code, order, isTraced: true }, () => 0, now));
}

function unpack(file: RuntimeFiles[number]): Promise<ArrayBuffer> {
  const unpacked = new Response(file).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

/** A sandbox's whole life: it starts its runtime from the page's first message, and then plays rounds. */
export function serve(
  language: WorkshopLanguage,
  start: (files: ArrayBuffer[]) => Promise<Interpreter>,
): void {
  async function begin({ data }: MessageEvent<RuntimeFiles>): Promise<void> {
    muteConsole();
    limitMemory();
    const interpreter = await start(await Promise.all(data.map(unpack)));
    addEventListener("message", (event: MessageEvent<Job>) => play(interpreter, event.data));
    seal();
    warmUp(interpreter, language);
    report({ type: "ready" });
  }
  // The page hears of an error, but not of a rejection.
  addEventListener("message", (event) => begin(event).catch(reportError), { once: true });
}
