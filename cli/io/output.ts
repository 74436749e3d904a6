import type { Writable } from "node:stream";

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

const stdout = new LineWriter(process.stdout);

// Whoever was reading has gone, as `head` does, so there is nothing left to do.
process.stdout.on("error", () => process.exit(0));
process.stderr.on("error", () => undefined);

/** A result, on stdout. */
export function print(line: string): void {
  stdout.write(line);
}

/** A prompt, progress or an error, on stderr. */
export function tell(text: string, end = "\n"): void {
  stdout.flush();
  process.stderr.write(text + end);
}

export async function flushed(): Promise<void> {
  stdout.flush();
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))),
  );
}
