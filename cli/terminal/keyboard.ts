import { createInterface, type Interface } from "node:readline";
import { PassThrough } from "node:stream";
import { INTERRUPTED } from "./exit.ts";
import { LineReader, LONGEST_LINE } from "./line-reader.ts";
import { keepAtFoot, tell } from "./output.ts";

/** What a person types, or pipes in. At a terminal, lines can be edited and recalled. */
class Keyboard {
  private readonly editor: Interface | undefined;
  private readonly lines: LineReader;

  constructor() {
    const { stdin, stderr } = process;
    const typed = new PassThrough();
    if (stdin.isTTY) {
      this.editor = createInterface({ input: stdin, output: stderr, prompt: "" })
        .on("line", (line) => typed.write(`${line}\n`))
        .on("close", () => typed.end())
        .on("SIGINT", () => {
          keepAtFoot(undefined);
          this.editor?.close();
          tell("");
          process.exit(INTERRUPTED);
        });
    }
    this.lines = new LineReader(this.editor ? typed : stdin, LONGEST_LINE);
  }

  /** `undefined` at the end of input, or if `interrupt` is called first. */
  read(): Promise<string | undefined> {
    return this.lines.read();
  }

  async ask(prompt: string): Promise<string | undefined> {
    const { editor, lines } = this;
    const willEcho = editor && !lines.hasLine;
    tell(willEcho ? "" : prompt, "");
    if (willEcho && !lines.isOver) {
      editor.setPrompt(prompt);
      editor.prompt(true);
      if (process.stderr.isTTY) {
        keepAtFoot({
          hide: () => process.stderr.write("\r\x1b[K"),
          show: () => editor.prompt(true),
        });
      }
    }
    const line = await lines.read();
    keepAtFoot(undefined);
    if (!willEcho || line === undefined) tell("");
    return line;
  }

  interrupt(): void {
    this.lines.interrupt();
  }
}

let opened: Keyboard | undefined;

/** Opened on first use, so that a run with no person in it leaves stdin alone. */
export function keyboard(): Keyboard {
  opened ??= new Keyboard();
  return opened;
}
