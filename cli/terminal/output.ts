import type { Readable, Writable } from "node:stream";
import { styleText } from "node:util";
import { Footer } from "./footer.ts";
import { err, out } from "./streams.ts";

const LONGEST_HELD_LINE = 64 * 1024;

/** Gathers lines until the process would wait, so that a burst of them costs one write. */
export class LineWriter {
  private held = "";

  constructor(private readonly stream: Writable) {}

  write(line: string): void {
    if (this.held === "") process.nextTick(() => this.flush());
    this.held += `${line}\n`;
  }

  flush(): void {
    if (this.held !== "" && this.stream.writable) this.stream.write(this.held);
    this.held = "";
  }
}

const stdout = new LineWriter(out);
const footer = new Footer();
let prompt: { hide(): void; show(): void } | undefined;

/** A result, on stdout. It comes below anything pinned, which then stays where it is. */
export function print(line: string): void {
  footer.release();
  prompt?.hide();
  stdout.write(line);
  if (!prompt) return;
  stdout.flush();
  prompt.show();
}

/** A prompt, progress or an error, on stderr. */
export function tell(text: string, end = "\n"): void {
  stdout.flush();
  prompt?.hide();
  err.write(footer.under(text + end));
  prompt?.show();
}

/** While a person types at a prompt, whatever else is written goes above it. */
export function keepAtFoot(shown: typeof prompt): void {
  prompt = shown;
}

/** Keeps a picture at the foot of the terminal, in place of the last one. */
export function pin(lines: readonly string[]): void {
  stdout.flush();
  err.write(footer.replace(lines));
}

/** How large a picture can be pinned, with some rows left over. */
export function roomToPin(spareRows: number): { width: number; height: number } {
  const { columns, rows } = process.stderr;
  return { width: (columns || 80) - 1, height: Math.max((rows || 24) - spareRows, 1) };
}

export function isPinned(): boolean {
  return footer.isShown;
}

/** Passes a program's stderr on in whole lines, so that nothing pinned is drawn over. */
export function relay(stream: Readable): void {
  let held = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    held += chunk;
    const end = held.length > LONGEST_HELD_LINE ? held.length : held.lastIndexOf("\n");
    if (end >= 0) tell(held.slice(0, end));
    held = held.slice(end + 1);
  });
  stream.on("end", () => held && tell(held));
}

/** Waits until all is written. If the results cannot be, the command ends here. */
export async function flushed(): Promise<void> {
  stdout.flush();
  await Promise.all([out, err].map((stream) => new Promise((done) => stream.write("", done))));
}

export type Style = Parameters<typeof styleText>[0];

/** Plain unless the stream is a terminal whose user has not asked for no colour. */
export function styled(
  style: Style,
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  const wanted = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return wanted ? styleText(style, text, { stream }) : text;
}
